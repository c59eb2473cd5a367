package fathom.viewer.paint;

import fathom.engine.api.Edge;
import fathom.engine.api.Torus;
import fathom.engine.map.Terrain;

/** The grid, the seam where the board wraps, kelp and portals. */
final class TerrainLayer implements Layer {
    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        paintGrid(surface);
        if (frame.hidesTruth()) {
            return;
        }
        Terrain terrain = frame.timeline().map().terrain();
        int thickness =
                Math.max(surface.pixels(1.5), (int) Math.round(surface.camera().scale() * 0.14));
        for (int slot = 0; slot < terrain.slots(); slot++) {
            int edge = terrain.edge(slot);
            if (edge == Edge.KELP) {
                edge(surface, slot, thickness, thickness, surface.palette().kelp());
            } else if (Edge.isPortal(edge)) {
                int strand = Math.max(surface.pixels(1), 2 * thickness / 3);
                edge(surface, slot, 3 * strand, 0, surface.palette().portal());
                edge(surface, slot, strand, 0, surface.palette().water());
            }
        }
    }

    /** Where the middle of an edge is. */
    static double middleX(Torus torus, int slot) {
        return torus.x(slot / 2) + (slot % 2 == 0 ? 0.5 : 0);
    }

    static double middleY(Torus torus, int slot) {
        return torus.y(slot / 2) + (slot % 2 == 0 ? 0 : 0.5);
    }

    /** @param extra pixels added to the length, which closes the corners between edges */
    static void edge(Surface surface, int slot, int thickness, int extra, int colour) {
        double x = middleX(surface.torus(), slot);
        double y = middleY(surface.torus(), slot);
        double reach = 0.5 + extra / 2.0 / surface.camera().scale();
        double dx = slot % 2 == 0 ? reach : 0;
        double dy = slot % 2 == 0 ? 0 : reach;
        surface.bar(x - dx, y - dy, x + dx, y + dy, thickness, colour);
    }

    private static void paintGrid(Surface surface) {
        Torus torus = surface.torus();
        int hairline = surface.pixels(1);
        int seam = Palette.faded(surface.palette().bed(), 0.8);
        boolean grid = surface.shows(Surface.DETAILS);
        for (int x = 0; x < torus.width(); x++) {
            if (grid && x > 0) {
                surface.bar(x, 0, x, torus.height(), hairline, surface.palette().grid());
            }
            surface.bar(x + 0.25, 0, x + 0.75, 0, hairline, seam);
        }
        for (int y = 0; y < torus.height(); y++) {
            if (grid && y > 0) {
                surface.bar(0, y, torus.width(), y, hairline, surface.palette().grid());
            }
            surface.bar(0, y + 0.25, 0, y + 0.75, hairline, seam);
        }
    }
}
