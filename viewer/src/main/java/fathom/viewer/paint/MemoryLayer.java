package fathom.viewer.paint;

import fathom.engine.api.Direction;
import fathom.engine.api.trace.Source;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.WorldModel;

/** Shades each tile by how the dragon knows it: in view, remembered, mirrored, heard of, or not at all. */
final class MemoryLayer implements Layer {
    private static final double OLDEST = 60;

    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        WorldModel world = frame.thoughts().world();
        Explanation explanation = frame.thoughts().explanation();
        if (world == null || explanation == null || !(frame.has(Overlay.BELIEFS) || frame.has(Overlay.DIFFERENCE))) {
            return;
        }
        Palette palette = surface.palette();
        Memory memory = new Memory(world, surface.torus().tiles());
        int hatch = Palette.faded(palette.bed(), 0.4);
        for (int tile = 0; tile < surface.torus().tiles(); tile++) {
            Source source = memory.of(tile);
            if (source == null) {
                surface.fill(tile, Palette.faded(palette.fog(), 0.65));
                surface.mark(Glyph.HATCH, tile, surface.share(1), hatch);
            } else if (source.way() == Source.Way.SEEN) {
                int age = explanation.round() - source.round();
                if (age > 0) {
                    surface.fill(tile, Palette.faded(palette.fog(), 0.2 + 0.25 * Math.min(1, age / OLDEST)));
                }
            } else if (source.way() == Source.Way.MIRRORED) {
                secondHand(surface, tile, Glyph.DIAMOND, palette.portal());
            } else {
                secondHand(surface, tile, Glyph.CHEVRON, palette.sonar());
            }
        }
        labels.legend().add(Glyph.HATCH, palette.text(), "never seen");
        labels.legend()
                .add(Glyph.SQUARE, Raster.blend(palette.water(), palette.bed(), 110), "remembered (darker is older)");
        labels.legend().add(Glyph.DIAMOND, palette.portal(), "mirrored");
        labels.legend().add(Glyph.CHEVRON, palette.sonar(), "heard");
    }

    private static void secondHand(Surface surface, int tile, Glyph glyph, int colour) {
        surface.fill(tile, Palette.faded(colour, 0.14));
        if (surface.shows(Surface.DETAILS)) {
            surface.mark(
                    glyph,
                    surface.centreX(tile) + 0.34,
                    surface.centreY(tile) + 0.34,
                    surface.share(0.22),
                    Direction.E,
                    Palette.faded(colour, 0.7));
        }
    }
}
