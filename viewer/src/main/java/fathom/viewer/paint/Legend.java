package fathom.viewer.paint;

import java.awt.FontMetrics;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says what the marks in this picture mean, along its bottom edge. Layers add only what they have drawn. */
final class Legend {
    private static final int LONGEST = 90;

    private record Entry(@Nullable Glyph glyph, int colour, String text) {}

    private final Set<Entry> entries = new LinkedHashSet<>();

    void add(Glyph glyph, int colour, String text) {
        entries.add(new Entry(glyph, colour, Labels.fitted(text, LONGEST)));
    }

    void add(String words) {
        entries.add(new Entry(null, 0, Labels.fitted(words, LONGEST)));
    }

    /** @param right the pixel at which a line must wrap */
    void paint(Surface surface, int right) {
        if (entries.isEmpty()) {
            return;
        }
        Raster raster = surface.raster();
        raster.clip(raster.bounds());
        FontMetrics metrics = surface.font(surface.pixels(11), false);
        int line = surface.pixels(17);
        int pad = surface.pixels(6);
        int side = surface.pixels(11);
        int[][] places = new int[entries.size()][];
        int x = 0;
        int row = 0;
        int index = 0;
        for (Entry entry : entries) {
            int width = metrics.stringWidth(entry.text()) + 2 * pad + (entry.glyph() == null ? 0 : side + pad / 2);
            if (x > 0 && x + width > right) {
                x = 0;
                row++;
            }
            places[index++] = new int[] {x, row, width};
            x += width;
        }
        index = 0;
        for (Entry entry : entries) {
            int[] place = places[index++];
            int top = raster.bounds().bottom() - (row + 1 - place[1]) * line;
            raster.fill(
                    place[0],
                    top,
                    place[0] + place[2],
                    top + line,
                    Palette.faded(surface.palette().panel(), 0.92));
            if (entry.glyph() != null) {
                surface.markAt(entry.glyph(), place[0] + pad, top + (line - side) / 2, side, entry.colour());
            }
            int centre = place[0] + place[2] - pad - metrics.stringWidth(entry.text()) / 2;
            surface.textAt(
                    entry.text(), centre, top + line / 2, surface.palette().text());
        }
    }
}
