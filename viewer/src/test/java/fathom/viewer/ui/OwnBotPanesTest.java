package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Metering;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Circler;
import fathom.viewer.analysis.cpu.CpuUse;
import fathom.viewer.analysis.mind.Label;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.cpu.CpuModel;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.log.LogFilter;
import fathom.viewer.ui.log.LogKind;
import fathom.viewer.ui.log.LogLines;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.output.OutputModel;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnBotPanesTest {
    @TempDir
    Path folder;

    private Circler bot;
    private Timeline played;

    @BeforeEach
    void play() throws IOException {
        bot = Circler.in(folder);
        played = bot.play(DebugSwitches.NONE);
    }

    @Test
    void theOutputPaneShowsWhatTheGameLacksAndOffersABuildThatMatches() throws IOException {
        GameModel game = new GameModel(played, played.start(), Set.of());
        MindModel mind = new MindModel(game, Workers.INLINE);
        OutputModel output = new OutputModel(game, mind, Workers.INLINE, turn -> {});
        game.go(Link.dragonAt(0, played.turnStart(played.turnOf(6, 0))));
        game.settle();

        bot.edit("steer", "step = (");
        mind.explainWith(Team.A, bot.name());
        assertTrue(text(output.entries()).matches("(?s).*does not compile.*\n.*step = \\(.*"));

        bot.edit("steer", "step = facing");
        mind.explainWith(Team.A, bot.name());
        assertTrue(text(output.entries())
                .matches("(?s).*advice.*memory no longer follows.*circling\nturn 6\nthinking 6\nDOT 1 2 3 4 5.*"));

        chips(output.entries()).get(0).onClick().run();
        assertEquals(Label.VERIFIED, output.explanation().label());
        mind.close();
    }

    @Test
    void stderrIsListedBesideTheLogAndIsNoError() {
        LogLines lines = LogLines.of(played, new LogFilter(Set.of(LogKind.STDERR), Set.of(Team.B), Board.NOBODY));
        assertEquals(12, lines.size());
        assertEquals("r3\tB #1 stderr: thinking 3", lines.full(3));
        assertEquals(
                0,
                LogLines.of(played, new LogFilter(Set.of(LogKind.ERRORS), Set.of(Team.B), Board.NOBODY))
                        .size());
    }

    @Test
    void theCpuPaneRanksTurnsAndLinksToThem() {
        Replay replay = played.replay();
        long[] points = {3_000_000, 96_000_000, 4_000_000, 100_000_000};
        for (int round = 0; round < points.length; round++) {
            int action = played.actionEvent(played.turnOf(round, 1));
            Metering metering = new Metering(points[round], round == 3, false);
            replay = Rewrites.replacing(
                    replay, action, log -> log.dragonAction(1, played.events().action(action), metering, 3));
        }
        Timeline metered = Timeline.of(replay);
        CpuModel cpu = new CpuModel(new GameModel(metered, metered.start(), Set.of()), Workers.INLINE, () -> {});
        cpu.update();

        CpuUse use = cpu.shown().orElseThrow();
        assertEquals(Team.B, use.team());
        assertEquals("p50 4.0M  p99 100.0M  mean 50.8M  max 100.0M  (4 turns)", CpuUse.summary(use.ordered()));
        assertEquals(List.of(2, 2), List.of(use.histogram()[0], use.histogram()[CpuUse.BINS - 1]));
        assertTrue(text(cpu.entries()).contains("#1 in round 3, ran out\n#1 in round 1\n#1 in round 2"));
        Fact last = (Fact) cpu.entries().get(cpu.entries().size() - 1);
        assertEquals(Link.dragonAt(1, metered.turnStart(1)), last.spans().get(0).link());
    }

    private static String text(List<Entry> entries) {
        return entries.stream()
                .map(entry ->
                        entry instanceof Fact fact ? fact.text() : entry instanceof Entry.Note note ? note.text() : "")
                .collect(Collectors.joining("\n"));
    }

    private static List<Entry.Chip> chips(List<Entry> entries) {
        return entries.stream()
                .flatMap(entry -> entry instanceof Entry.Chips chips ? chips.chips().stream() : Stream.empty())
                .toList();
    }
}
