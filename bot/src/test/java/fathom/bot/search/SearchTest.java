package fathom.bot.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.BuiltinProvider;
import fathom.bot.Scene;
import fathom.bot.budget.Budget;
import fathom.bot.sonar.Fact;
import fathom.bot.weights.Param;
import fathom.bot.weights.Params;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Settings;
import fathom.engine.api.Trace;
import fathom.engine.testing.Boards;
import org.junit.jupiter.api.Test;

class SearchTest {
    @Test
    void looksPastOnePearlToThree() {
        String position = """
                . . o . .
                c C . . .
                . . . . .
                . o o . .
                . o o . .
                """;
        Scene.Turn turn = Scene.of('C').see(position);
        assertEquals("MOVE S", turn.action());
        assertTrue(turn.step(Direction.S).line().size() > 3);
        assertEquals(
                turn.number("depth"), turn.step(Direction.S).totalsByDepth().size());
    }

    @Test
    void vetoesAPearlWithNoRoomBehindIt() {
        Scene.Turn turn = Scene.of('C').see("""
                . . . . .
                    - -
                c C o .|.
                    - -
                . . . . .
                """);
        assertNotEquals("MOVE E", turn.action());
        assertEquals("room for 1 of the 5 tiles needed", turn.step(Direction.E).veto());
    }

    @Test
    void leavesAPearlToACloserTeammate() {
        double alone = Scene.of('C').see("c C . . o").term(Direction.E, Term.EAT);
        double second = Scene.of('C').see("""
                . . . e E
                c C . . o
                """).term(Direction.E, Term.EAT);
        assertTrue(second < alone / 2, second + " against " + alone);
    }

    @Test
    void doesNotTakeATeammatesLastExit() {
        Scene.Turn turn = Scene.of('C').see("""
                . . . . .
                      -
                c C o E e
                      -
                . . . . .
                """);
        assertNotEquals("MOVE E", turn.action());
        assertTrue(turn.term(Direction.E, Term.LAST_EXIT) < Room.VETO);
    }

    @Test
    void followsTheScentOfAPearlOutOfSight() {
        Scene scene = Scene.of('C').with(Param.UNSEEN, 0);
        scene.see("c C . o");
        Scene.Turn turn = scene.see(". . . . . . . . . . . . . . . C c");
        assertEquals("MOVE W", turn.action());
        assertTrue(turn.marks("target").contains("forage (3,0)"));
    }

    @Test
    void isDrawnToAFountainAndToTheUnseen() {
        Scene scene = Scene.of('C');
        Scene.Turn turn = scene.hear(Fact.HOT.pack(130, scene.tile(1, 8), 1, 0)).see("c C");
        assertEquals("MOVE S", turn.action());
        assertTrue(turn.term(Direction.S, Term.FOUNTAIN) > 0);
        assertTrue(turn.term(Direction.N, Term.EXPLORE) > 0);
    }

    @Test
    void pricesTheGroundOfTheRealStep() {
        Scene.Turn turn = Scene.of('C').see("""
                . .|.|. . . . . . .
                  7
                c C . . . . . . . .
                    8
                . . . . . . . . . .
                  7 8
                . . . . . . . . . .
                """);
        assertTrue(turn.term(Direction.E, Term.PORTAL_SIDE) < 0);
        assertEquals(0, turn.term(Direction.E, Term.NARROW));
        Scene.Turn corridor = Scene.of('C').see("""
                . . . .
                    -
                c C . .
                    -
                . . . .
                """);
        assertTrue(corridor.term(Direction.E, Term.NARROW) < 0);
    }

    @Test
    void picksWeightsByMapGroupAndPhase() {
        Scene scene = Scene.of('C').round(99);
        Scene.Turn plain = scene.see("c C");
        assertEquals("other opening", plain.word("mapGroup") + " " + plain.word("phase"));
        scene.hear(Fact.HOT.pack(99, 300, 1, 0)).hear(Fact.HOT.pack(99, 310, 1, 0));
        Scene.Turn rich = scene.see("c C");
        assertEquals("fountain middle", rich.word("mapGroup") + " " + rich.word("phase"));

        Scene wanderer = Scene.of('C');
        for (int x = 0; x < 21; x += 7) {
            wanderer.see(". ".repeat(x) + "c C");
        }
        assertEquals("poor", wanderer.see(". ".repeat(21) + "c C").word("mapGroup"));
    }

    @Test
    void aTrappedDragonTakesAnEnemyAlongButNeverATeammate() {
        String position = """
                . . . .
                  -
                c C %s
                  -
                . . . .
                """;
        assertEquals(
                "MOVE E", Scene.of('C').units(2).see(position.formatted("D d")).action());
        assertNotEquals(
                "MOVE E", Scene.of('C').units(2).see(position.formatted("E e")).action());
    }

    @Test
    void theGuardsRepairWhatWouldBeInvalid() {
        Observation view = Boards.parse("c c C").size(12, 12).observation('C');
        Budget budget = new Budget();
        budget.open(1000);
        World world = new World(view, budget);
        world.see(view);
        Situation situation = new Situation(world, new Params(Settings.of(new BuiltinProvider())), budget);
        situation.begin(Trace.OFF);
        Guards guards = new Guards(situation, new Room(situation));
        assertEquals(
                "MOVE EE",
                guards.check(Decision.of(new Action.Move("EEEE"), "")).action().toString());
        assertInstanceOf(
                Action.Move.class,
                guards.check(Decision.of(new Action.Split(2), "")).action());
    }

    @Test
    void aLineIsValuedByTheFoodNearItsEnd() {
        assertTrue(Scene.of('C').with(Param.MAX_DEPTH, 1).see("c C . . o").term(Direction.E, Term.NEAR_FOOD) > 0);
    }

    @Test
    void aLineThatMustPassAShorterEnemyCosts() {
        Scene.Turn turn = Scene.of('C').see("""
                . . . . d . .
                . . . . D . .
                    - - -
                c c C . . . .
                    - - -
                . . . . . . .
                """);
        assertTrue(turn.term(Direction.E, Term.BESIDE_ENEMY) < 0);
    }

    @Test
    void aLineThatRunsOutOfRoomCosts() {
        Scene.Turn turn = Scene.of('C').see("""
                . . . . . . . .
                      - - -
                . c C o o o|. .
                      -
                . . . .|o o|. .
                        - -
                . . . . . . . .
                """);
        assertTrue(turn.term(Direction.E, Term.CRAMPED) < 0);
    }

    @Test
    void theVetoIsLiftedIfAReverseSplitWouldGetOut() {
        Scene.Turn turn = Scene.of('C').see("""
                . . . . . . . . .
                          - - -
                . . c c c C . .|.
                          -
                . . . . . .|. .|.
                            - -
                . . . . . . . . .
                """);
        assertTrue(turn.term(Direction.E, Term.REVERSE_SPLIT) < 0);
        assertEquals(0, turn.term(Direction.E, Term.NO_ROOM));
    }
}
