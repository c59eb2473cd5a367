package fathom.bot.economy;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.Scene;
import fathom.bot.search.Term;
import fathom.bot.sonar.Fact;
import fathom.bot.weights.Param;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.testing.Boards;
import java.util.List;
import org.junit.jupiter.api.Test;

class EconomyTest {
    private static final String LANE = """
            . . . . . .
                - - -
            c C o o o|.
                - - -
            . . . . . .
            """;

    @Test
    void halvesAtFourUntilTimeOrSlotsRunOut() {
        assertEquals("SPLIT 2", Scene.of('C').see("c c c C o").action());
        assertEquals("MOVE E", Scene.of('C').units(63).see("c c c C o").action());
        assertEquals("MOVE E", Scene.of('C').round(499).see("c c c C o").action());
    }

    @Test
    void doesNotSplitWithItsTailShutIn() {
        assertInstanceOf(Action.Move.class, Scene.of('C').see("""
                . . . . .
                  -
                .|c c c C
                  -
                . . . . .
                """).reply().action());
    }

    @Test
    void reversesOutOfADeadEnd() {
        assertEquals("SPLIT 3", Scene.of('C').see("""
                . . . . . .
                      - -
                c c c c C|.
                      - -
                . . . . . .
                """).action());
    }

    @Test
    void goesToABedThatIsAboutToFireButDoesNotStandOnIt() {
        assertEquals("MOVE S", Scene.of('C').see("""
                c C .
                . . .
                . . .
                . 2 .
                """).action());
        Scene.Turn turn = Scene.of('C').see("c C 1");
        assertNotEquals("MOVE E", turn.action());
        assertTrue(turn.term(Direction.E, Term.BLOCK_BED) < 0);
    }

    @Test
    void eatingOnABedUnlocksItUntilTheLateGame() {
        assertTrue(Scene.of('C').see(Boards.parse("c C 5").pearl(2, 0)).term(Direction.E, Term.UNLOCK) > 0);
        assertEquals(
                0,
                Scene.of('C').round(310).see(Boards.parse("c C 5").pearl(2, 0)).term(Direction.E, Term.UNLOCK));
    }

    @Test
    void aStarvingDragonHeadsForAKnownBed() {
        Scene scene = Scene.of('C');
        scene.see("c C . 9");
        assertTrue(
                scene.round(165).see(". . . . . . . . . . C c").marks("target").contains("idle bed (3,0)"));
    }

    @Test
    void dipsIntoARichLaneAndSplitsOut() {
        List<String> actions = Scene.of('C').play(Boards.parse(LANE), 4).stream()
                .map(Scene.Turn::action)
                .toList();
        assertEquals(List.of("MOVE E", "MOVE E", "MOVE E", "SPLIT 3"), actions);
        assertNotEquals(
                "MOVE E", Scene.of('C').see(LANE.replace("o o o", "o . .")).action());
        assertNotEquals("MOVE E", Scene.of('C').units(63).see(LANE).action());
    }

    @Test
    void harvestsATinyRoomWhenHungry() {
        String position = """
                . . . . . . .
                      - -
                . . .71 1|. .
                      - -
                . . . . . . .
                . c C . .7. .
                """;
        Scene scene = Scene.of('C');
        assertEquals(0, scene.see(position).term(Direction.E, Term.HARVEST));
        assertTrue(scene.round(145).see(position).term(Direction.E, Term.HARVEST) > 0);
    }

    @Test
    void aHarvesterEatsOnAndThenSendsItsGainOutByTheTail() {
        Boards position = Boards.parse("""
                . . . . . . . .
                      - -
                . . .71 1|. . .
                . . .|1 1|. . .
                      - -
                . . . . . . . .
                . . c C7. . . .
                """);
        Scene scene = Scene.of('C');
        scene.see(position);
        List<String> turns = scene
                .round(145)
                .play(position.pearl(3, 1).pearl(4, 1).pearl(4, 2).pearl(3, 2), 6)
                .stream()
                .map(turn -> turn.action() + " " + turn.reason())
                .toList();
        assertEquals(
                List.of("MOVE E harvest", "MOVE S harvest", "MOVE W harvest", "SPLIT 4 harvest"), turns.subList(1, 5));
    }

    @Test
    void expandsToTheMiddleInTheOpening() {
        assertEquals(
                List.of("expand (10,10)"), expansions(Scene.of('C').size(20, 20).round(5)));
        assertEquals(List.of(), expansions(Scene.of('C').size(20, 20).round(121)));
        assertEquals(List.of(), expansions(Scene.of('E').size(64, 64).round(5)));
    }

    @Test
    void migratesToAValueAreaOnlyIfItIsRich() {
        for (int value : new int[] {15, 300}) {
            Scene scene = Scene.of('C');
            scene.see("c C");
            Scene.Turn turn = scene.round(140)
                    .hear(Fact.VALUE.pack(139, scene.tile(1, 12), value, 0))
                    .see("c C");
            assertEquals(value == 300, turn.term(Direction.S, Term.VALUE_AREA) > 0);
        }
    }

    @Test
    void aHungryDragonProbesAPortalAndTellsTheTeam() {
        Boards position = Boards.parse("c C . .7. . . . . . . . . . . .7.");
        List<Scene.Turn> turns = Scene.of('C').with(Param.PROBE_HUNGER, 0).play(position, 4);
        assertTrue(turns.get(1).says("GATE CLAIM"));
        assertTrue(turns.get(2).says("GATE PROBING"));
        assertTrue(turns.get(3).says("GATE CLEARED"));
        assertNotEquals("probe", Scene.of('C').see(position).reason());
    }

    @Test
    void theLongerOfTwoLeavesAStarvedPocket() {
        Scene.Turn turn = Scene.of('E').see("""
                . . . . . . .
                  - - - -
                .|e e E .7. .
                .|. . . .|. .
                .|c C . .|. .
                  - - - -
                . . . . . .7.
                """);
        assertEquals("MOVE E leave pocket", turn.action() + " " + turn.reason());
    }

    @Test
    void takesAFreeSecondStepUnlessAnEnemyIsNear() {
        assertEquals("MOVE EE", Scene.of('C').units(63).see("c c c c C o o").action());
        assertEquals(
                "MOVE E",
                Scene.of('C')
                        .units(63)
                        .hear(Fact.ENEMY, 3, 9, 0, 2)
                        .see("c c c c C o o")
                        .action());
    }

    @Test
    void doesNotDipWhileAnEnemyWatchesTheMouth() {
        assertEquals(0, Scene.of('C').hear(Fact.ENEMY, 3, 2, 3, 2).see(LANE).term(Direction.E, Term.DIP));
    }

    @Test
    void expandsToRichBedsRatherThanTheMiddle() {
        Scene scene = Scene.of('C').round(5).with(Param.MIGRATE_HUNGER, 500).with(Param.EXPAND_TILES, 1000);
        scene.see("c C");
        scene.hear(Fact.HOT.pack(5, scene.tile(1, 7), 1, 0));
        assertEquals(List.of("expand (1,7)"), expansions(scene));
    }

    @Test
    void theDragonNearestTheQueenStaysWithHer() {
        Scene scene = Scene.of('C').size(20, 20).round(5).units(30);
        assertEquals(List.of(), expansions(scene.hear(Fact.SELF, 0, 17, 0, 2).hear(Fact.SELF, 6, 5, 5, 2)));
    }

    private static List<String> expansions(Scene scene) {
        return scene.see("c C . . . . . . . e E").marks("target").stream()
                .filter(mark -> mark.startsWith("expand"))
                .toList();
    }
}
