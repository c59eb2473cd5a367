package fathom.viewer.paint;

import fathom.engine.api.Edge;
import fathom.engine.api.Torus;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Dragon;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The whole board in a corner, while the camera shows only a part. */
public final class Minimap {
    private static final int SIDE = 136;
    private static final int INSET = 10;

    private Minimap() {}

    /** Where it is drawn, or null if it is not. */
    public static @Nullable Box place(Camera camera, Set<Overlay> overlays) {
        if (!overlays.contains(Overlay.MINIMAP) || camera.showsWholeBoard()) {
            return null;
        }
        Torus torus = camera.torus();
        double scale = SIDE * camera.density() / Math.max(torus.width(), torus.height());
        int right = camera.width() - (int) (INSET * camera.density());
        int bottom = camera.height() - (int) (INSET * camera.density());
        return new Box(right - (int) (scale * torus.width()), bottom - (int) (scale * torus.height()), right, bottom);
    }

    static void paint(Frame frame, Surface surface) {
        Camera camera = surface.camera();
        Box place = place(camera, frame.overlays());
        if (place == null) {
            return;
        }
        Raster raster = surface.raster();
        Palette palette = surface.palette();
        Torus torus = surface.torus();
        raster.clip(place);
        raster.fill(place, palette.panel());
        Terrain terrain = frame.timeline().map().terrain();
        for (int slot = 0; slot < terrain.slots(); slot++) {
            if (terrain.edge(slot) != Edge.OPEN) {
                Box tile = tile(place, torus, slot / 2, 0);
                int right = slot % 2 == 0 ? tile.right() : tile.left() + 1;
                int bottom = slot % 2 == 0 ? tile.top() + 1 : tile.bottom();
                raster.fill(
                        tile.left(),
                        tile.top(),
                        right,
                        bottom,
                        terrain.edge(slot) == Edge.KELP ? palette.kelp() : palette.portal());
            }
        }
        for (Dragon dragon : frame.board().dragons()) {
            for (int i = 0; i < dragon.length(); i++) {
                raster.fill(tile(place, torus, dragon.segment(i), 0), palette.team(dragon.team()));
            }
            if (frame.timeline().isQueen(dragon.id()) || dragon.id() == frame.focus()) {
                int colour = dragon.id() == frame.focus() ? palette.text() : palette.queen();
                raster.outline(tile(place, torus, dragon.head(), surface.pixels(2)), surface.pixels(1), colour);
            }
        }
        double left = Camera.wrap(camera.worldX(0), torus.width());
        double top = Camera.wrap(camera.worldY(0), torus.height());
        double across = (double) camera.width() / camera.scale();
        double down = (double) camera.height() / camera.scale();
        for (int copy = 0; copy < 4; copy++) {
            double x = left - copy % 2 * torus.width();
            double y = top - (copy >> 1) * torus.height();
            Box view = area(place, torus, x, y, x + across, y + down);
            raster.fill(view, Palette.faded(palette.text(), 0.18));
            raster.outline(view, surface.pixels(1), Palette.faded(palette.text(), 0.6));
        }
        raster.outline(place, surface.pixels(1), palette.bed());
    }

    private static Box tile(Box place, Torus torus, int tile, int grown) {
        Box box = area(place, torus, torus.x(tile), torus.y(tile), torus.x(tile) + 1, torus.y(tile) + 1);
        return new Box(
                box.left() - grown,
                box.top() - grown,
                Math.max(box.right(), box.left() + 1) + grown,
                Math.max(box.bottom(), box.top() + 1) + grown);
    }

    private static Box area(Box place, Torus torus, double x0, double y0, double x1, double y1) {
        double scale = (double) place.width() / torus.width();
        return new Box(
                place.left() + (int) Math.round(x0 * scale),
                place.top() + (int) Math.round(y0 * scale),
                place.left() + (int) Math.round(x1 * scale),
                place.top() + (int) Math.round(y1 * scale));
    }
}
