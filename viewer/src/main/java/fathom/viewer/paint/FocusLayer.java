package fathom.viewer.paint;

import fathom.engine.api.Direction;

/** Marks the focused dragon and the tile that is pointed at. */
final class FocusLayer implements Layer {
    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        int colour = surface.palette().text();
        for (Subject subject : frame.pointed()) {
            if (subject instanceof Subject.Tile pointed) {
                int x = surface.torus().x(pointed.tile());
                int y = surface.torus().y(pointed.tile());
                surface.outline(x, y, x + 1, y + 1, surface.pixels(1.5), colour);
            }
        }
        Figure focused = frame.figure(frame.focus());
        if (focused != null) {
            Figure.Spot head = focused.headSpot(frame.timeline().map().terrain());
            labels.keepClear(surface.around(head.x(), head.y(), 1.5));
            if (!surface.shows(Surface.DETAILS)) {
                int ring = Math.max(surface.share(2.4), surface.pixels(22));
                surface.mark(Glyph.THIN_RING, head.x(), head.y(), ring, Direction.E, colour);
            }
        }
    }
}
