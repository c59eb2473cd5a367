package fathom.bot.sonar;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.bot.Scene;
import fathom.bot.world.Contact;
import fathom.bot.world.Door;
import fathom.engine.api.Direction;
import fathom.engine.api.Team;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Message;
import fathom.engine.api.trace.Source;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SonarTest {
    private static final String ALONE = "c C";
    private static final String AT_A_DOOR = """
            c C7. . . . . . . . . .7.
            """;

    @Test
    void aFactIsAcceptedForTwoRoundsAndOnlyByItsTeam() {
        long fact = Fact.SELF.pack(new Contact().set(4, 100, 3, true, 130, 0));
        long ours = new Cipher(Team.A).seal(fact, 130);
        Belief heard = new Belief.Head(4, Team.A, 100, Source.heard(130, ours));
        assertTrue(Scene.of('C').round(131).receive(ours).see(ALONE).believes(heard));
        assertFalse(Scene.of('C').round(132).receive(ours).see(ALONE).believes(heard));
        Scene.Turn theirs =
                Scene.of('C').receive(new Cipher(Team.B).seal(fact, 130)).see(ALONE);
        assertEquals(1, theirs.trace().all(Message.Rejected.class).size());
    }

    @Test
    void speaksFromTheOpeningOn() {
        assertTrue(Scene.of('C').round(2).see(ALONE).says("SELF"));
        assertTrue(Scene.of('C').round(299).see("c C . . B b").says("ENEMY dragon 1"));
    }

    @Test
    void relaysNewsWithItsOwnRound() {
        Scene scene = Scene.of('C').hear(Fact.ENEMY, 1, 15, 15, 3);
        scene.see(ALONE);
        assertTrue(scene.see(ALONE).says("ENEMY dragon 1, length 3 at (15,15) in round 130"));
    }

    @Test
    void warnsOfAnEnemyNearOurQueen() {
        // Spare rays name only the freshest enemy, so the other is named for being near her.
        String position = """
                c C . . F f
                . D . . . .
                . d . . . .
                """;
        assertTrue(Scene.of('C').hear(Fact.SELF, 0, 8, 0, 3).see(position).says("ENEMY dragon 5"));
        assertFalse(Scene.of('C').hear(Fact.SELF, 0, 15, 15, 3).see(position).says("ENEMY dragon 5"));
    }

    @Test
    void briefsAChildByTheBackwardRay() {
        Scene.Turn turn = Scene.of('C').hear(Fact.SELF, 0, 15, 15, 3).see("c c c C");
        Message.Sent first = turn.trace().all(Message.Sent.class).get(0);
        assertEquals(Direction.W, first.slot());
        assertTrue(first.meaning().startsWith("QUEEN"), first.meaning());
    }

    @Test
    void placesAreFiledWithTheValueThatCarriedThem() {
        Scene scene = Scene.of('C');
        long hot = Fact.HOT.pack(120, scene.tile(15, 15), 2, 0);
        Scene.Turn turn = scene.hear(hot)
                .hear(Fact.PORTAL.pack(121, scene.tile(10, 10), 1, 5))
                .hear(Fact.PORTAL.pack(122, scene.tile(20, 20), 1, 5))
                .hear(Fact.SYM.pack(4))
                .hear(Fact.EXPLORED.pack(1L << 39))
                .hear(Fact.THEIRS.pack(4L << 40 | 1L << 39))
                .hear(Fact.THEIRS.pack(3L << 40 | 1L << 20))
                .hear(Fact.REGION.pack(130, scene.tile(12, 12), 4 << 2 | 2, 0))
                .see(ALONE);
        assertTrue(turn.believes(
                new Belief.Bed(scene.tile(15, 15), true, Source.heard(120, new Cipher(Team.A).seal(hot, 130)))));
        assertEquals(4, turn.trace().all(Belief.PortalPair.class).size());
        assertEquals("XY", turn.word("symmetry"));
        assertEquals(1, turn.layer("explored", 29, 29));
        assertEquals(-1, turn.layer("territory", 29, 29));
        assertEquals(Float.NaN, turn.layer("territory", 15, 15), "a report of the last epoch is not passed off as new");
        assertEquals(1, turn.layer("danger", 12, 12));
        assertEquals(List.of("dangerous (12,12)"), turn.marks("room"));
    }

    @Test
    void aPortalIntoACellIsClosedAndAnnounced() {
        Scene.Turn turn = Scene.of('C').see("""
                c C7. . .
                      -
                . . .7.|.
                      -
                . . . . .
                """);
        assertEquals("the portal is closed", turn.step(Direction.E).veto());
        assertTrue(turn.says("TRAPSET 10000000"));
    }

    @Test
    void theTrapSetClosesAPortalNeverTried() {
        String paired = """
                c C7. . .
                . . .7o .
                """;
        assertEquals("MOVE E", Scene.of('C').see(paired).action());
        assertNotEquals(
                "MOVE E",
                Scene.of('C').hear(Fact.TRAPSET.pack(1L << 7)).see(paired).action());
    }

    @Test
    void aProberThatFallsSilentMarksATrapForAWhile() {
        Scene scene = probed();
        assertEquals(List.of("TRAP (2,0)"), scene.round(142).see(AT_A_DOOR).marks("gate"));
        assertFalse(scene.round(202).see(AT_A_DOOR).marks("gate").contains("TRAP (2,0)"));
        assertEquals(
                List.of(),
                probed().round(142).hear(Fact.SELF, 4, 13, 0, 2).see(AT_A_DOOR).marks("gate"));
    }

    @Test
    void aClearedGatePairsThePortal() {
        int cleared = 1 | Door.Gate.CLEARED.ordinal() << 2 | 7 << 5;
        Scene.Turn turn =
                Scene.of('C').hear(Fact.GATE.pack(130, 1, cleared, 12)).see(AT_A_DOOR);
        assertEquals(12, turn.step(Direction.E).landing());
    }

    @Test
    void announcesAClosedRoomAndAValueAreaOnce() {
        String room = """
                . . . . .
                  - - -
                .|c C 2|.
                .|. . 27.
                  - - -
                . . .7. .
                """;
        Scene scene = Scene.of('C').round(132);
        Scene.Turn first = scene.see(room);
        assertTrue(first.says("REGION room of 6 tiles, with beds"));
        assertTrue(first.says("VALUE area"));
        assertFalse(scene.round(136).see(room).says("REGION"));
    }

    @Test
    void noValueDoesHarmEvenIfItsTagFits() {
        Random random = new Random(7);
        for (int game = 0; game < 30; game++) {
            Scene scene = Scene.of(game % 2 == 0 ? 'A' : 'C').size(12, 12).round(game * 16);
            for (int turn = 0; turn < 6; turn++) {
                for (int i = 0; i < 60; i++) {
                    Fact kind = Fact.values()[random.nextInt(Fact.values().length)];
                    int value = random.nextInt(1 << random.nextInt(12));
                    scene.hear(kind.pack(
                            random.nextInt(1 + game * 16),
                            random.nextInt(160),
                            value,
                            random.nextInt(1 << random.nextInt(13))));
                    scene.hear(random.nextLong() >>> 16).receive(random.nextLong());
                }
                String drawing = game % 2 == 0 ? "a A" : ALONE;
                assertTrue(Set.of("MOVE N", "MOVE E", "MOVE S")
                        .contains(scene.see(drawing).action()));
            }
        }
    }

    @Test
    void spareRaysRotateThroughWhatElseIsKnown() {
        Scene scene = Scene.of('C').round(300);
        boolean explored = false;
        for (int turn = 0; turn < 9; turn++) {
            explored |= scene.see(ALONE).says("EXPLORED");
        }
        assertTrue(explored);
    }

    @Test
    void beforeTheFeedingTheRaysTellOnlyWhereTheKingIs() {
        Scene.Turn turn =
                Scene.of('C').round(420).hear(Fact.LONGEST, 8, 15, 15, 20).see(ALONE);
        assertEquals(
                4,
                turn.trace().all(Message.Sent.class).stream()
                        .filter(ray -> ray.meaning().startsWith("LONGEST dragon 8"))
                        .count());
    }

    private static Scene probed() {
        int probing = 1 | Door.Gate.PROBING.ordinal() << 2 | 7 << 5;
        Scene scene = Scene.of('C').units(4).hear(Fact.GATE.pack(130, 1, probing, 4));
        assertEquals(List.of("PROBING (2,0)"), scene.see(AT_A_DOOR).marks("gate"));
        return scene;
    }
}
