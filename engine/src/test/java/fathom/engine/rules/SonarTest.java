package fathom.engine.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import fathom.engine.api.Echo;
import fathom.engine.api.Observation;
import java.util.List;
import org.junit.jupiter.api.Test;

class SonarTest {
    @Test
    void raysGoInCompassOrderAndTheBackwardOneLeavesTheTail() {
        Scene scene = new Scene("""
                . . . . .
                      -
                a . . . .
                a a A . o B b
                """).play("SONAR W 4/SONAR E 2/SONAR N 1/MOVE E");
        assertEquals(
                List.of("1 N (3,2)(3,1) kelp", "2 E (3,2)(5,2) enemy head", "4 W (0,2)(6,2) enemy"), scene.pings());
        assertEquals(
                List.of(2L, 4L),
                List.of(scene.nextView().message(0), scene.nextView().message(1)));
    }

    @Test
    void aTailRayFollowsTheTailAndCanComeRoundToItsSender() {
        assertEquals(
                List.of("7 N (0,1)(0,2) ally"),
                new Scene("a\na\na A").play("MOVE E/SONAR W 7").pings());
    }

    @Test
    void anUndirectedSonarTakesTheNewFacingIfThatIsFree() {
        assertEquals(
                List.of("5 S (1,1)(1,0) ally"),
                new Scene("a A").play("SONAR 5/MOVE S").pings());
        assertEquals(
                List.of("6 S (1,1)(1,0) ally"),
                new Scene("a A").play("SONAR S 6/SONAR 5/MOVE S").pings());
        assertEquals(List.of(), new Scene("a A|").play("SONAR 5/MOVE E").pings());
    }

    @Test
    void levelTwoLosesWideValuesAndHearsNoEchoes() {
        Scene scene = new Scene("a A . B b").play("MOVE E/SONAR E 4294967296/SONAR W 1/PROTOCOL 3");
        assertEquals(1, scene.nextView().messageCount());
        assertFalse(scene.nextView().hasEchoes());
        Observation next = scene.play("MOVE N").nextView();
        assertEquals(List.of(0, 0, 0, 1, 1), Echo.ALL.stream().map(next::echoes).toList());
    }
}
