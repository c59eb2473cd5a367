package fathom.viewer.ui.mind;

import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Item;
import fathom.engine.api.trace.Stage;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.analysis.mind.WhyNot;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.common.Query;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the bot weighed: each choice's candidates, two of them term by term, and why not the pinned tile. */
public final class MovesTopic implements Topic {
    private record TileKey(String bot, int turn, int tile) {}

    private final GameModel game;
    private final Query<TileKey, Optional<WhyNot>> whyNots;
    private final ChoiceRows choices;

    public MovesTopic(GameModel game, MindModel mind, Workers workers) {
        this.game = game;
        choices = new ChoiceRows(mind);
        whyNots = new Query<>(workers, mind.changed()::fire);
    }

    @Override
    public Set<Overlay> overlays() {
        return Set.of(Overlay.MOVES, Overlay.TIERS);
    }

    @Override
    public boolean isWorking() {
        return whyNots.isWorking();
    }

    @Override
    public List<Entry> entries(Insight insight) {
        Explanation explanation = insight.explanation();
        if (explanation == null) {
            return List.of(Entry.muted("Choose a bot above to see how it scores this turn."));
        }
        List<Entry> entries = new ArrayList<>();
        String stage = explanation
                .decidingStage()
                .map(deciding -> ", set by " + deciding.name())
                .orElse("");
        entries.add(Fact.of("Chooses", explanation.chosen().action() + stage));
        entries.add(Fact.of(
                "Played",
                explanation.played().action() + ", " + explanation.agreement().words()));
        game.pinnedTile().ifPresent(tile -> whyNot(explanation, tile, entries));
        List<Stage> stages = explanation.stages();
        // The last choice is the one that stood, so it comes first.
        for (int i = stages.size() - 1; i >= 0; i--) {
            for (Item item : stages.get(i).items()) {
                if (item instanceof Choice choice) {
                    choices.add(stages.get(i), choice, entries);
                }
            }
        }
        if (explanation.all(Choice.class).isEmpty()) {
            entries.add(Entry.muted("Its trace has no candidates on this turn."));
        }
        entries.add(new Entry.Heading("Values"));
        explanation.values().forEach((name, value) -> entries.add(Fact.of(name, Items.text(value))));

        return entries;
    }

    private void whyNot(Explanation explanation, int tile, List<Entry> entries) {
        Timeline timeline = game.timeline();
        TileKey key = new TileKey(explanation.bot(), explanation.turn(), tile);
        whyNots.ask(key, () -> WhyNot.ofTile(timeline, explanation, tile));
        Optional<WhyNot> answer = whyNots.answer(key);
        entries.add(new Entry.Heading("Why not " + timeline.map().torus().name(tile) + "?"));
        if (answer == null || answer.isEmpty()) {
            entries.add(Entry.muted(answer == null ? Switches.PENDING : "No action of this dragon reaches that tile."));
            return;
        }
        WhyNot why = answer.get();
        entries.add(new Entry.Note(why.words(), Entry.Tone.PLAIN));
        entries.add(new Entry.Note(why.truth(), why.isFatal() ? Entry.Tone.ALARM : Entry.Tone.MUTED));
        if (why.comparison() != null) {
            ChoiceRows.compare(why.comparison(), entries);
        }
    }
}
