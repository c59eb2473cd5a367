package fathom.viewer.paint;

import fathom.engine.api.Rules;
import fathom.engine.api.Torus;

/**
 * Which part of the torus a picture shows. One whole board around the centre is shown bright, with a dim margin of
 * wrapped copy, so panning scrolls round the torus for ever. World coordinates are in tiles, and the rest in pixels.
 *
 * @param density the screen's pixels to one layout pixel
 * @param x the world point at the picture's centre
 * @param scale pixels to a tile; a whole number, which keeps every edge crisp
 */
public record Camera(Torus torus, int width, int height, double density, double x, double y, int scale) {
    static final int MARGIN_TILES = Rules.VISION;
    private static final int LARGEST_TILE = 120;

    public static Camera fitted(Torus torus, int width, int height, double density) {
        int scale = Math.min(width / (torus.width() + 2 * MARGIN_TILES), height / (torus.height() + 2 * MARGIN_TILES));
        return new Camera(torus, width, height, density, torus.width() / 2.0, torus.height() / 2.0, Math.max(1, scale));
    }

    /** A picture just large enough for the board and its margin. */
    public static Camera whole(Torus torus, int scale) {
        return fitted(
                torus, scale * (torus.width() + 2 * MARGIN_TILES), scale * (torus.height() + 2 * MARGIN_TILES), 1);
    }

    public Camera resized(int newWidth, int newHeight, double newDensity) {
        int newScale = Math.max(1, (int) Math.round(scale * newDensity / density));
        return new Camera(torus, newWidth, newHeight, newDensity, x, y, newScale);
    }

    public Camera centredOn(double worldX, double worldY) {
        return new Camera(
                torus, width, height, density, wrap(worldX, torus.width()), wrap(worldY, torus.height()), scale);
    }

    public Camera withTileSize(double size) {
        int next = (int) Math.max(1, Math.round(Math.min(size, LARGEST_TILE) * density));
        return new Camera(torus, width, height, density, x, y, next);
    }

    /** Drags the board by so many pixels. */
    public Camera panned(double dx, double dy) {
        return centredOn(x - dx / scale, y - dy / scale);
    }

    /** Zooms, keeping the world point under a pixel where it is. It goes no further out than the fitted board. */
    public Camera zoomed(double factor, double pixelX, double pixelY) {
        int least = fitted(torus, width, height, density).scale;
        int wanted = (int) (factor > 1 ? Math.ceil(scale * factor) : Math.floor(scale * factor));
        int next = Math.max(least, Math.min(wanted, (int) (LARGEST_TILE * density)));
        return new Camera(torus, width, height, density, x, y, next)
                .centredOn(
                        worldX(pixelX) - (pixelX - width / 2.0) / next,
                        worldY(pixelY) - (pixelY - height / 2.0) / next);
    }

    /** Not wrapped, so it can lie off the board. */
    public double worldX(double pixelX) {
        return (pixelX - originX()) / scale;
    }

    public double worldY(double pixelY) {
        return (pixelY - originY()) / scale;
    }

    /** A tile's side as the eye has it, which decides how much detail is drawn. */
    public double tileSize() {
        return scale / density;
    }

    public boolean showsWholeBoard() {
        return scale * torus.width() <= width && scale * torus.height() <= height;
    }

    /** The pixels that show the board and its margin. */
    public Box shown() {
        return around(MARGIN_TILES).within(new Box(0, 0, width, height));
    }

    /** The pixels of exactly one board around the centre, which may overflow the picture. */
    Box bright() {
        return around(0);
    }

    int originX() {
        return (int) Math.round(width / 2.0 - x * scale);
    }

    int originY() {
        return (int) Math.round(height / 2.0 - y * scale);
    }

    private Box around(int margin) {
        int across = (torus.width() + 2 * margin) * scale;
        int down = (torus.height() + 2 * margin) * scale;
        int left = (int) Math.round((width - across) / 2.0);
        int top = (int) Math.round((height - down) / 2.0);
        return new Box(left, top, left + across, top + down);
    }

    static double wrap(double value, int side) {
        return value - side * Math.floor(value / side);
    }
}
