package fathom.viewer.analysis.threat;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.testing.Played;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ThreatPropertiesTest {
    private static final int BOARDS = Integer.getInteger("fathom.threats.boards", 1500);

    @Test
    void theSearchFindsWhatBruteForceFinds() {
        int[] bySplits = new int[4];
        int crossing = 0;
        for (int seed = 0; seed < BOARDS; seed++) {
            Board board = SmallBoards.of(seed);
            Set<Strikes.Pair> expected = new HashSet<>();
            for (Dragon dragon : board.dragons()) {
                BruteForce.victims(board, dragon.id())
                        .forEach(victim -> expected.add(new Strikes.Pair(dragon.id(), victim)));
            }
            Strikes strikes = Strikes.of(board);
            Strikes all = Strikes.withFriends(board);
            for (Strikes.Pair pair : all.undecided()) {
                assertTrue(
                        board.dragon(pair.attacker())
                                .covers(board.dragon(pair.victim()).head()),
                        "seed " + seed);
                expected.remove(pair);
            }
            assertEquals(expected, pairs(all), "seed " + seed);
            all.found().forEach(strike -> Witnesses.assertKills(board, strike, "friends"));
            expected.removeIf(pair -> board.dragon(pair.attacker()).team()
                    == board.dragon(pair.victim()).team());
            assertEquals(expected, pairs(strikes), "seed " + seed);
            assertEquals(List.of(), strikes.undecided(), "seed " + seed);
            for (Strike strike : strikes.found()) {
                Witnesses.assertKills(board, strike, "seed " + seed);
                assertTrue(Strikes.on(board, strike.victim()).found().contains(strike), "seed " + seed);
                bySplits[strike.splits()]++;
                crossing += strike.path().stream().filter(board::isOccupied).count() > 2 ? 1 : 0;
            }
        }
        assertTrue(crossing >= 50 && bySplits[1] >= 50 && bySplits[2] >= 20 && bySplits[3] >= 1, "too few hard cases");
    }

    @Test
    void aSearchThatIsCutShortNeverCallsAStrikeSafe() {
        int undecided = 0;
        for (int seed = 0; seed < BOARDS; seed++) {
            Board board = SmallBoards.of(seed);
            Strikes hasty = Strikes.on(board, board.dragons(), false, 3);
            Set<Strikes.Pair> missed = pairs(Strikes.of(board));
            missed.removeAll(pairs(hasty));
            assertTrue(hasty.undecided().containsAll(missed), "seed " + seed);
            assertTrue(missed.isEmpty() || !hasty.isClear(), "seed " + seed);
            undecided += missed.size();
        }
        assertTrue(undecided >= 20, "the bound was hardly reached");
    }

    @Test
    void theLandingsAreThoseOfBruteForce() {
        int complete = 0;
        for (int seed = 0; seed < BOARDS / 3; seed++) {
            Board board = SmallBoards.of(seed);
            Moves moves = Moves.of(board, 0);
            Map<Integer, Integer> expected = new BruteForce(board, 0).landings;
            Map<Integer, Integer> actual = new HashMap<>();
            for (Moves.Option option : moves.options()) {
                Landing landing = Landing.of(board, 0, option.action());
                assertNull(landing.death(), "seed " + seed);
                assertEquals(option.tile(), landing.tile(), "seed " + seed);
                assertNull(actual.put(option.tile(), landing.path().size() - 1), "seed " + seed);
            }
            if (Landing.of(board, 0, new Action.Split(2)).death() == null) {
                expected.put(board.dragon(0).head(), 0);
            }
            if (moves.complete()) {
                assertEquals(expected, actual, "seed " + seed);
                complete++;
            }
        }
        assertTrue(complete >= BOARDS / 4, "too few were complete");
    }

    @Test
    void everyKillInAGameWasFoundAndEverySurpriseHasACause() {
        int kills = 0;
        int surprises = 0;
        for (int seed = 0; seed < 150; seed++) {
            Timeline game = Played.random(seed, 600).timeline();
            Kills checked = Kills.check(game);
            assertEquals(0, checked.missed(), "seed " + seed);
            kills += checked.byEnemies();
            for (Life life : game.lives()) {
                Optional<Surprise> surprise = Surprise.of(game, life.id());
                if (surprise.isPresent()) {
                    assertFalse(surprise.get().sentence().contains("had shared"), "seed " + seed + ": " + surprise);
                    assertEquals(life.id(), surprise.get().dragons().get(0));
                    surprises++;
                }
            }
        }
        assertTrue(kills >= 50 && surprises >= 50, kills + " kills and " + surprises + " surprises");
    }

    private static Set<Strikes.Pair> pairs(Strikes strikes) {
        return strikes.found().stream()
                .map(strike -> new Strikes.Pair(strike.attacker(), strike.victim()))
                .collect(Collectors.toCollection(HashSet::new));
    }
}
