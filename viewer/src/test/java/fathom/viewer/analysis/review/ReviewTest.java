package fathom.viewer.analysis.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Team;
import fathom.engine.map.GameMap;
import fathom.engine.testing.Boards;
import fathom.engine.timeline.Tally;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Brawls;
import fathom.viewer.Games;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReviewTest {
    @Test
    void itsFiguresAddUpToTheGamesOwn() {
        for (int seed = 0; seed < 5; seed++) {
            Timeline game = Brawls.of(seed);
            Review review = Review.of(game);
            Tally tally = game.at(game.end()).tally();
            for (Team team : Team.BOTH) {
                Diet diet = review.diet(team);
                assertEquals(
                        tally.of(team, Tally.Count.PEARLS),
                        diet.fromBeds() + diet.fromOwnDead() + diet.fromEnemyDead());
                assertEquals(tally.of(team, Tally.Count.PEARLS), total(game, "heat:food:" + team));
                assertEquals(tally.of(team, Tally.Count.DEATHS), total(game, "heat:deaths:" + team));
                assertEquals(tally.of(team, Tally.Count.DEATHS), review.count(game, team, cause -> true));
            }
        }
    }

    @Test
    void aTradeIsCostlyForTheLongerDragon() {
        GameMap map = Boards.parse("""
                a A . . . . . . . . . . . . b B
                . . . . . . . . . . . . . . . .
                c c c c c c c C . D d . . . . .
                . . . . . . . . . . . . . . . .
                . . . . . . E e . . . . . . . .
                . . . . . . . F f f . . . . . .
                """).size(30, 30).map();
        List<String> replies = new ArrayList<>(List.of("MOVE N", "MOVE N", "MOVE E", "MOVE W", "MOVE W", "MOVE N"));
        replies.addAll(List.of("MOVE N", "MOVE N", "MOVE W", "MOVE NN", "", ""));
        Timeline game = Games.scripted(map, replies.toArray(String[]::new));
        Review review = Review.of(game);
        TurningPoint trade = review.turningPoints().get(0);
        assertEquals(TurningPoint.Kind.COSTLY_TRADE, trade.kind());
        assertTrue(trade.sentence().endsWith("That was 8 segments for 2."), trade.sentence());
        assertEquals(new Killer(3, List.of(2), 8), review.killers().get(0));
        assertEquals(
                2,
                review.turningPoints().stream()
                        .filter(point -> point.kind() == TurningPoint.Kind.QUEEN_DEATH)
                        .count());
    }

    @Test
    void pearlsAreTracedToWhoeverLeftThem() {
        // A eats from the bed, and then the head of B. D eats the tail of its own queen.
        Timeline game = Games.scripted(
                Boards.parse("""
                a A 1 . B b b . D d
                . . . . . . . . . .
                C c . . . . . . . .
                """).size(30, 30).map(), "MOVE E", "", "MOVE S", "MOVE W", "MOVE EE", "MOVE S", "MOVE W");
        assertEquals(new Diet(1, 0, 1), Diet.of(game, Team.A));
        assertEquals(new Diet(0, 1, 0), Diet.of(game, Team.B));
    }

    @Test
    void aLeadCountsOnceItLastsAndADeathIsAvoidableIfItHadALateEscape() {
        GameMap map = Boards.parse("""
                a A . . . . . . . . .
                b B . . . . . . . . .
                c c c c c C . . . . .|
                d d D . . . . . . . .
                """).size(40, 40).map();
        Timeline game =
                Games.scripted(map, Collections.nCopies(24 + 3 * 12, "MOVE E").toArray(String[]::new));
        List<String> points = Review.of(game).turningPoints().stream()
                .limit(2)
                .map(TurningPoint::sentence)
                .toList();
        assertTrue(points.get(0).endsWith("MOVE N in round 5 would have saved its 6 segments."), points.get(0));
        assertEquals(
                "In round 5, team B took the lead by longest dragon, 3 to 2, and held it for 13 rounds.",
                points.get(1));
    }

    private static int total(Timeline game, String name) {
        HeatMap heat = new HeatMap(game, HeatMap.Name.parse(name).orElseThrow());
        return IntStream.range(0, game.map().torus().tiles()).map(heat::at).sum();
    }
}
