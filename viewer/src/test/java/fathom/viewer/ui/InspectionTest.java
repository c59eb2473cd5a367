package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.testing.Boards;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import fathom.viewer.paint.Subject;
import fathom.viewer.ui.dragons.DragonRow;
import fathom.viewer.ui.inspector.Inspection;
import fathom.viewer.ui.sheet.Fact;
import fathom.viewer.ui.standings.StandingsTable;
import java.util.List;
import org.junit.jupiter.api.Test;

class InspectionTest {
    private final Timeline timeline = Games.scripted(
            Boards.parse("""
                    a a a a A . .
                    . . . . . . 1
                    . . b b B . .
                    """).map(),
            "SPLIT 2/SONAR S 77/PROTOCOL 3",
            "MOVE E/SONAR N 5000000000",
            "MOVE S",
            "MOVE E/INDICATOR east",
            "MOVE N",
            "MOVE S",
            "MOVE S",
            "MOVE S");

    @Test
    void aDragonAboutToMoveShowsItsInputAndItsAnswer() {
        Inspection queen = inspect(timeline.turnStart(timeline.turnOf(1, 0)), new Subject.Dragon(0));
        assertEquals("Queen #0, team A", queen.title());
        assertEquals("3, with 1 free step", fact(queen, "Length").text());
        assertEquals("round 1, about to be played", fact(queen, "This turn").text());
        assertEquals("MOVE E", fact(queen, "Action").text());
        assertEquals("east", fact(queen, "Indicator").text());
        assertEquals("1 enemy head", fact(queen, "Echoes").text());
        assertTrue(queen.block()
                .get()
                .startsWith("ROUND 1\nDIR E\nLENGTH 3\nUNIT_COUNT 2\nNUM_MSGS 0\nECHOES 0 0 0 0 1\n"));
    }

    @Test
    void anInboxNamesItsSenders() {
        Inspection queen = inspect(timeline.turnStart(1), new Subject.Dragon(1));
        assertEquals("77 from #0, an enemy", fact(queen, "Inbox").text());
        assertEquals("not given at protocol 2", fact(queen, "Echoes").text());
    }

    @Test
    void birthAndDeathAreLinks() {
        Inspection child = inspect(timeline.start(), new Subject.Dragon(2));
        assertEquals("not born yet", fact(child, "State").text());
        assertEquals("round 0, parent #0", fact(child, "Born").text());
        assertTrue(timeline.at(fact(child, "Born").spans().get(0).link().moment())
                .board()
                .isAlive(2));
        Fact death = fact(inspect(timeline.end(), new Subject.Dragon(1)), "Died");
        assertEquals("round 2, lost a head-to-head: #0", death.text());
        assertEquals(
                timeline.turnStart(timeline.turnOf(2, 0)),
                death.spans().get(0).link().moment());
    }

    @Test
    void aDownloadsBedsAreUnknownAndNeverAbsent() {
        Subject bed = new Subject.Tile(13);
        assertEquals(
                "1, due in round 1",
                fact(inspect(timeline.roundEnd(0), bed), "Countdown").text());
        Timeline download = Timeline.of(Rewrites.download(timeline));
        assertTrue(fact(Inspection.of(download, download.at(download.end()), bed), "Bed")
                .text()
                .startsWith("unknown"));
    }

    @Test
    void theListKeepsTheDeadAndLeavesOutTheUnborn() {
        assertEquals(2, DragonRow.all(timeline, timeline.at(timeline.start())).size());
        List<DragonRow> rows = DragonRow.all(timeline, timeline.at(timeline.end()));
        assertEquals(
                List.of(2, 2, DragonRow.ALIVE),
                rows.stream().map(DragonRow::died).toList());
    }

    @Test
    void theStandingsMarkTheRuleThatLeads() {
        List<StandingsTable.Line> lines = StandingsTable.of(timeline, timeline.at(timeline.roundEnd(0)));
        assertEquals(
                List.of(new StandingsTable.Line("Total length", 5, 3, true, false)),
                lines.stream().filter(StandingsTable.Line::decides).toList());
        assertTrue(lines.contains(new StandingsTable.Line("Splits", 1, 0, false, false)));
        assertTrue(lines.contains(new StandingsTable.Line("Pings", 1, 1, false, false)));
    }

    @Test
    void everySubjectCanBeInspectedAtEveryMoment() {
        for (Timeline game : Games.random(3)) {
            for (int moment = game.start(); moment <= game.end(); moment += 37) {
                for (int id = 0; id < game.lives().size(); id++) {
                    Inspection inspection = Inspection.of(game, game.at(moment), new Subject.Dragon(id));
                    assertTrue(inspection.facts().size() >= 3
                            && !inspection.block().get().isEmpty());
                }
            }
        }
    }

    private Inspection inspect(int moment, Subject subject) {
        return Inspection.of(timeline, timeline.at(moment), subject);
    }

    private static Fact fact(Inspection inspection, String name) {
        return inspection.facts().stream()
                .filter(fact -> fact.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
