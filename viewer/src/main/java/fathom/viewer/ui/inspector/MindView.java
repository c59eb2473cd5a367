package fathom.viewer.ui.inspector;

import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Caption;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Mismatch;
import fathom.viewer.paint.Palette;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.mind.MovesTopic;
import fathom.viewer.ui.mind.TeamTopic;
import fathom.viewer.ui.mind.Topic;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import fathom.viewer.ui.sheet.Sheet;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.layout.BorderPane;

/** Shows one topic of the focused dragon's turn. What belongs to another turn is dimmed and marked as pending. */
final class MindView extends BorderPane {
    private final GameModel game;
    private final MindModel mind;
    private final Services services;
    private final ExplainerBar bar;
    private final Sheet sheet;
    private final KnowledgeChart chart = new KnowledgeChart();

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
        if (insight != null) {
            List<Entry> entries = preamble(insight, moment, topic instanceof MovesTopic);
            entries.addAll(topic.entries(insight));
            sheet.show(entries, palette);
        } else if (failure != null) {
            sheet.show(List.of(new Entry.Note(failure, Entry.Tone.ALARM)), palette);
        } else if (!pending) {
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
        Mismatch mismatch = explanation.firstMismatch();
        if (mismatch != null) {
            Fact.Span when = new Fact.Span(
                    "round " + mismatch.round(), Link.dragonAt(insight.dragon(), timeline.turnStart(mismatch.turn())));
            entries.add(Fact.of("Differs", "first in ", when, detailed ? ": " + mismatch.what() : ""));
        }
        if (explanation.failure() != null) {
            entries.add(new Entry.Note("The bot failed: " + explanation.failure(), Entry.Tone.ALARM));
            explanation.stack().stream().skip(1).map(Entry::muted).forEach(entries::add);
        }
        explanation.caveats().forEach(caveat -> entries.add(Fact.of("Caveat", caveat)));
        return entries;
    }
}
