package fathom.viewer.ui.inspector;

import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Caption;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.paint.Palette;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.mind.MovesTopic;
import fathom.viewer.ui.mind.RerunNotes;
import fathom.viewer.ui.mind.TeamTopic;
import fathom.viewer.ui.mind.Topic;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import fathom.viewer.ui.sheet.Sheet;
import java.util.ArrayList;
import java.util.List;
import javafx.animation.PauseTransition;
import javafx.scene.layout.BorderPane;
import javafx.util.Duration;

/** Shows one topic of the focused dragon's turn. What belongs to another turn is dimmed and marked as pending. */
final class MindView extends BorderPane {
    private final GameModel game;
    private final MindModel mind;
    private final Services services;
    private final ExplainerBar bar;
    private final Sheet sheet;
    private final KnowledgeChart chart = new KnowledgeChart();
    private final PauseTransition slow = new PauseTransition(Duration.millis(300));

    MindView(GameModel game, MindModel mind, Services services) {
        this.game = game;
        this.mind = mind;
        this.services = services;
        bar = new ExplainerBar(mind);
        sheet = new Sheet(game::go, candidate -> mind.look(lens -> lens.previewing(candidate.orElse(null))));
        sheet.setId("mind");
        setTop(bar);
        setCenter(sheet);
        setBottom(chart);
    }

    void show(Topic topic) {
        Timeline timeline = game.timeline();
        Palette palette = services.theme().getValue().palette();
        int moment = game.settled().moment();
        Insight insight = mind.insight(moment);
        String failure = mind.failure(moment);
        boolean hasTurn = Insight.turnAt(timeline, game.focus(), moment) != Timeline.NONE;
        boolean pending = hasTurn && insight == null && failure == null;
        bar.show(insight, pending);
        sheet.setDisable(pending);
        slow.stop();
        if (insight != null) {
            List<Entry> entries = preamble(insight, moment, topic instanceof MovesTopic);
            entries.addAll(topic.entries(insight));
            sheet.show(entries, palette);
        } else if (failure != null) {
            sheet.show(RerunNotes.failure(failure), palette);
        } else if (pending) {
            showActivity(palette);
        } else {
            sheet.show(
                    List.of(Entry.muted(
                            game.focus() == Board.NOBODY
                                    ? "Click a dragon, or press Q for a queen, to see its mind."
                                    : "It has had no turn yet. Press Down to go to its first.")),
                    palette);
        }
        boolean charted = topic instanceof TeamTopic team && !team.knowledge().isEmpty();
        Controls.show(chart, charted);
        if (charted) {
            chart.show(
                    ((TeamTopic) topic).knowledge(), timeline.rounds(), timeline.roundAt(moment), getWidth(), palette);
        }
    }

    /** An external bot can take a minute to build, and as long to reach a late turn. */
    private void showActivity(Palette palette) {
        slow.setOnFinished(event -> {
            String activity = mind.pass().activity();
            if (!activity.isEmpty()) {
                sheet.show(List.of(new Entry.Note(activity + "…", Entry.Tone.PLAIN)), palette);
            }
            if (getParent() != null && mind.isWorking()) {
                slow.playFromStart();
            }
        });
        slow.playFromStart();
    }

    private List<Entry> preamble(Insight insight, int moment, boolean detailed) {
        Timeline timeline = game.timeline();
        List<Entry> entries = new ArrayList<>();
        int start = timeline.turnStart(insight.turn());
        boolean upcoming = Caption.nextMover(timeline, moment) == insight.dragon();
        entries.add(Fact.of(
                "Turn",
                "#" + insight.dragon() + " in round " + timeline.roundOf(start) + (upcoming ? "" : ", over; "),
                new Fact.Span(upcoming ? "" : "see its board", Link.dragonAt(insight.dragon(), start))));
        Explanation explanation = insight.explanation();
        if (explanation == null) {
            return entries;
        }
        entries.addAll(mind.notes().entries(explanation, detailed));
        return entries;
    }
}
