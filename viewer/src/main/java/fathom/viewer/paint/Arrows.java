package fathom.viewer.paint;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.map.Terrain;
import java.util.List;

/** Paths on the board. They follow its edges, so they stop at one end of a portal and resume at the other. */
record Arrows(Surface surface, Terrain terrain, int thickness, int colour) {
    // A bot's candidate can be any length, and no board needs more.
    private static final int MOST_STEPS = 512;

    /** @param width as a share of a tile */
    static Arrows of(Surface surface, Frame frame, double width, int colour) {
        int thickness = Math.max(surface.share(width), surface.pixels(12 * width));
        return new Arrows(surface, frame.timeline().map().terrain(), thickness, colour);
    }

    /** The first steps of a move. Returns the tile on which they end. */
    int move(int head, Action.Move move, int steps) {
        int tile = head;
        int last = Math.min(steps, MOST_STEPS) - 1;
        for (int i = 0; i <= last; i++) {
            Direction way = move.step(i);
            int next = terrain.next(tile, way);
            step(tile, way, i == 0);
            if (next == Terrain.BLOCKED || i == last) {
                tip(next == Terrain.BLOCKED ? tile : next, way, next == Terrain.BLOCKED ? 0.5 : 0);
                return next == Terrain.BLOCKED ? tile : next;
            }
            tile = next;
        }
        return tile;
    }

    /** Through tiles, which a bot may believe joined when they are not. */
    void through(List<Integer> tiles) {
        for (int i = 1; i < tiles.size(); i++) {
            int from = tiles.get(i - 1);
            int to = tiles.get(i);
            if (!surface.isTile(from) || !surface.isTile(to) || from == to) {
                continue;
            }
            if (terrain.linked(from, to)) {
                step(from, terrain.link(from, to), i == 1);
                if (i == tiles.size() - 1) {
                    tip(to, terrain.link(from, to), 0);
                }
            } else {
                straight(from, to);
            }
        }
    }

    /** The short way round, whatever lies between. */
    void straight(int from, int to) {
        double x = surface.centreX(from);
        double y = surface.centreY(from);
        surface.line(x, y, x + surface.torus().dx(from, to), y + surface.torus().dy(from, to), thickness, colour);
    }

    private void step(int tile, Direction way, boolean first) {
        double x = surface.centreX(tile);
        double y = surface.centreY(tile);
        double from = first ? 0.3 : -0.5 * thickness / surface.camera().scale();
        surface.bar(
                x + from * way.dx(), y + from * way.dy(), x + 0.5 * way.dx(), y + 0.5 * way.dy(), thickness, colour);
        int next = terrain.next(tile, way);
        if (next != Terrain.BLOCKED) {
            if (Edge.isPortal(terrain.edge(tile, way))) {
                PortalLayer.join(surface, terrain, Terrain.slot(surface.torus(), tile, way));
            }
            x = surface.centreX(next);
            y = surface.centreY(next);
            surface.bar(x - 0.5 * way.dx(), y - 0.5 * way.dy(), x, y, thickness, colour);
        }
    }

    private void tip(int tile, Direction way, double ahead) {
        int side = Math.max(surface.pixels(7), Math.min(surface.share(0.5), 4 * thickness));
        surface.mark(
                Glyph.ARROW,
                surface.centreX(tile) + ahead * way.dx(),
                surface.centreY(tile) + ahead * way.dy(),
                side,
                way,
                colour);
    }
}
