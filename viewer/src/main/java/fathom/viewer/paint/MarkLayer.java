package fathom.viewer.paint;

import fathom.engine.api.trace.Item;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Stage;
import fathom.engine.api.trace.Value;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Items;
import java.util.List;
import java.util.stream.Collectors;

/** The tiles, paths and arrows that a bot marked. A name always gets the same colour. */
final class MarkLayer implements Layer {
    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        Explanation explanation = frame.thoughts().explanation();
        if (explanation == null) {
            return;
        }
        for (Stage stage : explanation.stages()) {
            for (Item item : stage.items()) {
                if (item instanceof Mark mark
                        && Thoughts.shows(
                                mark, stage, frame.overlays(), frame.thoughts().lens())) {
                    draw(frame, surface, labels, mark);
                }
            }
        }
    }

    private static void draw(Frame frame, Surface surface, Labels labels, Mark mark) {
        List<Integer> tiles = mark.tiles().stream().filter(surface::isTile).toList();
        if (tiles.isEmpty()) {
            return;
        }
        int colour = surface.palette().category(mark.name());
        int last = tiles.get(tiles.size() - 1);
        Arrows arrows = Arrows.of(surface, frame, 0.06, Palette.faded(colour, 0.85));
        switch (mark.shape()) {
            case TILES ->
                tiles.forEach(tile -> surface.mark(
                        Glyph.FRAME, tile, surface.share(0.92), Palette.faded(colour, tiles.size() > 4 ? 0.45 : 1)));
            case PATH -> arrows.through(tiles);
            case ARROW -> {
                arrows.straight(tiles.get(0), last);
                surface.mark(Glyph.RING, last, surface.share(0.6), colour);
            }
        }
        labels.legend().add(mark.shape() == Mark.Shape.TILES ? Glyph.FRAME : Glyph.RING, colour, mark.name());
        if (surface.shows(Surface.NUMBERS) && (tiles.size() == 1 || mark.shape() != Mark.Shape.TILES)) {
            // The values say more in less room than the label does, and the inspector has both.
            String values = mark.values().stream()
                    .limit(2)
                    .map(value -> (value instanceof Value.Word ? "" : value.name() + " ") + Items.text(value))
                    .collect(Collectors.joining(", "));
            labels.add(
                    values.isEmpty() || mark.shape() != Mark.Shape.TILES ? mark.label() : values,
                    surface.centreX(last),
                    surface.centreY(last),
                    colour,
                    Labels.Rank.MARK);
        }
    }
}
