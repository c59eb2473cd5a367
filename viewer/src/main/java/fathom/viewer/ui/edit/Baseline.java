package fathom.viewer.ui.edit;

import fathom.engine.api.Team;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.ui.mind.Teller;
import org.jspecify.annotations.Nullable;

/** The old side of a comparison. Its bot is opened only for a turn that it had not explained already. */
final class Baseline {
    private final String label;
    private final Teller teller;
    private final @Nullable Explanation known;

    /** @param bot a name that never changes its meaning */
    Baseline(Team team, String bot, String label, @Nullable Explanation known) {
        this.label = label;
        this.known = known;
        teller = new Teller(team, bot);
    }

    String bot() {
        return teller.bot();
    }

    String label() {
        return label;
    }

    Explanation explain(Timeline timeline, int turn) {
        return known != null && known.turn() == turn
                ? known
                : teller.explainer().explain(timeline, turn);
    }

    void close() {
        teller.close();
    }
}
