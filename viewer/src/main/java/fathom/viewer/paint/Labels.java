package fathom.viewer.paint;

import fathom.engine.rules.Board;
import fathom.viewer.analysis.SafeText;
import java.awt.FontMetrics;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Collects the words that layers want on the board, then places them so that none overlaps. The least are dropped. */
final class Labels {
    /** Most important first. */
    enum Rank {
        FOCUS,
        MARK,
        RAY,
        OTHER
    }

    private static final int LONGEST = 32;
    private static final int[][] SIDES = {{0, -1}, {0, 1}, {1, 0}, {-1, 0}};

    private record Label(String text, double x, double y, int colour, Rank rank) {}

    private final List<Label> wanted = new ArrayList<>();
    private final Legend legend = new Legend();
    private final List<Box> taken = new ArrayList<>();

    /** Asks for a label beside a world point. */
    void add(String text, double x, double y, int colour, Rank rank) {
        wanted.add(new Label(fitted(text, rank == Rank.RAY ? LONGEST + 12 : LONGEST), x, y, colour, rank));
    }

    Legend legend() {
        return legend;
    }

    /** A bot's words as one line of at most so many characters. */
    static String fitted(String text, int longest) {
        boolean tooLong = text.length() > longest && text.codePointCount(0, text.length()) > longest;
        return SafeText.escape(tooLong ? text.substring(0, text.offsetByCodePoints(0, longest - 1)) + "…" : text);
    }

    void keepClear(Box box) {
        taken.add(box);
    }

    void paint(Surface surface, Board board) {
        if (wanted.isEmpty()) {
            return;
        }
        wanted.sort(Comparator.comparing(Label::rank));
        FontMetrics metrics = surface.font(surface.pixels(surface.shows(Surface.DETAILS) ? 11 : 10), false);
        for (Label label : wanted) {
            int width = metrics.stringWidth(label.text()) + surface.pixels(8);
            place(surface, board, label, width, metrics.getHeight() + surface.pixels(1));
        }
    }

    private void place(Surface surface, Board board, Label label, int width, int height) {
        int x = surface.pixelX(label.x());
        int y = surface.pixelY(label.y());
        Box shown = surface.camera().shown();
        if (!shown.contains(x, y)) {
            return;
        }
        int gap = (int) (surface.camera().scale() * (label.rank() == Rank.FOCUS ? 1.5 : 0.5)) + surface.pixels(2);
        for (int attempt = 0; attempt < 2 * SIDES.length; attempt++) {
            int[] side = SIDES[attempt % SIDES.length];
            // Open water is tried first, so that a label covers a body only if it has to.
            int beside = surface.torus().tile((int) label.x() + side[0], (int) label.y() + side[1]);
            if (board.isOccupied(beside) == (attempt < SIDES.length)) {
                continue;
            }
            int left = x - width / 2 + side[0] * (gap + width / 2);
            int top = y - height / 2 + side[1] * (gap + height / 2);
            Box box = new Box(left, top, left + width, top + height);
            if (box.equals(box.within(shown)) && isFree(box)) {
                taken.add(box);
                draw(surface, label, box);
                return;
            }
        }
    }

    private boolean isFree(Box box) {
        for (Box other : taken) {
            if (other.overlaps(box)) {
                return false;
            }
        }
        return true;
    }

    private static void draw(Surface surface, Label label, Box box) {
        boolean faint = label.rank() == Rank.OTHER || label.rank() == Rank.MARK;
        Palette palette = surface.palette();
        surface.raster().fill(box, Palette.faded(palette.panel(), label.rank() == Rank.OTHER ? 0.6 : 0.9));
        if (!faint) {
            surface.raster().outline(box, surface.pixels(1), label.colour());
        }
        int colour = faint ? Raster.blend(label.colour(), palette.text(), 110) : palette.text();
        surface.textAt(label.text(), box.left() + box.width() / 2, box.top() + box.height() / 2, colour);
    }
}
