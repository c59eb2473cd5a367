package fathom.viewer.paint;

/** Dims the wrapped copy around the board, and numbers the rows and columns. */
final class MarginLayer implements Layer {
    private static final int[] SPACINGS = {1, 2, 5, 10, 20, 50};
    private static final int LEAST_GAP = 30;

    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        Camera camera = surface.camera();
        Box shown = camera.shown();
        Box bright = camera.bright().within(shown);
        surface.raster().surround(bright, shown, Palette.faded(surface.palette().panel(), 0.78));

        int spacing = spacing(camera);
        int band = surface.pixels(9);
        int rulerY = Math.max(shown.top() + band, bright.top() - band);
        int rulerX = Math.max(shown.left() + band + 2, bright.left() - band - 2);
        int backing = Palette.faded(surface.palette().panel(), 0.8);
        surface.raster().fill(bright.left(), bright.top(), bright.right(), rulerY + band, backing);
        surface.raster().fill(bright.left(), rulerY + band, rulerX + band + 2, bright.bottom(), backing);
        surface.font(surface.pixels(10), false);
        int ink = Raster.blend(surface.palette().bed(), surface.palette().text(), 90);
        for (int x = 0; x < surface.torus().width(); x += spacing) {
            int at = surface.pixelX(x + 0.5);
            if (at > rulerX + band && at < shown.right()) {
                surface.textAt(Integer.toString(x), at, rulerY, ink);
            }
        }
        for (int y = 0; y < surface.torus().height(); y += spacing) {
            int at = surface.pixelY(y + 0.5);
            if (at > rulerY + band && at < shown.bottom()) {
                surface.textAt(Integer.toString(y), rulerX, at, ink);
            }
        }
    }

    private static int spacing(Camera camera) {
        for (int spacing : SPACINGS) {
            if (spacing * camera.tileSize() >= LEAST_GAP) {
                return spacing;
            }
        }
        return SPACINGS[SPACINGS.length - 1];
    }
}
