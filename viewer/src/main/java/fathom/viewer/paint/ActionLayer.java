package fathom.viewer.paint;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Caption;
import org.jspecify.annotations.Nullable;

/**
 * The action that is about to be played.
 *
 * @param madeUp it draws only one that is being made up, which belongs on top; otherwise only the record's
 */
record ActionLayer(boolean madeUp) implements Layer {
    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        Sketch made = frame.thoughts().lens().sketch();
        int mover = Caption.nextMover(frame.timeline(), frame.position().moment());
        if (mover != Board.NOBODY && madeUp == (made != null && !made.midThought())) {
            upcoming(frame, surface, frame.board().dragon(mover), made);
        }
    }

    private static void upcoming(Frame frame, Surface surface, Dragon mover, @Nullable Sketch made) {
        Timeline timeline = frame.timeline();
        int turn = timeline.turnsBefore(frame.position().moment());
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
