package fathom.engine.arena;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Team;
import fathom.engine.rules.Lead;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The arena's statistics, on simulated games between bots of known strength. */
class StatisticsTest {
    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(doubles = {0, 100, 400})
    void theIntervalHoldsTheTrueScoreNineteenTimesInTwenty(double elo) {
        long held = IntStream.range(0, 1000)
                .mapToObj(trial -> Score.of(duel(elo, 100), 0))
                .filter(score -> score.low() <= Score.expected(elo) && Score.expected(elo) <= score.high())
                .count();
        assertTrue(held >= 930 && held <= 985, held + " of 1000");
    }

    @Test
    void pairsThatAlwaysSplitGiveANarrowIntervalAndPairsThatAgreeAWideOne() {
        Run run = run(2, 1);
        Score split = Score.of(
                IntStream.range(0, 100)
                        .mapToObj(n -> record(run.fixture(n), Team.A, Team.A))
                        .toList(),
                0);
        Score agreed = Score.of(
                IntStream.range(0, 100)
                        .mapToObj(n -> record(run.fixture(n), Team.A, Team.of((n + n / 2) % 2)))
                        .toList(),
                0);
        assertEquals("50.0% (47.3% to 52.7%)", split.shareText());
        assertEquals("50.0% (36.3% to 63.7%)", agreed.shareText());
    }

    @Test
    void aCleanSweepStillHasALowerBound() {
        assertEquals("+inf (+194 to +inf)", Score.of(duel(9999, 20), 0).eloText());
    }

    @Test
    void theSequentialTestKeepsItsErrorRateAndStopsEarly() {
        for (double elo : new double[] {-30, 30}) {
            List<Sprt.State> ends = IntStream.range(0, 400)
                    .mapToObj(trial -> Sprt.USUAL.judge(duel(elo, 1000)))
                    .toList();
            Sprt.Verdict wrong = elo > 0 ? Sprt.Verdict.REJECTED : Sprt.Verdict.ACCEPTED;
            long errors = ends.stream().filter(end -> end.verdict() == wrong).count();
            assertTrue(errors >= 20 && errors <= 52, errors + " of 400");
            assertTrue(ends.stream().mapToInt(Sprt.State::games).average().orElseThrow() < 160);
        }
    }

    @Test
    void theSequentialTestWaitsAtAGap() {
        List<GameRecord> games = new ArrayList<>(duel(9999, 40));
        assertEquals(Sprt.Verdict.ACCEPTED, Sprt.USUAL.judge(games).verdict());
        games.remove(2);
        assertEquals(2, Sprt.USUAL.judge(games).games());
    }

    @Test
    void knownStrengthsAndAMapOffsetAreRecovered() {
        double[] truth = {1100, 1400, 1450, 1650, 1900};
        Run run = run(truth.length, 12);
        Ratings ratings = new ArenaReport(
                        run, simulate(run, 9600, (bot, map) -> truth[bot] + (bot == 1 && map == 3 ? 200 : 0), true))
                .ratings();
        for (int bot = 0; bot < truth.length; bot++) {
            assertEquals(truth[bot], ratings.rating(bot).value(), 30);
            assertEquals(18, ratings.rating(bot).deviation(), 4);
        }
        ratings.offsets(1)
                .forEach((map, offset) -> assertEquals(map.equals("3"), offset.value() > 90, map + " " + offset));
    }

    @Test
    void theUncertaintyOfARatingIsHonest() {
        Run run = run(4, 6);
        double squares = 0;
        for (int trial = 0; trial < 200; trial++) {
            double[] truth = random.doubles(4, -300, 300).toArray();
            double[] offsets = IntStream.range(0, 24)
                    .mapToDouble(i -> Ratings.OFFSET_DEVIATION * random.nextGaussian())
                    .toArray();
            Ratings.Estimate first = new ArenaReport(
                            run, simulate(run, 288, (bot, map) -> truth[bot] + offsets[4 * map + bot], true))
                    .ratings()
                    .rating(0);
            double expected = Ratings.MEAN + truth[0] - (truth[0] + truth[1] + truth[2] + truth[3]) / 4;
            squares += Math.pow((first.value() - expected) / first.deviation(), 2);
        }
        assertEquals(1, Math.sqrt(squares / 200), 0.15);
    }

    @Test
    void owningDragonZeroIsWorthTwentyPoints() {
        Fixture fixture = run(2, 1).fixture(0);
        List<GameRecord> level = IntStream.range(0, 4000)
                .mapToObj(n -> record(fixture, Team.A, null))
                .toList();
        Ratings ratings = new Ratings(2, level, GameRecord::map);
        assertEquals(20, ratings.rating(1).value() - ratings.rating(0).value(), 1);
    }

    private List<GameRecord> duel(double elo, int games) {
        return simulate(run(2, 1), games, (bot, map) -> bot == 0 ? elo : 0, false);
    }

    private List<GameRecord> simulate(
            Run run, int games, ToDoubleBiFunction<Integer, Integer> strength, boolean firstMoveCounts) {
        List<GameRecord> records = new ArrayList<>();
        for (int number = 0; number < games; number++) {
            Fixture game = run.fixture(number);
            Team first = Team.of(game.map() % 2);
            double lead =
                    strength.applyAsDouble(game.botA(), game.map()) - strength.applyAsDouble(game.botB(), game.map());
            lead += firstMoveCounts ? (first == Team.A ? 20 : -20) : 0;
            records.add(record(game, first, random.nextDouble() < Score.expected(lead) ? Team.A : Team.B));
        }
        return records;
    }

    private static Run run(int bots, int maps) {
        Run.Named any = new Run.Named("", "");
        return new Run(1, Collections.nCopies(bots, any), Collections.nCopies(maps, any), "");
    }

    private static GameRecord record(Fixture game, Team first, Team winner) {
        return new GameRecord(
                game.number(),
                "" + game.map(),
                MapClass.OPEN,
                "1",
                first,
                500,
                winner,
                Lead.Rule.QUEEN,
                new GameRecord.Side(game.botA(), Map.of(), ""),
                new GameRecord.Side(game.botB(), Map.of(), ""));
    }
}
