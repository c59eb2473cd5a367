package fathom.viewer.ui.mind;

import fathom.engine.api.Team;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.Pass;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** The bot chosen to explain one team. It is opened by the first worker that needs it, since that can be slow. */
public final class Teller {
    private final Team team;
    private final String bot;
    private volatile @Nullable Explainer explainer;
    private boolean closed;

    /** @param bot empty for none */
    public Teller(Team team, String bot) {
        this.team = team;
        this.bot = bot;
    }

    public String bot() {
        return bot;
    }

    boolean isNone() {
        return bot.isEmpty();
    }

    public synchronized Explainer explainer() {
        if (closed) {
            throw new CancellationException();
        }
        if (explainer == null) {
            explainer = Explainer.open(team, bot);
        }
        return explainer;
    }

    /** Never waits. */
    Pass pass(int dragon) {
        Explainer open = explainer;
        return open == null ? Pass.NONE : open.pass(dragon);
    }

    public synchronized void close() {
        closed = true;
        if (explainer != null) {
            explainer.close();
        }
    }
}
