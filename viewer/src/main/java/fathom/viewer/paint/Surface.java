package fathom.viewer.paint;

import fathom.engine.api.Direction;
import fathom.engine.api.Torus;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;

/**
 * Draws in world coordinates, where tile (x, y) spans x to x + 1. Every shape appears in each wrapped copy that the
 * camera shows, so no layer has to think about the torus. Thicknesses are in pixels.
 */
final class Surface {
    /** Tile sizes below which detail is dropped. */
    static final int NUMBERS = 24;

    static final int DETAILS = 14;
    static final int SHAPES = 8;

    private final Raster raster;
    private final Camera camera;
    private final Palette palette;
    private final Stamps stamps;
    private final Box shown;
    private final int scale;
    private final int originX;
    private final int originY;
    private final int periodX;
    private final int periodY;

    /** Called with how far one wrapped copy is shifted. */
    private interface Copy {
        void draw(int shiftX, int shiftY);
    }

    Surface(Raster raster, Camera camera, Palette palette, Stamps stamps) {
        this.raster = raster;
        this.camera = camera;
        this.palette = palette;
        this.stamps = stamps;
        shown = camera.shown();
        scale = camera.scale();
        originX = camera.originX();
        originY = camera.originY();
        periodX = scale * camera.torus().width();
        periodY = scale * camera.torus().height();
    }

    Raster raster() {
        return raster;
    }

    Camera camera() {
        return camera;
    }

    Torus torus() {
        return camera.torus();
    }

    Palette palette() {
        return palette;
    }

    boolean shows(int detail) {
        return camera.tileSize() >= detail;
    }

    /** A share of a tile in pixels, rounded so that it can be centred on the tile exactly. */
    int share(double fraction) {
        int size = scale - 2 * (int) Math.round(scale * (1 - fraction) / 2);
        return size > 0 ? size : 2 - scale % 2;
    }

    /** Layout pixels as the screen's. */
    int pixels(double size) {
        return Math.max(1, (int) Math.round(size * camera.density()));
    }

    double centreX(int tile) {
        return torus().x(tile) + 0.5;
    }

    double centreY(int tile) {
        return torus().y(tile) + 0.5;
    }

    /** The pixel of a world point in the bright copy. */
    int pixelX(double x) {
        int left = camera.bright().left();
        return left + Math.floorMod(atX(x, 0) - left, periodX);
    }

    int pixelY(double y) {
        int top = camera.bright().top();
        return top + Math.floorMod(atY(y, 0) - top, periodY);
    }

    /** The pixels within so many tiles of a world point, in the bright copy. */
    Box around(double x, double y, double tiles) {
        int reach = (int) (tiles * scale);
        return new Box(pixelX(x) - reach, pixelY(y) - reach, pixelX(x) + reach, pixelY(y) + reach);
    }

    void fill(double x0, double y0, double x1, double y1, int colour) {
        block(atX(x0, 0), atY(y0, 0), atX(x1, 0), atY(y1, 0), colour);
    }

    void fill(int tile, int colour) {
        fill(torus().x(tile), torus().y(tile), torus().x(tile) + 1, torus().y(tile) + 1, colour);
    }

    /** A bot's trace may name any number as a tile. */
    boolean isTile(int tile) {
        return tile >= 0 && tile < torus().tiles();
    }

    /** A glyph with its top left at a pixel. */
    void markAt(Glyph glyph, int left, int top, int side, int colour) {
        raster.stamp(stamps.of(glyph, side, Direction.E), side, left, top, colour);
    }

    /** A level or upright stroke with square ends. */
    void bar(double x0, double y0, double x1, double y1, int thickness, int colour) {
        if (y0 == y1) {
            int top = atY(y0, thickness);
            block(atX(Math.min(x0, x1), 0), top, atX(Math.max(x0, x1), 0), top + thickness, colour);
        } else {
            int left = atX(x0, thickness);
            block(left, atY(Math.min(y0, y1), 0), left + thickness, atY(Math.max(y0, y1), 0), colour);
        }
    }

    void outline(double x0, double y0, double x1, double y1, int thickness, int colour) {
        Box box = new Box(atX(x0, thickness), atY(y0, thickness), atX(x1, -thickness), atY(y1, -thickness));
        copies(
                box.left(),
                box.top(),
                box.right(),
                box.bottom(),
                (dx, dy) -> raster.outline(
                        new Box(box.left() + dx, box.top() + dy, box.right() + dx, box.bottom() + dy),
                        thickness,
                        colour));
    }

    void mark(Glyph glyph, int tile, int side, int colour) {
        mark(glyph, centreX(tile), centreY(tile), side, Direction.E, colour);
    }

    void mark(Glyph glyph, double x, double y, int side, Direction facing, int colour) {
        int left = atX(x, side);
        int top = atY(y, side);
        copies(
                left,
                top,
                left + side,
                top + side,
                (dx, dy) -> raster.stamp(stamps.of(glyph, side, facing), side, left + dx, top + dy, colour));
    }

    void taper(double x0, double y0, double thickness0, double x1, double y1, double thickness1, int colour) {
        double fromX = originX + x0 * scale;
        double fromY = originY + y0 * scale;
        double toX = originX + x1 * scale;
        double toY = originY + y1 * scale;
        copiesAround(
                fromX,
                fromY,
                toX,
                toY,
                scale,
                (dx, dy) -> raster.taper(
                        fromX + dx, fromY + dy, thickness0 / 2, toX + dx, toY + dy, thickness1 / 2, colour));
    }

    /** A stroke at any angle. */
    void line(double x0, double y0, double x1, double y1, double thickness, int colour) {
        double fromX = originX + x0 * scale;
        double fromY = originY + y0 * scale;
        double toX = originX + x1 * scale;
        double toY = originY + y1 * scale;
        Graphics2D graphics = raster.graphics();
        graphics.setColor(new Color(colour, true));
        graphics.setStroke(new BasicStroke((float) thickness, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
        copiesAround(
                fromX,
                fromY,
                toX,
                toY,
                (int) thickness + 1,
                (dx, dy) -> graphics.draw(new Line2D.Double(fromX + dx, fromY + dy, toX + dx, toY + dy)));
    }

    /** Sets the font for the text that follows. */
    FontMetrics font(int size, boolean bold) {
        raster.graphics().setFont(fontOf(size, bold));
        return raster.graphics().getFontMetrics();
    }

    static Font fontOf(int size, boolean bold) {
        return new Font(Font.SANS_SERIF, bold ? Font.BOLD : Font.PLAIN, size);
    }

    /** Short text, centred on a world point. */
    void text(String text, double x, double y, int colour) {
        int atX = atX(x, 0);
        int atY = atY(y, 0);
        copiesAround(atX, atY, atX, atY, scale, (dx, dy) -> textAt(text, atX + dx, atY + dy, colour));
    }

    /** Text centred on a pixel. */
    void textAt(String text, int x, int y, int colour) {
        Graphics2D graphics = raster.graphics();
        graphics.setColor(new Color(colour, true));
        int digitHeight = Math.round(0.73f * graphics.getFont().getSize());
        graphics.drawString(text, x - graphics.getFontMetrics().stringWidth(text) / 2, y + (digitHeight + 1) / 2);
    }

    // The first pixel of something of this size that is centred on a world coordinate.
    private int atX(double x, int size) {
        return originX + (int) Math.floor(x * scale - size / 2.0 + 0.501);
    }

    private int atY(double y, int size) {
        return originY + (int) Math.floor(y * scale - size / 2.0 + 0.501);
    }

    private void block(int left, int top, int right, int bottom, int colour) {
        copies(left, top, right, bottom, (dx, dy) -> raster.fill(left + dx, top + dy, right + dx, bottom + dy, colour));
    }

    private void copiesAround(double x0, double y0, double x1, double y1, int reach, Copy copy) {
        copies(
                (int) Math.min(x0, x1) - reach,
                (int) Math.min(y0, y1) - reach,
                (int) Math.max(x0, x1) + reach,
                (int) Math.max(y0, y1) + reach,
                copy);
    }

    private void copies(int left, int top, int right, int bottom, Copy copy) {
        int firstX = periodX * (Math.floorDiv(shown.left() - right, periodX) + 1);
        int firstY = periodY * (Math.floorDiv(shown.top() - bottom, periodY) + 1);
        for (int dy = firstY; top + dy < shown.bottom(); dy += periodY) {
            for (int dx = firstX; left + dx < shown.right(); dx += periodX) {
                copy.draw(dx, dy);
            }
        }
    }
}
