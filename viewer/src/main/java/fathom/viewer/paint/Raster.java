package fathom.viewer.paint;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/**
 * An opaque picture. Text and slanting lines go through Java2D; the thousands of small bars and stamps in a frame are
 * written straight into the pixels, since a Java2D call costs more than any of them.
 */
public final class Raster {
    private final BufferedImage image;
    private final int[] pixels;
    private final Graphics2D graphics;
    private final int stride;
    private Box clip;

    public Raster(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        stride = width;
        clip = bounds();
    }

    public BufferedImage image() {
        return image;
    }

    /** ARGB, row by row. */
    public int[] pixels() {
        return pixels;
    }

    public Box bounds() {
        return new Box(0, 0, image.getWidth(), image.getHeight());
    }

    Graphics2D graphics() {
        return graphics;
    }

    void clip(Box box) {
        clip = box.within(bounds());
        graphics.setClip(clip.left(), clip.top(), clip.width(), clip.height());
    }

    void fill(Box box, int colour) {
        fill(box.left(), box.top(), box.right(), box.bottom(), colour);
    }

    void fill(int left, int top, int right, int bottom, int colour) {
        int from = Math.max(left, clip.left());
        int to = Math.min(right, clip.right());
        for (int y = Math.max(top, clip.top()), end = Math.min(bottom, clip.bottom()); y < end && from < to; y++) {
            fillRow(y * stride + from, y * stride + to, colour);
        }
    }

    /** Fills what lies between a box and a larger one. */
    void surround(Box inner, Box outer, int colour) {
        fill(outer.left(), outer.top(), outer.right(), inner.top(), colour);
        fill(outer.left(), inner.bottom(), outer.right(), outer.bottom(), colour);
        fill(outer.left(), inner.top(), inner.left(), inner.bottom(), colour);
        fill(inner.right(), inner.top(), outer.right(), inner.bottom(), colour);
    }

    void outline(Box box, int thickness, int colour) {
        surround(
                new Box(
                        box.left() + thickness,
                        box.top() + thickness,
                        box.right() - thickness,
                        box.bottom() - thickness),
                box,
                colour);
    }

    void stamp(byte[] mask, int side, int left, int top, int colour) {
        int opacity = (colour >>> 24) + 1;
        int from = Math.max(left, clip.left());
        int to = Math.min(left + side, clip.right());
        for (int y = Math.max(top, clip.top()), end = Math.min(top + side, clip.bottom()); y < end; y++) {
            int inMask = (y - top) * side - left;
            for (int x = from; x < to; x++) {
                int cover = ((mask[inMask + x] & 0xFF) * opacity) >> 8;
                if (cover != 0) {
                    pixels[y * stride + x] = blend(pixels[y * stride + x], colour, cover);
                }
            }
        }
    }

    /** A short stroke with round ends of different radii. */
    void taper(double x0, double y0, double radius0, double x1, double y1, double radius1, int colour) {
        double reach = Math.max(radius0, radius1) + 1;
        int left = Math.max(clip.left(), (int) (Math.min(x0, x1) - reach));
        int right = Math.min(clip.right(), (int) (Math.max(x0, x1) + reach) + 1);
        int bottom = Math.min(clip.bottom(), (int) (Math.max(y0, y1) + reach) + 1);
        double dx = x1 - x0;
        double dy = y1 - y0;
        double inverse = 1 / Math.max(1e-9, dx * dx + dy * dy);
        for (int y = Math.max(clip.top(), (int) (Math.min(y0, y1) - reach)); y < bottom; y++) {
            for (int x = left; x < right; x++) {
                double px = x + 0.5 - x0;
                double py = y + 0.5 - y0;
                double along = (px * dx + py * dy) * inverse;
                along = along < 0 ? 0 : along > 1 ? 1 : along;
                double offX = px - along * dx;
                double offY = py - along * dy;
                int cover = (int)
                        (255 * (radius0 + along * (radius1 - radius0) + 0.5 - Math.sqrt(offX * offX + offY * offY)));
                if (cover > 0) {
                    pixels[y * stride + x] = blend(pixels[y * stride + x], colour, Math.min(255, cover));
                }
            }
        }
    }

    private void fillRow(int from, int to, int colour) {
        int opacity = colour >>> 24;
        if (opacity == 255) {
            Arrays.fill(pixels, from, to, colour);
            return;
        }
        for (int at = from; at < to; at++) {
            pixels[at] = blend(pixels[at], colour, opacity);
        }
    }

    static int blend(int under, int over, int cover) {
        int weight = cover + (cover >> 7);
        int redBlue = ((over & 0xFF00FF) * weight + (under & 0xFF00FF) * (256 - weight)) >>> 8 & 0xFF00FF;
        int green = ((over & 0xFF00) * weight + (under & 0xFF00) * (256 - weight)) >>> 8 & 0xFF00;
        return 0xFF000000 | redBlue | green;
    }
}
