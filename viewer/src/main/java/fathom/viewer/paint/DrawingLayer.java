package fathom.viewer.paint;

import fathom.engine.api.Direction;
import fathom.engine.api.Output;
import fathom.engine.api.Torus;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Explanation;

/** What bots drew and indicated, and the dragons' ids. */
final class DrawingLayer implements Layer {
    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        String[] indicators = new String[frame.board().nextId()];
        for (Frame.Speaker speaker : frame.speakers()) {
            for (Output.Drawing drawing : speaker.report().drawings()) {
                if (frame.has(drawing.dot() ? Overlay.DOT : Overlay.LINE)) {
                    draw(surface, drawing, speaker.faint());
                }
            }
            if (frame.has(Overlay.INDICATOR) && speaker.report().indicator() != Timeline.NONE) {
                indicators[speaker.figure().id()] =
                        frame.timeline().events().text(speaker.report().indicator());
            }
        }
        paintRerun(frame, surface, indicators);
        for (Figure figure : frame.visible()) {
            boolean focused = figure.id() == frame.focus();
            boolean attended = focused || frame.pointed().contains(new Subject.Dragon(figure.id()));
            String id = attended
                            || (surface.shows(Surface.NUMBERS)
                                    && frame.thoughts().roster() == null)
                    ? "#" + figure.id() + " "
                    : "";
            String text = (id + (indicators[figure.id()] == null ? "" : indicators[figure.id()])).strip();
            if (!text.isEmpty()) {
                Figure.Spot head = figure.headSpot(frame.timeline().map().terrain());
                int colour = surface.palette().team(figure.team());
                labels.add(text, head.x(), head.y(), colour, attended ? Labels.Rank.FOCUS : Labels.Rank.OTHER);
            }
        }
    }

    /** What a re-run draws and indicates stands in for what the game was played without. */
    private static void paintRerun(Frame frame, Surface surface, String[] indicators) {
        Explanation rerun = frame.thoughts().explanation();
        if (rerun == null || rerun.hosting() == null) {
            return;
        }
        boolean drawn = frame.speakers().stream()
                .anyMatch(speaker -> speaker.figure().id() == rerun.dragon()
                        && !speaker.report().drawings().isEmpty());
        for (Output.Drawing drawing : rerun.drawings()) {
            if (!drawn && frame.has(drawing.dot() ? Overlay.DOT : Overlay.LINE)) {
                draw(surface, drawing, false);
            }
        }
        if (frame.has(Overlay.INDICATOR) && rerun.dragon() < indicators.length && indicators[rerun.dragon()] == null) {
            indicators[rerun.dragon()] = rerun.indicator();
        }
    }

    private static void draw(Surface surface, Output.Drawing drawing, boolean faint) {
        Torus torus = surface.torus();
        int from = torus.tile(drawing.fromX(), drawing.fromY());
        double x = surface.centreX(from);
        double y = surface.centreY(from);
        int colour = Palette.faded(drawing.rgb(), faint ? 0.55 : 1);
        // A bot picks its colours without knowing the theme, so the focused dragon's are edged to stay visible.
        int edging = Palette.faded(surface.palette().text(), 0.55);
        if (drawing.dot()) {
            int side = surface.share(0.46);
            if (!faint) {
                surface.mark(Glyph.DISC, x, y, side + 2 * surface.pixels(1), Direction.E, edging);
            }
            surface.mark(Glyph.DISC, x, y, side, Direction.E, colour);
            return;
        }
        int to = torus.tile(drawing.toX(), drawing.toY());
        double toX = x + torus.dx(from, to);
        double toY = y + torus.dy(from, to);
        double thickness = Math.max(surface.pixels(1), surface.camera().scale() * (faint ? 0.06 : 0.1));
        if (!faint) {
            surface.line(x, y, toX, toY, thickness + surface.pixels(1), edging);
        }
        surface.line(x, y, toX, toY, thickness, colour);
    }
}
