package fathom.bot.hunter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Settings;
import fathom.engine.api.Trace;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugOutput;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Game;
import fathom.engine.rules.Timetable;
import fathom.engine.testing.Boards;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HunterTest {
    private static final BotProvider HUNTER = new HunterProvider();

    @Test
    void sprintsRoundKelpToRamTheQueen() {
        Board after = afterFirstTurn(Boards.parse("""
                . . . . . . . .
                c c c C|B b . .
                . . . . . . . .
                . . . . . e E .
                """));
        assertFalse(after.isAlive(1));
    }

    @Test
    void countsAPearlOnTheWayTowardsItsReach() {
        assertFalse(afterFirstTurn(Boards.parse("c C o B b . e E").size(12, 12)).isAlive(1));
        assertTrue(afterFirstTurn(Boards.parse("c C . B b . e E").size(12, 12)).isAlive(1));
    }

    @Test
    void ramsALongerWorkerButNotAShorterOne() {
        String friend = "\n.\n.\n.\n.\n. . . . . e E";
        assertFalse(afterFirstTurn(Boards.parse("c c C D d d d" + friend).size(12, 12))
                .isAlive(3));
        assertTrue(
                afterFirstTurn(Boards.parse("c c C D d" + friend).size(12, 12)).isAlive(3));
    }

    @Test
    void theQueenLeavesAPearlThatAnEnemyCovers() {
        Boards drawn = Boards.parse("a a A o . D d d").size(14, 14);
        assertNotEquals(drawn.tile(3, 0), afterFirstTurn(drawn).dragon(0).head());
        Boards alone = Boards.parse("a a A o").size(14, 14);
        assertEquals(alone.tile(3, 0), afterFirstTurn(alone).dragon(0).head());
    }

    @Test
    void theQueenKeepsOutOfADeadEnd() {
        Boards drawn = Boards.parse("""
                . . . . . . .
                      - -
                a a A o o|. .
                      - -
                """);
        assertNotEquals(Action.move(Direction.E), decide(drawn.observation('A')));
    }

    @Test
    void breedsEarlyAndFeedsTheQueenLate() {
        Boards drawn = Boards.parse("""
                c c c C . A a
                . . . . . . .
                e E . g G . .
                """).size(12, 12);
        assertInstanceOf(Action.Split.class, decide(drawn.round(20).observation('C')));
        assertEquals(Action.SUICIDE, decide(drawn.round(485).observation('C')));
    }

    @Test
    void absorbingATurnLeavesTheSameMindAsDecidingIt() {
        GameMap map = Maps.load("keyhole", warning -> {});
        Game game = Game.start(map, Timetable.seeded(map, 1), DebugSwitches.NONE, EventSink.NONE);
        Map<Integer, Bot> deciding = new HashMap<>();
        Map<Integer, Bot> absorbing = new HashMap<>();
        while (game.nextTurn()) {
            Bot bot = deciding.computeIfAbsent(game.mover(), id -> newBot());
            Bot twin = absorbing.computeIfAbsent(game.mover(), id -> newBot());
            bot.observe(game.observe(), Trace.OFF);
            twin.observe(game.observe(), Trace.OFF);
            Reply reply = bot.decide(Trace.OFF);
            if (game.board().round() % 7 == 0) {
                assertEquals(reply.action(), twin.decide(Trace.OFF).action());
            }
            bot.commit(reply);
            twin.commit(reply);
            game.play(reply);
        }
        assertTrue(deciding.size() > 20, "the hunters should breed");
    }

    /** The board once the first of team A's dragons has acted. */
    private static Board afterFirstTurn(Boards drawn) {
        Board board = drawn.board();
        Game game = Game.resume(
                board, board.isAlive(0) ? Board.NOBODY : 1, new DebugOutput(DebugSwitches.NONE), EventSink.NONE);
        game.nextTurn();
        game.play(new Reply().action(decide(game.observe())));
        return game.board();
    }

    private static Action decide(Observation view) {
        Bot bot = newBot();
        bot.observe(view, Trace.OFF);
        return bot.decide(Trace.OFF).action();
    }

    private static Bot newBot() {
        return HUNTER.newBot(Settings.of(HUNTER));
    }
}
