package fathom.engine.arena;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import fathom.engine.api.Team;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Played;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IndicatorsTest {
    @Test
    void eachFigureOfADrawnGame() {
        // The bed is beside B's head, but kelp puts it nearer to A's. B's queen is boxed in.
        GameMap map = Boards.parse("""
                a A 1 . . . .
                    -
                . b B|. . . .
                    -
                . . . . . . .
                . . . . c C .
                . . . . d D .
                . . . . e E .
                """).map();
        Played game = Played.play(map, 1, DebugSwitches.ALL, at -> {
            int round = at.board().round();
            String reply = at.mover() == 3 && round == 1 ? "" : "MOVE E";
            return (reply + "\n").getBytes(UTF_8);
        });
        Indicators indicators = new Indicators(game.timeline());
        assertEquals(
                "{longest=3.0, pearls100=1.0, queenAlive=1.0, queenLength=3.0, spawnShare=1.0, unitLead100=3.0, unitLead50=3.0, units100=3.0, units50=3.0}",
                notZero(indicators.of(Team.A)));
        assertEquals(
                "{eliminated=1.0, hitWall=1.0, queenDead100=1.0, queenNoExit=1.0, suicides=1.0, unitLead100=-3.0, unitLead50=-3.0}",
                notZero(indicators.of(Team.B)));
    }

    @Test
    void unitsAreCountedAsRoundsFiftyAndAHundredBegin() {
        Played game = Played.play(
                Boards.parse("a A\nb B\nc C\nd D").map(),
                1,
                DebugSwitches.ALL,
                at -> (at.board().round() == (at.mover() == 2 ? 50 : 49) && at.mover() > 1 ? "SPLIT 9\n" : "MOVE E\n")
                        .getBytes(UTF_8));
        Map<String, Double> a = new Indicators(game.timeline()).of(Team.A);
        assertEquals(
                "{invalidActions=1.0, longest=2.0, queenAlive=1.0, queenLength=2.0, spawnShare=0.5, unitLead50=1.0, units100=1.0, units50=2.0}",
                notZero(a));
    }

    @Test
    void aMapIsOfTheFirstClassThatFits() {
        assertEquals(
                List.of(MapClass.SMALL, MapClass.VERY_LARGE, MapClass.PORTAL_MAZE, MapClass.BED_RICH, MapClass.OPEN),
                Stream.of("keyhole", "shoal", "labyrinth", "treasury", "barrens")
                        .map(name -> MapClass.of(Maps.load(name, warning -> {})))
                        .toList());
    }

    private static String notZero(Map<String, Double> figures) {
        Map<String, Double> sorted = new TreeMap<>(figures);
        sorted.values().removeIf(value -> value == 0);
        return sorted.toString();
    }
}
