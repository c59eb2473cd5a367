package fathom.viewer.paint;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Team;
import fathom.engine.map.Terrain;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;

/** Dragons, and a cross where one has just died. Team A has a round head; team B a pointed one and a stripe. */
final class DragonLayer implements Layer {
    private static final double BODY = 0.6;
    private static final double TAPER_TILES = 1;
    private static final double TAIL_TIP = 0.5;
    private static final int SMALLEST_FACE = 11;

    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        Terrain terrain = frame.timeline().map().terrain();
        Palette palette = surface.palette();
        int thickness = surface.share(BODY);
        for (Figure figure : frame.visible()) {
            int colour = palette.team(figure.team());
            boolean focused = figure.id() == frame.focus();
            if (focused || surface.shows(Surface.DETAILS)) {
                int casing = thickness + 2 * surface.pixels(surface.shows(Surface.NUMBERS) ? 2 : 1);
                stroke(surface, terrain, figure, casing, true, focused ? palette.text() : palette.water());
            }
            stroke(surface, terrain, figure, thickness, true, colour);
            if (surface.shows(Surface.DETAILS)) {
                int shade = Raster.blend(colour, palette.water(), 120);
                if (figure.team() == Team.B) {
                    stroke(surface, terrain, figure, surface.share(0.1), false, shade);
                }
                notches(surface, terrain, figure, shade);
            }
        }
        for (Figure figure : frame.visible()) {
            head(surface, figure, figure.headSpot(terrain), frame.timeline().isQueen(figure.id()));
        }
        crosses(frame, surface);
    }

    private static void stroke(
            Surface surface, Terrain terrain, Figure figure, int thickness, boolean tapers, int colour) {
        double taperFrom = surface.shows(Surface.SHAPES) && tapers ? figure.tail() - TAPER_TILES : figure.tail();
        for (int index = (int) Math.round(figure.head()); index <= Math.round(figure.tail()); index++) {
            if (index >= figure.head() && index <= taperFrom) {
                surface.mark(Glyph.DISC, figure.trail()[index], thickness, colour);
            }
            for (double half = index - 0.5; half <= index; half += 0.5) {
                double from = Math.max(half, figure.head());
                double to = Math.min(half + 0.5, figure.tail());
                if (from < Math.min(to, taperFrom)) {
                    Figure.Spot front = figure.spot(terrain, index, from);
                    Figure.Spot back = figure.spot(terrain, index, Math.min(to, taperFrom));
                    surface.bar(front.x(), front.y(), back.x(), back.y(), thickness, colour);
                }
                if (Math.max(from, taperFrom) < to) {
                    taper(surface, terrain, figure, index, Math.max(from, taperFrom), to, thickness, colour);
                }
            }
        }
    }

    private static void taper(
            Surface surface, Terrain terrain, Figure figure, int index, double from, double to, int full, int colour) {
        double loss = surface.share(BODY) * (1 - TAIL_TIP) / TAPER_TILES;
        double start = figure.tail() - TAPER_TILES;
        Figure.Spot front = figure.spot(terrain, index, from);
        Figure.Spot back = figure.spot(terrain, index, to);
        surface.taper(
                front.x(),
                front.y(),
                full - loss * (from - start),
                back.x(),
                back.y(),
                full - loss * (to - start),
                colour);
    }

    // A notch between each two segments slides with the body; where a portal cuts the body, chevrons point through.
    private static void notches(Surface surface, Terrain terrain, Figure figure, int colour) {
        for (double distance = figure.head() + 0.5; distance < figure.tail(); distance++) {
            Figure.Spot spot = figure.spot(terrain, (int) Math.round(distance), distance);
            double reach = distance > figure.tail() - TAPER_TILES ? 0.2 : BODY / 2;
            double dx = reach * spot.heading().dy();
            double dy = reach * spot.heading().dx();
            surface.bar(spot.x() - dx, spot.y() - dy, spot.x() + dx, spot.y() + dy, surface.pixels(1), colour);
        }
        for (int index = (int) Math.ceil(figure.head() + 0.5); index - 0.5 < figure.tail(); index++) {
            int behind = figure.trail()[index];
            Direction heading = terrain.link(behind, figure.trail()[index - 1]);
            if (Edge.isPortal(terrain.edge(behind, heading))) {
                chevron(surface, figure.spot(terrain, index, index - 0.25));
                chevron(surface, figure.spot(terrain, index - 1, index - 0.75));
            }
        }
    }

    private static void chevron(Surface surface, Figure.Spot spot) {
        surface.mark(
                Glyph.CHEVRON,
                spot.x(),
                spot.y(),
                surface.share(0.4),
                spot.heading(),
                surface.palette().water());
    }

    private static void head(Surface surface, Figure figure, Figure.Spot at, boolean queen) {
        Palette palette = surface.palette();
        boolean round = figure.team() == Team.A;
        int side = surface.share(round ? 0.84 : 1.04);
        if (queen) {
            int ring = Math.max(surface.share(1.36), surface.share(1) + 2 * surface.pixels(3));
            surface.mark(Glyph.RING, at.x(), at.y(), ring, Direction.E, palette.queen());
        }
        Glyph shape = round ? Glyph.DISC : Glyph.POINTED_HEAD;
        surface.mark(shape, at.x(), at.y(), side, at.heading(), palette.team(figure.team()));
        if (side >= SMALLEST_FACE) {
            double back = round ? 0 : 0.1;
            double x = at.x() - back * at.heading().dx();
            double y = at.y() - back * at.heading().dy();
            surface.mark(Glyph.EYES, x, y, surface.share(0.9), at.heading(), palette.water());
        }
    }

    private static void crosses(Frame frame, Surface surface) {
        Timeline timeline = frame.timeline();
        int moment = frame.position().moment();
        int round = timeline.roundAt(moment);
        if (round < 0 || frame.hidesTruth()) {
            return;
        }
        // A cross lasts for one round: until the same point of the next.
        int since = timeline.roundStart(round);
        if (round > 0 && moment < timeline.roundEnd(round)) {
            since = Math.min(since, timeline.roundStart(round - 1) + moment - since);
        }
        for (Life life : timeline.lives()) {
            if (life.isDeadAt(moment) && (life.death() >= since || life.id() == frame.focus())) {
                double size = timeline.isQueen(life.id()) ? 1.3 : 0.8;
                surface.mark(
                        Glyph.CROSS,
                        life.lastHead(),
                        surface.share(size),
                        surface.palette().danger());
            }
        }
    }
}
