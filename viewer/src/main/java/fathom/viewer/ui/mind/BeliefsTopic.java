package fathom.viewer.ui.mind;

import fathom.engine.api.Torus;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Item;
import fathom.engine.api.trace.Layer;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Stage;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.analysis.mind.Judged;
import fathom.viewer.analysis.mind.Provenance;
import fathom.viewer.analysis.mind.Verdict;
import fathom.viewer.analysis.mind.WorldModel;
import fathom.viewer.paint.Lens;
import fathom.viewer.paint.Overlay;
import fathom.viewer.paint.Subject;
import fathom.viewer.paint.Thoughts;
import fathom.viewer.ui.common.Query;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A dragon's world model: how to look at it, where it is off, and where the beliefs on the pinned tile came from. */
public final class BeliefsTopic implements Topic {
    private static final int MOST_ERRORS = 8;
    private static final int NEARBY = 8;

    private record TileKey(Teller teller, int turn, int tile) {}

    private final GameModel game;
    private final MindModel mind;
    private final Query<TileKey, List<Provenance>> origins;

    public BeliefsTopic(GameModel game, MindModel mind, Workers workers) {
        this.game = game;
        this.mind = mind;
        origins = new Query<>(workers, mind.changed()::fire);
    }

    static Fact describe(Mark mark, Torus torus) {
        String values = mark.values().stream()
                .map(value -> ", " + value.name() + " " + Items.text(value))
                .collect(Collectors.joining());
        int last = mark.tiles().isEmpty() ? -1 : mark.tiles().get(mark.tiles().size() - 1);
        return Fact.of(
                mark.name(),
                mark.label() + values + " ",
                last >= 0 && last < torus.tiles() ? Fact.tile(torus, last) : "");
    }

    @Override
    public Set<Overlay> overlays() {
        return Set.of(Overlay.DIFFERENCE);
    }

    @Override
    public void leave() {
        mind.look(lens -> Lens.PLAIN);
    }

    @Override
    public boolean isWorking() {
        return origins.isWorking();
    }

    @Override
    public List<Entry> entries(Insight insight) {
        Explanation explanation = insight.explanation();
        if (explanation == null) {
            return List.of(Entry.muted("Choose a bot above to see what it believes."));
        }
        List<Entry> entries = new ArrayList<>();
        entries.add(new Entry.Chips(List.of(
                new Entry.Chip(
                        "Truth",
                        Overlay.WORLDS.stream().noneMatch(game.overlays()::contains),
                        () -> Overlay.WORLDS.forEach(game::hide)),
                Switches.overlay(game, Overlay.VIEW, "Its view"),
                Switches.overlay(game, Overlay.BELIEFS, "Its beliefs"),
                Switches.overlay(game, Overlay.DIFFERENCE, "Difference"))));
        WorldModel world = insight.world();
        if (world != null && world.beliefs().isEmpty()) {
            entries.add(Entry.muted("Its trace has no beliefs on this turn."));
        } else if (world != null) {
            game.pinnedTile()
                    .ifPresentOrElse(
                            tile -> pinned(explanation, world, tile, entries),
                            () -> entries.add(Entry.muted("Click a tile to see where its beliefs came from.")));
            unseen(insight, world, entries);
            errors(insight, world, entries);
        }
        switches(explanation, entries);
        return entries;
    }

    private void pinned(Explanation explanation, WorldModel world, int tile, List<Entry> entries) {
        Timeline timeline = game.timeline();
        List<Judged> here = world.at(tile);
        entries.add(new Entry.Heading("At " + timeline.map().torus().name(tile)));
        Teller teller = mind.teller(mind.team());
        TileKey key = new TileKey(teller, explanation.turn(), tile);
        origins.ask(
                key,
                () -> here.stream()
                        .map(judged -> teller.explainer().provenance(timeline, key.turn(), judged.belief()))
                        .toList());
        List<Provenance> found = origins.answer(key);
        for (int i = 0; i < here.size(); i++) {
            entries.add(Fact.of(here.get(i).verdict().word(), world.describe(here.get(i))));
            if (found != null && i < found.size()) {
                chain(found.get(i), entries);
            }
        }
        if (here.isEmpty() || found == null) {
            entries.add(Entry.muted(here.isEmpty() ? "It believes nothing about this tile." : Switches.PENDING));
        }
        for (Layer layer : explanation.all(Layer.class)) {
            if (tile < layer.tiles() && !Float.isNaN(layer.at(tile))) {
                entries.add(Fact.of(layer.name(), Items.text(layer.at(tile))));
            }
        }
        explanation.all(Mark.class).stream()
                .filter(mark -> mark.tiles().contains(tile))
                .forEach(mark -> entries.add(describe(mark, timeline.map().torus())));
    }

    private static void chain(Provenance origin, List<Entry> entries) {
        origin.links()
                .forEach(link -> entries.add(
                        Fact.of("", "← ", new Fact.Span(link.words(), Link.dragonAt(link.dragon(), link.moment())))));
        if (origin.broken() != null) {
            entries.add(Fact.of("", "← " + origin.broken()));
        }
    }

    // What a dragon did not know is not among its beliefs, and is often what killed it.
    private void unseen(Insight insight, WorldModel world, List<Entry> entries) {
        Board board =
                game.timeline().at(game.timeline().turnStart(insight.turn())).board();
        Torus torus = board.map().torus();
        Set<Integer> placed = world.beliefs().stream()
                .filter(judged -> judged.verdict() == Verdict.RIGHT && judged.belief() instanceof Belief.Head)
                .map(judged -> ((Belief.Head) judged.belief()).dragon())
                .collect(Collectors.toSet());
        List<Dragon> missed = board.dragons().stream()
                .filter(other -> other.team() != board.dragon(insight.dragon()).team() && !placed.contains(other.id()))
                .filter(other -> distance(torus, insight.head(), other.head()) <= NEARBY)
                .sorted(Comparator.comparingInt(other -> distance(torus, insight.head(), other.head())))
                .limit(MOST_ERRORS)
                .toList();
        if (!missed.isEmpty()) {
            entries.add(new Entry.Heading("Enemy heads nearby that it had not placed"));
        }
        for (Dragon other : missed) {
            entries.add(Fact.of(
                    "", Fact.dragon(other.id()), " at ", Fact.tile(torus, other.head()), ", length " + other.length()));
        }
    }

    private void errors(Insight insight, WorldModel world, List<Entry> entries) {
        Torus torus = game.timeline().map().torus();
        String unknown =
                world.count(Verdict.UNKNOWN) == 0 ? "" : ", " + world.count(Verdict.UNKNOWN) + " not in the file";
        entries.add(new Entry.Heading(world.count(Verdict.RIGHT) + " right, " + world.count(Verdict.STALE) + " stale, "
                + world.count(Verdict.WRONG) + " wrong" + unknown));
        world.beliefs().stream()
                .filter(judged -> judged.tile() != Judged.NOWHERE
                        && (judged.verdict() == Verdict.STALE || judged.verdict() == Verdict.WRONG))
                .sorted(Comparator.comparingInt(judged -> distance(torus, insight.head(), judged.tile())))
                .limit(MOST_ERRORS)
                .forEach(judged -> entries.add(Fact.of(
                        judged.verdict().word(),
                        new Fact.Span(world.describe(judged), Link.to(new Subject.Tile(judged.tile()))))));
    }

    private void switches(Explanation explanation, List<Entry> entries) {
        List<Entry.Chip> layers = new ArrayList<>(List.of(Switches.layer(mind, Lens.AGE)));
        explanation.all(Layer.class).stream()
                .map(Layer::name)
                .distinct()
                .forEach(name -> layers.add(Switches.layer(mind, name)));
        entries.add(new Entry.Heading("Tint by"));
        entries.add(new Entry.Chips(layers));
        Map<String, Entry.Chip> marks = new LinkedHashMap<>();
        for (Stage stage : explanation.stages()) {
            for (Item item : stage.items()) {
                if (item instanceof Mark mark) {
                    boolean on = Thoughts.shows(mark, stage, game.overlays(), mind.lens());
                    marks.putIfAbsent(
                            mark.name(),
                            new Entry.Chip(mark.name(), on, () -> mind.look(lens -> lens.withMark(mark.name(), !on))));
                }
            }
        }
        if (!marks.isEmpty()) {
            entries.add(new Entry.Heading("Marks"));
            entries.add(new Entry.Chips(List.copyOf(marks.values())));
        }
    }

    private static int distance(Torus torus, int from, int to) {
        return Math.abs(torus.dx(from, to)) + Math.abs(torus.dy(from, to));
    }
}
