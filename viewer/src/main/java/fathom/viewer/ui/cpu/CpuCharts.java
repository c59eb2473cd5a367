package fathom.viewer.ui.cpu;

import fathom.engine.rules.Metering;
import fathom.viewer.analysis.cpu.CpuUse;
import fathom.viewer.paint.Palette;
import fathom.viewer.ui.common.Theme;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** A team's costliest turn in each round, against the 95 M and 100 M lines, and below it a histogram of all its turns. */
final class CpuCharts extends Canvas {
    private static final double LEFT = 42;
    private static final double RIGHT = 12;
    private static final double TITLE = 22;
    private static final double PLOT = 170;
    private static final double BARS = 70;
    private static final double AXIS = 18;
    private static final double TOP = 1.06 * Metering.LIMIT;
    private static final double BASE = TITLE + PLOT;
    private static final double FOOT = BASE + AXIS + TITLE + BARS;

    private final GraphicsContext pen = getGraphicsContext2D();
    private int rounds = 1;

    /** @param seek is given the round that is clicked */
    CpuCharts(IntConsumer seek) {
        setId("cpu-charts");
        setAccessibleText("CPU points by round, and their histogram");
        setHeight(FOOT + AXIS);
        setOnMouseClicked(event -> {
            if (event.getY() <= BASE) {
                seek.accept(Math.max(0, Math.min(rounds - 1, (int) ((event.getX() - LEFT) / span() * rounds))));
            }
        });
    }

    void show(CpuUse use, int round, double width, Palette palette) {
        rounds = Math.max(1, use.worstByRound().length);
        setWidth(width);
        pen.clearRect(0, 0, width, getHeight());
        pen.setFont(Font.font(11));
        pen.setFill(Theme.colour(palette.water()));
        pen.fillRect(LEFT, TITLE, span(), PLOT);
        pen.fillRect(LEFT, FOOT - BARS, span(), BARS);
        byRound(use, palette);
        histogram(use, palette);
        pen.setFill(Theme.colour(palette.text()));
        pen.fillRect(Math.rint(LEFT + span() * (round + 0.5) / rounds), TITLE, 1, PLOT);
    }

    private void byRound(CpuUse use, Palette palette) {
        double step = span() / rounds;
        long[] worst = use.worstByRound();
        // The dearest are drawn last, since several rounds can share a pixel.
        IntStream.range(0, worst.length)
                .boxed()
                .sorted(Comparator.comparingLong(round -> worst[round]))
                .forEach(round -> {
                    double top = height(worst[round]);
                    pen.setFill(Theme.colour(colour(use, worst[round], palette)));
                    pen.fillRect(Math.floor(LEFT + round * step), top, Math.ceil(step), BASE - top);
                });
        limit(Metering.LIMIT, -1, palette.danger());
        limit(CpuUse.MARGIN, 7, palette.caution());
        text("Costliest turn in each round", LEFT, TITLE - 6, TextAlignment.LEFT, palette.text());
        text("50M", LEFT - 4, height(Metering.LIMIT / 2) + 4, TextAlignment.RIGHT, palette.bed());
        text("0", LEFT - 4, BASE, TextAlignment.RIGHT, palette.bed());
        text("round 0", LEFT, BASE + AXIS - 5, TextAlignment.LEFT, palette.bed());
        text("" + (rounds - 1), LEFT + span(), BASE + AXIS - 5, TextAlignment.RIGHT, palette.bed());
    }

    private void histogram(CpuUse use, Palette palette) {
        int[] bins = use.histogram();
        int most = Math.max(1, Arrays.stream(bins).max().orElse(0));
        double step = span() / bins.length;
        for (int bin = 0; bin < bins.length; bin++) {
            // One costly turn among thousands is the one to see.
            double height = bins[bin] == 0 ? 0 : Math.max(2, (BARS - 2) * bins[bin] / most);
            pen.setFill(Theme.colour(colour(use, bin * (Metering.LIMIT / bins.length), palette)));
            pen.fillRect(LEFT + bin * step + 0.5, FOOT - height, step - 1, height);
        }
        text("Turns by their points", LEFT, FOOT - BARS - 6, TextAlignment.LEFT, palette.text());
        text("" + most, LEFT - 4, FOOT - BARS + 10, TextAlignment.RIGHT, palette.bed());
        text("0", LEFT, FOOT + AXIS - 5, TextAlignment.LEFT, palette.bed());
        text("50M", LEFT + span() / 2, FOOT + AXIS - 5, TextAlignment.CENTER, palette.bed());
        text("100M", LEFT + span(), FOOT + AXIS - 5, TextAlignment.RIGHT, palette.bed());
    }

    private void limit(long points, double labelDrop, int colour) {
        text(points / 1_000_000 + "M", LEFT - 4, height(points) + labelDrop, TextAlignment.RIGHT, colour);
        pen.fillRect(LEFT, Math.rint(height(points)), span(), 1);
    }

    private void text(String words, double x, double y, TextAlignment alignment, int colour) {
        pen.setFill(Theme.colour(colour));
        pen.setTextAlign(alignment);
        pen.fillText(words, x, y);
    }

    private double span() {
        return getWidth() - LEFT - RIGHT;
    }

    private static double height(long points) {
        return BASE - PLOT * Math.min(1, points / TOP);
    }

    private static int colour(CpuUse use, long points, Palette palette) {
        return points >= Metering.LIMIT
                ? palette.danger()
                : points >= CpuUse.MARGIN ? palette.caution() : palette.team(use.team());
    }
}
