package fathom.viewer.ui.breakpoint;

import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.condition.Expression;
import fathom.viewer.analysis.condition.Readings;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.mind.MindModel;
import java.util.Collection;
import java.util.List;

/** Expressions that are worked out on every turn of the focused dragon, while their pane is in view. */
public final class Watches {
    private final GameModel game;
    private final Probes probes;
    private boolean shown;

    public Watches(Bench bench, MindModel mind) {
        game = bench.game();
        probes = new Probes(
                bench,
                mind,
                "watches",
                text -> game.focus() == Board.NOBODY ? null : Readings.watch(text, mind.minds(), game.focus()));
        game.focusProperty().addListener((property, before, now) -> show(shown));
    }

    /** The names of the values that were traced on the turn on screen. */
    static Collection<String> tracedNames(GameModel game, MindModel mind) {
        Insight insight = mind.insight(game.moment());
        Explanation explanation = insight == null ? null : insight.explanation();
        return explanation == null ? List.of() : explanation.values().keySet();
    }

    public Probes probes() {
        return probes;
    }

    public void show(boolean visible) {
        shown = visible;
        if (visible) {
            probes.restart(probe -> true);
        } else {
            probes.switchOff();
        }
    }

    /** Its value on the turn that the panes show, as text. */
    public String value(Probe probe) {
        int turn = Insight.turnAt(game.timeline(), game.focus(), game.settled().moment());
        if (turn == Timeline.NONE || probe.failure() != null) {
            return "";
        }
        boolean read =
                probe.readings().filter(readings -> readings.next() > turn).isPresent();
        return read ? Expression.show(probe.values().get(turn)) : "…";
    }
}
