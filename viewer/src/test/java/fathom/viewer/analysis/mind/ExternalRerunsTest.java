package fathom.viewer.analysis.mind;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Team;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Stage;
import fathom.engine.api.trace.Value;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Circler;
import fathom.viewer.analysis.starter.ToolkitStarter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExternalRerunsTest {
    @TempDir
    Path folder;

    private Circler bot;
    private Timeline game;

    @BeforeEach
    void play() throws IOException {
        bot = Circler.in(folder);
        game = bot.play(DebugSwitches.NONE);
    }

    @Test
    void onePassGivesEveryTurnsOutputInAnyOrder() throws IOException {
        long starts = bot.starts();
        try (Explainer explainer = Explainer.open(Team.A, bot.name())) {
            for (int round : new int[] {7, 2, 11, 0, 6}) {
                Explanation turn = explainer.explain(game, game.turnOf(round, 0));

                assertEquals(Label.VERIFIED, turn.label());
                assertEquals(List.of("turn " + round), turn.log());
                assertEquals("circling", turn.indicator());
                assertEquals(2, turn.drawings().size());
                assertEquals("thinking " + round + "\n", turn.hosting().stderr());
                assertEquals(Map.of("turns", Value.of("turns", round)), turn.values());
                assertNull(turn.hosting().memory());
            }
            assertEquals(1, explainer.roster(game, game.roundEnd(9)).members().size());
            assertEquals(12, explainer.pass(0).turns().size());
            assertEquals(
                    "circling  |  turn 3  |  thinking 3",
                    explainer.pass(0).turns().get(3).says());
        }
        assertEquals(starts + 1, bot.starts());
    }

    @Test
    void afterAMismatchItsMemoryIsDisownedAndAKeptBuildIsFound() throws IOException {
        bot.edit("steer", "step = facing if turns == 4 else 'NESWN'['NESW'.index(facing) + 1]");
        int late = game.turnOf(9, 0);
        try (Explainer explainer = Explainer.open(Team.A, bot.name())) {
            Explanation turn = explainer.verify(game, late);

            assertEquals(Label.ADVICE, turn.label());
            assertEquals(Agreement.SAME, turn.agreement());
            assertTrue(turn.hosting().memory().matches("The bot's memory no longer follows the game.*round 4.*"));
            assertEquals(
                    Label.VERIFIED, explainer.verify(game, game.turnOf(3, 0)).label());
        }
        String kept = KeptBuilds.matching(game, late, bot.name(), build -> {}).orElseThrow();
        try (Explainer explainer = Explainer.open(Team.A, kept)) {
            assertEquals(Label.VERIFIED, explainer.verify(game, late).label());
        }
    }

    @Test
    void aCrashShowsItsCauseOnThatTurnAndAllLaterOnes() throws IOException {
        bot.edit("explain", "1 // (turns - 5)");
        bot.edit("steer", "step = 'NESWN'['NESW'.index(facing) + 1]; print('LOG so far')");
        try (Explainer explainer = Explainer.open(Team.A, bot.name())) {
            assertTrue(
                    explainer.verify(game, game.turnOf(5, 0)).hosting().stderr().contains("ZeroDivisionError"));
            assertTrue(explainer.verify(game, game.turnOf(8, 0)).failure().startsWith("exited with code 1 in round 5"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            turns == 2 and trace._file.write(b"{]")            | line 1 of the trace
            turns == 2 and trace.mark("path", 7)               | mark: TypeError
            turns == 2 and trace.value("long", "x" * 2**24)    | longer than 16 MiB
            """)
    void aBadTraceIsReportedAndCostsNothingElse(String code, String warning) throws IOException {
        bot.edit("explain", code);
        try (Explainer explainer = Explainer.open(Team.A, bot.name())) {
            Explanation bad = explainer.verify(game, game.turnOf(2, 0));

            assertEquals(Label.VERIFIED, bad.label());
            assertTrue(
                    bad.hosting().warnings().get(0).contains(warning),
                    bad.hosting().warnings().toString());
            assertEquals(
                    1,
                    explainer.verify(game, game.turnOf(3, 0)).all(Choice.class).size());
        }
    }

    @Test
    void bothHelpersWriteTheWholeVocabularyAlike() throws IOException {
        Files.writeString(bot.folder().resolve("main.py"), Circler.resource("vocabulary.py"));
        Path cpp = folder.resolve("in c++");
        ToolkitStarter.cpp().writeTo(cpp);
        Files.writeString(cpp.resolve("main.cpp"), Circler.resource("vocabulary.cpp"));
        try (Explainer first = Explainer.open(Team.A, bot.name());
                Explainer second = Explainer.open(Team.A, cpp.toString())) {
            List<Stage> stages = first.verify(game, 0).stages();

            assertEquals(17, stages.get(0).items().size());
            assertEquals(stages, second.verify(game, 0).stages());
        }
    }
}
