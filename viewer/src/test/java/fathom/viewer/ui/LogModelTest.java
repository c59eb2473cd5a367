package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.testing.Boards;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import fathom.viewer.analysis.Caption;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.log.LogFilter;
import fathom.viewer.ui.log.LogKind;
import fathom.viewer.ui.log.LogLines;
import fathom.viewer.ui.log.LogModel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LogModelTest {
    private static final Set<Team> BOTH = Set.copyOf(Team.BOTH);

    private final Boards position = Boards.parse("""
            a a A . . . .
            . . . . . . .
            b b B . . . .
            """);
    private final Timeline timeline = Games.scripted(
            position.map(),
            "LOG Food east/MOVE E",
            "LOG \u001b[2Jhello/oops/MOVE E",
            "LOG more food/INDICATOR " + "x".repeat(512) + "/MOVE E",
            "MOVE W");
    private final GameModel game = Games.model(timeline);

    @Test
    void filtersByKindTeamAndDragon() {
        assertEquals(
                List.of("r0\tA #0 Food east", "r0\tB #1 \\x1b[2Jhello", "r1\tA #0 more food"),
                lines(new LogFilter(Set.of(LogKind.LOGS), BOTH, Board.NOBODY)));
        assertEquals(
                List.of("r0\tB #1 \\x1b[2Jhello"),
                lines(new LogFilter(Set.of(LogKind.LOGS), Set.of(Team.B), Board.NOBODY)));
        assertEquals(
                2,
                lines(new LogFilter(Set.of(LogKind.ERRORS, LogKind.DEATHS, LogKind.PEARLS), BOTH, 1))
                        .size());
    }

    @Test
    void marksAnIndicatorThatReachedTheLimit() {
        assertTrue(lines(new LogFilter(Set.of(LogKind.INDICATORS), BOTH, Board.NOBODY))
                .get(0)
                .contains("[cut]"));
    }

    @Test
    void searchGoesRoundTheMatchesAndSeeksToTheirTurns() {
        LogModel log = new LogModel(game, new LogFilter(LogKind.DEFAULTS, BOTH, Board.NOBODY), Workers.INLINE);
        log.search("FOOD");
        assertEquals("2 found", log.statusProperty().getValue());
        log.move(1);
        log.move(1);
        assertEquals("2 of 2", log.statusProperty().getValue());
        assertEquals(
                "ROUND 1, before #0 moves", Caption.of(timeline, game.moment()).toString());
        assertEquals(0, game.focus());
        log.move(1);
        assertEquals("1 of 2", log.statusProperty().getValue());
        log.move(-1);
        assertEquals("2 of 2", log.statusProperty().getValue());
        log.search("r0");
        log.move(1);
        assertEquals(timeline.roundEnd(0), game.moment());
    }

    @Test
    void aLateAnswerToAnEarlierSearchIsDropped() {
        Deque<Runnable> delivered = new ArrayDeque<>();
        LogModel log = new LogModel(
                game, new LogFilter(LogKind.DEFAULTS, BOTH, Board.NOBODY), new Workers(Runnable::run, delivered::push));
        log.search("food");
        log.search("hello");
        log.move(1);
        List.copyOf(delivered).forEach(Runnable::run);
        assertEquals("1 of 1", log.statusProperty().getValue());
        assertEquals(1, game.focus());
    }

    @Test
    void findsTheLastOfHalfAMillionLines() {
        GameModel loud = Games.model(Games.scripted(position.map(), "LOG hay/".repeat(499_999) + "LOG needle/MOVE E"));
        LogModel log = new LogModel(loud, new LogFilter(Set.of(LogKind.LOGS), BOTH, Board.NOBODY), Workers.INLINE);
        log.search("needle");
        log.move(1);
        assertEquals(499_999, log.currentProperty().getValue());
    }

    private List<String> lines(LogFilter filter) {
        LogLines lines = LogLines.of(timeline, filter);
        return IntStream.range(0, lines.size()).mapToObj(lines::full).toList();
    }
}
