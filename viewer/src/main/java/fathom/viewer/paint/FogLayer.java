package fathom.viewer.paint;

import fathom.engine.api.Observation;
import fathom.engine.api.Rules;
import fathom.engine.api.Torus;

/** Darkens all that lies outside the focused dragon's view. */
final class FogLayer implements Layer {
    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        if (!frame.has(Overlay.VIEW) || !frame.board().isAlive(frame.focus())) {
            return;
        }
        Torus torus = surface.torus();
        int head = frame.board().dragon(frame.focus()).head();
        int left = torus.x(head) - Rules.VISION;
        int top = torus.y(head) - Rules.VISION;
        int right = left + Observation.SIDE;
        int bottom = top + Observation.SIDE;
        int fog = frame.isMidThought()
                ? surface.palette().water()
                : Palette.faded(surface.palette().fog(), 0.62);
        surface.fill(right, top, left + torus.width(), bottom, fog);
        surface.fill(left, bottom, left + torus.width(), top + torus.height(), fog);
        surface.outline(
                left,
                top,
                right,
                bottom,
                surface.pixels(1),
                Palette.faded(surface.palette().text(), 0.7));
    }
}
