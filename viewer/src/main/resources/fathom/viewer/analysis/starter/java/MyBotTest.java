package mybot;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fathom.engine.api.Action;
import fathom.engine.api.Bot;
import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Observation;
import fathom.engine.api.ObservationBuffer;
import fathom.engine.api.Settings;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.api.Trace;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** A position made up for a test. Fathom's "Save this turn as a test" takes one from a real game. */
class MyBotTest {
    @Test
    void turnsTowardsAPearl() {
        MyProvider provider = new MyProvider();
        Bot bot = provider.newBot(Settings.of(provider));

        bot.observe(swimmingEastWithAPearlAt(Window.beside(Observation.HEAD_CELL, Direction.S)), Trace.OFF);

        assertEquals(Action.move(Direction.S), bot.decide(Trace.OFF).action());
    }

    /** On a board as large as the window, so that each tile is its own cell. */
    private static Observation swimmingEastWithAPearlAt(int pearl) {
        ObservationBuffer view = new ObservationBuffer();
        view.identify(0, Team.A, new Torus(Observation.SIDE, Observation.SIDE), 64);
        view.begin(0, Direction.E, 2, 1);
        for (int cell = 0; cell < Observation.CELLS; cell++) {
            view.setCell(cell, cell, Observation.NO_BED);
        }
        int[] openWater = new int[8 * 8];
        Arrays.fill(openWater, Edge.OPEN);
        view.setEdges(openWater, openWater, 0, 8);
        view.setPearls(1L << pearl);
        view.addSegment(Team.A, 0, Observation.HEAD_CELL, Direction.E, true);
        view.addSegment(Team.A, 0, Observation.HEAD_CELL - 1, Direction.E, false);
        return view;
    }
}
