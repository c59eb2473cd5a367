package fathom.viewer.analysis.condition;

import fathom.engine.api.Team;
import fathom.viewer.analysis.mind.Explainer;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;

/** The bots that explain both teams, each opened when it is first wanted. */
public final class Teams implements Minds, AutoCloseable {
    private final Function<Team, Explainer> opener;
    private final Map<Team, Explainer> opened = new EnumMap<>(Team.class);

    public Teams(Function<Team, Explainer> opener) {
        this.opener = opener;
    }

    @Override
    public Explainer of(Team team) {
        return opened.computeIfAbsent(team, opener);
    }

    @Override
    public void close() {
        opened.values().forEach(Explainer::close);
    }
}
