package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.bot.budget.Budget;
import fathom.engine.api.Action;
import fathom.engine.api.Team;
import fathom.engine.host.Answer;
import fathom.engine.host.ExternalProgram;
import fathom.engine.host.Match;
import fathom.engine.host.Players;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.protocol.ReplyWriter;
import fathom.engine.replay.ReplayReader;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.timeline.Timeline;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The exported built-in bot in the judge's sandbox. The game on the largest map takes several minutes. */
@EnabledIfSystemProperty(named = "fathom.sandbox", matches = "true")
class ContestTest {
    private static final String JUDGE = "builtin:judge";
    private static final long MOST_POINTS = 95_000_000;
    private static final long MOST_BYTES = 48 << 20;

    @TempDir
    Path folder;

    @Test
    void theToolkitsGameOnTheSmallestMapIsVerified() throws Exception {
        NewUser user = new NewUser(folder);
        user.fathom("export", "-o", "entry");
        String map = official("arena").toString();
        String output =
                user.toolkit("run", map, "entry", "entry", "--sandbox", "--seed", "1", "-v", "-o", "game.replay");

        assertTrue(most("points (\\d+)", output) <= MOST_POINTS);
        assertTrue(most("memory (\\d+)", output) <= MOST_BYTES);
        assertFalse(output.contains("no valid action"), output);
        Timeline game = Timeline.of(ReplayReader.read(folder.resolve("game.replay")));
        for (int queen = 0; queen < 2; queen++) {
            JsonNode turn = user.why("game.replay", lastRoundOf(queen, game), queen, JUDGE);
            assertEquals("verified", turn.get("status").asText());
            assertTrue(turn.get("stages").size() > 3);
        }
    }

    @Test
    void aGameOnTheLargestMapIsTheJvmsAndStaysWithinTheLimit() throws Exception {
        GameMap map = Maps.load(official("unsw"), warning -> {});
        List<Answer> exported = play(map, export(JUDGE));
        List<Answer> original = play(map, JUDGE);

        assertWithinTheLimit(exported);
        assertEquals(original.size(), exported.size());
        for (int turn = 0; turn < original.size(); turn++) {
            assertEquals(text(original.get(turn)), text(exported.get(turn)), "turn " + turn);
        }
    }

    @Test
    void theCostliestTurnsStayWithinTheLimit() throws Exception {
        JsonNode figures = new ObjectMapper().readTree(new NewUser(folder).fathom("bench", "judge", "--json"));
        System.out.println(figures);
        assertEquals(64, figures.get("most_units").asInt());
        assertTrue(figures.get("first_turns").asInt() > 100);
        assertTrue(figures.get("most_points").asLong() <= MOST_POINTS);
    }

    @Test
    void theClockSavesABotThatIsGivenFarTooMuchWork() throws Exception {
        List<Answer> turns = play(
                Maps.load(official("arena"), warning -> {}), export(JUDGE + ":budget.work=10000000,budget.depth=14"));
        List<Answer> cut = turns.stream()
                .filter(answer -> text(answer).contains(Budget.OUT_OF_TIME))
                .toList();

        assertWithinTheLimit(turns);
        assertTrue(cut.size() > 10, "cut " + cut.size());
        assertTrue(cut.stream().allMatch(answer -> answer.metering().points() > 88_000_000));
        assertTrue(cut.stream().anyMatch(answer -> answer.reply().action() instanceof Action.Move));
    }

    private String export(String bot) throws Exception {
        new NewUser(folder).fathom("export", bot, "-o", "entry");
        return ExternalProgram.Place.SANDBOX.name(folder.resolve("entry").toString());
    }

    /** Team A's answers. The other team plays in this JVM, which halves the time. */
    private static List<Answer> play(GameMap map, String bot) {
        List<Answer> answers = new ArrayList<>();
        try (Match match = new Match(map, 1, Players.open(bot), Players.open("builtin:fast"), DebugSwitches.ALL)) {
            match.playOut(new Match.Listener() {
                @Override
                public void answered(int dragon, Team team, Answer answer) {
                    if (team == Team.A) {
                        answers.add(answer);
                    }
                }
            });
        }
        return answers;
    }

    private static void assertWithinTheLimit(List<Answer> turns) {
        turns.forEach(answer -> assertEquals(List.of(), answer.problems()));
        LongSummaryStatistics points =
                turns.stream().mapToLong(answer -> answer.metering().points()).summaryStatistics();
        System.out.println("points: " + points);
        assertTrue(points.getMin() > 0 && points.getMax() <= MOST_POINTS, points.toString());
    }

    private static int lastRoundOf(int dragon, Timeline game) {
        int turn = game.turns() - 1;
        while (game.turnDragon(turn) != dragon) {
            turn--;
        }
        return game.observation(turn).round();
    }

    private static long most(String pattern, String output) {
        return Pattern.compile(pattern)
                .matcher(output)
                .results()
                .mapToLong(found -> Long.parseLong(found.group(1)))
                .max()
                .orElseThrow();
    }

    private static String text(Answer answer) {
        return new String(ReplyWriter.write(answer.reply()), StandardCharsets.UTF_8);
    }

    private Path official(String map) throws Exception {
        new NewUser(folder).toolkit("maps", "maps");
        return folder.resolve("maps").resolve(map + ".map");
    }
}
