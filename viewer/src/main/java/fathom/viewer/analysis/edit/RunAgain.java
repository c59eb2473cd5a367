package fathom.viewer.analysis.edit;

import fathom.engine.api.testing.SavedTurn;
import fathom.engine.api.trace.Kind;
import fathom.engine.host.Jdwp;
import fathom.engine.host.Players;
import fathom.engine.host.Rerun;
import fathom.engine.host.Rerunner;
import fathom.engine.host.Thought;
import fathom.engine.io.Cancel;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Inputs;
import java.util.EnumSet;
import java.util.List;

/** Decides one turn again where an IDE can stop it. */
public final class RunAgain {
    private RunAgain() {}

    /** Earlier turns are absorbed, so a breakpoint in {@code decide} is hit once. It waits as long as the IDE does. */
    public static Thought under(Jdwp debugger, Timeline timeline, int turn, String bot) {
        List<SavedTurn.Turn> turns = Inputs.upTo(timeline, turn, bot);
        try (Rerunner rerunner = debugger.rerunner(Players.find(bot));
                Rerun rerun = rerunner.newRerun()) {
            for (SavedTurn.Turn earlier : turns.subList(0, turns.size() - 1)) {
                Cancel.check();
                Thought absorbed = rerun.absorb(earlier.view(), earlier.played());
                if (absorbed.lost()) {
                    return absorbed;
                }
            }
            SavedTurn.Turn last = turns.get(turns.size() - 1);
            return rerun.decide(last.view(), last.played(), EnumSet.allOf(Kind.class));
        }
    }
}
