package fathom.viewer.paint;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Caption;

/** Marks the focused dragon, the tile that is pointed at, and the action that is about to be played. */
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
        int mover = Caption.nextMover(frame.timeline(), frame.position().moment());
        if (mover != Board.NOBODY) {
            upcoming(frame, surface, frame.board().dragon(mover));
        }
    }

    private static void upcoming(Frame frame, Surface surface, Dragon mover) {
        Timeline timeline = frame.timeline();
        int turn = timeline.turnsBefore(frame.position().moment());
        Sketch made = frame.thoughts().lens().sketch();
        Sketch sketch = made != null ? made : Sketch.recorded(timeline, turn);
        Action action = sketch.action();
        if (action == null) {
            return;
        }
        Palette palette = surface.palette();
        int colour = sketch.fatal() ? palette.danger() : made != null ? palette.caution() : palette.text();
        if (action instanceof Action.Move move) {
            int end = Arrows.of(surface, frame, 0.12, colour)
                    .move(mover.head(), move, Math.min(move.steps(), sketch.steps()));
            if (made != null && made.fatal()) {
                surface.mark(Glyph.CROSS, end, surface.share(0.8), colour);
            }
        } else if (action instanceof Action.Split split && !sketch.fatal()) {
            int kept = mover.length() - split.segments();
            if (kept > 0 && kept < mover.length()) {
                int tile = mover.segment(kept);
                Direction cut = timeline.map().terrain().link(tile, mover.segment(kept - 1));
                TerrainLayer.edge(surface, Terrain.slot(surface.torus(), tile, cut), surface.pixels(3), 0, colour);
            }
        } else {
            surface.mark(Glyph.CROSS, mover.head(), surface.share(0.8), colour);
        }
    }
}
