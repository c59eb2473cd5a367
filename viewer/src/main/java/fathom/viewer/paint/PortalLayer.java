package fathom.viewer.paint;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Torus;
import fathom.engine.map.Terrain;

/** The pair number on both ends of each portal, and a line between the ends of one that is pointed at. */
final class PortalLayer implements Layer {
    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        Terrain terrain = frame.timeline().map().terrain();
        for (Subject subject : frame.pointed()) {
            if (subject instanceof Subject.Portal portal) {
                join(surface, terrain, portal.slot());
            }
        }
        if (!surface.shows(Surface.DETAILS) || frame.hidesTruth()) {
            return;
        }
        int side = Math.max(surface.pixels(12), (int) (surface.camera().scale() * 0.44));
        surface.font((int) (side * 0.68), true);
        for (int slot = 0; slot < terrain.slots(); slot++) {

            if (Edge.isPortal(terrain.edge(slot)) && !isCrowded(frame, slot)) {
                double x = TerrainLayer.middleX(surface.torus(), slot);
                double y = TerrainLayer.middleY(surface.torus(), slot);
                surface.mark(
                        Glyph.DISC, x, y, side, Direction.E, surface.palette().portal());
                surface.text(
                        Integer.toString(terrain.edge(slot)),
                        x,
                        y,
                        surface.palette().water());
            }
        }
    }

    // The number would hide a head, or the chevrons of a body that is passing through.
    private static boolean isCrowded(Frame frame, int slot) {
        int across = frame.timeline().map().torus().neighbour(slot / 2, slot % 2 == 0 ? Direction.N : Direction.W);
        return frame.board().isOccupied(slot / 2) || frame.board().isOccupied(across);
    }

    static void join(Surface surface, Terrain terrain, int slot) {
        int partner = terrain.partner(slot);
        if (partner == Terrain.BLOCKED) {
            return;
        }
        Torus torus = surface.torus();
        double x = TerrainLayer.middleX(torus, slot);
        double y = TerrainLayer.middleY(torus, slot);
        int colour = surface.palette().portal();
        double toX = x + torus.dx(slot / 2, partner / 2);
        double toY = y + torus.dy(slot / 2, partner / 2);
        surface.line(x, y, toX, toY, surface.pixels(1.5), Palette.faded(colour, 0.75));
        for (int end : new int[] {slot, partner}) {
            TerrainLayer.edge(surface, end, Math.max(surface.pixels(4), surface.share(0.3)), 0, colour);
        }
    }
}
