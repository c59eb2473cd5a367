package fathom.viewer.paint;

import fathom.engine.api.Direction;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.HashMap;
import java.util.Map;

/** Glyphs as coverage masks. A board has thousands of pearls and joints, and each shape is rasterised only once. */
final class Stamps {
    private static final int MOST_KEPT = 512;

    private final Map<Integer, byte[]> masks = new HashMap<>();

    /** A square mask of this side. */
    byte[] of(Glyph glyph, int side, Direction facing) {
        int key = side << 8 | glyph.ordinal() << 2 | facing.ordinal();
        byte[] mask = masks.get(key);
        if (mask == null) {
            if (masks.size() == MOST_KEPT) {
                masks.clear();
            }
            mask = rasterise(glyph, side, facing);
            masks.put(key, mask);
        }
        return mask;
    }

    private static byte[] rasterise(Glyph glyph, int side, Direction facing) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.translate(side / 2.0, side / 2.0);
        graphics.scale(side, side);
        graphics.rotate(Math.atan2(facing.dy(), facing.dx()));
        graphics.fill(glyph.shape());
        graphics.dispose();
        return ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
    }
}
