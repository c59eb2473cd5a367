package fathom.viewer.ui.timeline;

import fathom.engine.api.Team;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.paint.Palette;
import fathom.viewer.ui.common.Theme;
import fathom.viewer.ui.game.Marker;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Lays out and draws one game's charts, strips and ruler. */
record Tracks(
        Timeline timeline,
        Optional<Timeline> compared,
        List<Chart> charts,
        List<QueenTrack> queens,
        Map<String, List<Marker>> markers,
        Axis axis,
        double width) {
    static final double GUTTER = 100;

    private static final double RIGHT = 16;
    private static final double CHART = 30;
    private static final double STRIP = 12;
    private static final double REACH = 5;
    private static final double RULER = 17;
    private static final int[] TICKS = {1, 2, 5, 10, 25, 50, 100, 250, 500, 1000, 2500};

    double height() {
        return markersTop() + STRIP * markers.size() + RULER;
    }

    /** The marker at a point, give or take a few pixels. */
    Optional<Marker> markerAt(double x, double y) {
        int row = (int) Math.floor((y - markersTop()) / STRIP);
        return row < 0 || row >= markers.size()
                ? Optional.empty()
                : List.copyOf(markers.values()).get(row).stream()
                        .filter(marker -> Math.abs(x(marker) - x) <= REACH)
                        .min(Comparator.comparingDouble(marker -> Math.abs(x(marker) - x)));
    }

    double x(double rounds) {
        return GUTTER + axis.fraction(rounds) * (width - GUTTER - RIGHT);
    }

    double fraction(double x) {
        return (x - GUTTER) / (width - GUTTER - RIGHT);
    }

    /** All that the tracks say about one round. */
    String read(int round) {
        StringBuilder words = new StringBuilder("Round " + round);
        queens.forEach(queen -> words.append(queen.read(round)));
        for (Chart chart : charts) {
            words.append("  ·  ").append(chart.title().toLowerCase(Locale.ROOT)).append(' ');
            words.append(chart.format(chart.value(timeline.summary(round), Team.A)))
                    .append(" : ");
            words.append(chart.format(chart.value(timeline.summary(round), Team.B)));
            compared.filter(other -> round < other.rounds())
                    .ifPresent(other -> words.append(" (parent "
                            + chart.format(chart.value(other.summary(round), Team.A)) + " : "
                            + chart.format(chart.value(other.summary(round), Team.B)) + ")"));
        }
        for (Strip strip : Strip.values()) {
            int a = strip.counts(timeline, Team.A)[round];
            int b = strip.counts(timeline, Team.B)[round];
            if (a + b > 0) {
                words.append("  ·  " + strip.title().toLowerCase(Locale.ROOT) + " " + a + " : " + b);
            }
        }
        for (Life queen : deadQueens()) {
            if (timeline.roundOf(queen.death()) == round) {
                words.append("  ·  " + queen.team() + "'s queen dies");
            }
        }
        return words.toString();
    }

    List<Life> deadQueens() {
        return timeline.isUnderOldRules()
                ? List.of()
                : timeline.lives().stream().limit(2).filter(Life::dies).toList();
    }

    void draw(GraphicsContext pen, Palette palette) {
        pen.setFill(Theme.colour(palette.panel()));
        pen.fillRect(0, 0, width, height());
        pen.setFont(Font.font(10));
        pen.setTextBaseline(VPos.CENTER);
        for (int i = 0; i < charts.size(); i++) {
            drawChart(pen, palette, charts.get(i), i * CHART);
        }
        for (Strip strip : Strip.values()) {
            drawStrip(pen, palette, strip, stripsTop() + strip.ordinal() * STRIP);
        }
        for (int i = 0; i < queens.size(); i++) {
            pen.setFill(Theme.colour(palette.water()));
            pen.fillRect(GUTTER, queenTop(i), width - GUTTER - RIGHT, QueenTrack.HEIGHT - 1);
            queens.get(i).draw(pen, palette, this, queenTop(i));
        }
        drawMarkers(pen, palette);
        // A zoomed track runs on under the gutter, which is simply painted over it.
        pen.setFill(Theme.colour(palette.panel()));
        pen.fillRect(0, 0, GUTTER, height());
        pen.fillRect(width - RIGHT, 0, RIGHT, height());
        drawWords(pen, palette);
    }

    private double x(Marker marker) {
        return x(Axis.place(timeline, marker.link().moment()));
    }

    private double markersTop() {
        return stripsTop() + STRIP * Strip.values().length;
    }

    private void drawMarkers(GraphicsContext pen, Palette palette) {
        double top = markersTop();
        for (List<Marker> row : markers.values()) {
            pen.setFill(Theme.colour(palette.water()));
            pen.fillRect(GUTTER, top, width - GUTTER - RIGHT, STRIP - 1);
            pen.setFill(Theme.colour(palette.caution()));
            // A condition can hold on every turn, and one mark for each pixel is enough.
            for (int x :
                    row.stream().mapToInt(marker -> (int) x(marker)).distinct().toArray()) {
                pen.fillRect(x - 1, top + 1, 3, STRIP - 3);
            }
            top += STRIP;
        }
    }

    private double stripsTop() {
        return queenTop(queens.size());
    }

    double queenTop(int index) {
        return charts.size() * CHART + index * QueenTrack.HEIGHT;
    }

    private void drawChart(GraphicsContext pen, Palette palette, Chart chart, double top) {
        pen.setFill(Theme.colour(palette.water()));
        pen.fillRect(GUTTER, top, width - GUTTER - RIGHT, CHART - 2);
        compared.ifPresent(other -> drawLines(pen, palette, chart, other, top, 0.4));
        drawLines(pen, palette, chart, timeline, top, 1);
    }

    private long peak(Chart chart) {
        return Math.max(chart.peak(timeline), compared.map(chart::peak).orElse(-1L));
    }

    private void drawLines(
            GraphicsContext pen, Palette palette, Chart chart, Timeline game, double top, double strength) {
        double peak = Math.max(1, peak(chart));
        pen.setLineWidth(1.5);
        for (Team team : Team.BOTH) {
            pen.setStroke(Theme.colour(Palette.faded(palette.team(team), strength)));
            // Dashes tell the teams apart without colour, and let A show through where the two are equal.
            pen.setLineDashes(team == Team.A ? new double[0] : new double[] {5, 3});
            pen.setLineCap(StrokeLineCap.BUTT);
            pen.beginPath();
            boolean joined = false;
            for (int round = firstRound(); round < endRound(game); round++) {
                long value = chart.value(game.summary(round), team);
                double y = top + CHART - 4 - (CHART - 7) * value / peak;
                if (value >= 0 && !joined) {
                    pen.moveTo(x(round), y);
                }
                if (value >= 0) {
                    pen.lineTo(x(round + 1), y);
                }
                joined = value >= 0;
            }
            pen.stroke();
        }
    }

    // Team A's bars rise from the middle of a strip and team B's hang from it.
    private void drawStrip(GraphicsContext pen, Palette palette, Strip strip, double top) {
        double middle = top + Math.floor(STRIP / 2);
        pen.setFill(Theme.colour(palette.water()));
        pen.fillRect(GUTTER, top, width - GUTTER - RIGHT, STRIP - 1);
        int[][] counts = {strip.counts(timeline, Team.A), strip.counts(timeline, Team.B)};
        int peak = Arrays.stream(counts).flatMapToInt(Arrays::stream).max().orElse(1);
        for (Team team : Team.BOTH) {
            pen.setFill(
                    Theme.colour(Palette.faded(strip == Strip.ERRORS ? palette.danger() : palette.team(team), 0.85)));
            for (int round = firstRound(); round < endRound(timeline); round++) {
                int count = counts[team.ordinal()][round];
                if (count > 0) {
                    double tall = Math.round(2 + 3.0 * count / peak);
                    double left = Math.floor(x(round));
                    double wide = Math.max(1, Math.floor(x(round + 1)) - left - 1);
                    pen.fillRect(left, team == Team.A ? middle - tall : middle, wide, tall);
                }
            }
        }
    }

    private void drawWords(GraphicsContext pen, Palette palette) {
        pen.setFill(Theme.colour(Palette.faded(palette.text(), 0.72)));
        pen.setTextAlign(TextAlignment.RIGHT);
        for (Strip strip : Strip.values()) {
            pen.fillText(strip.title(), GUTTER - 8, stripsTop() + (strip.ordinal() + 0.45) * STRIP);
        }
        int row = 0;
        for (String title : markers.keySet()) {
            pen.fillText(title, GUTTER - 8, markersTop() + (row++ + 0.45) * STRIP);
        }
        for (int i = 0; i < charts.size(); i++) {
            pen.fillText(charts.get(i).title(), GUTTER - 8, (i + 0.25) * CHART);
        }
        for (int i = 0; i < queens.size(); i++) {
            pen.fillText(queens.get(i).title(), GUTTER - 8, queenTop(i) + 5);
        }
        pen.setFill(Theme.colour(Palette.faded(palette.text(), 0.55)));
        for (int i = 0; i < queens.size(); i++) {
            pen.fillText(queens.get(i).subtitle(), GUTTER - 8, queenTop(i) + 15);
        }
        for (int i = 0; i < charts.size(); i++) {
            pen.fillText("peak " + charts.get(i).format(peak(charts.get(i))), GUTTER - 8, (i + 0.64) * CHART);
        }
        pen.setTextAlign(TextAlignment.CENTER);
        int tick = Arrays.stream(TICKS)
                .filter(step -> x(step) - x(0) >= 48)
                .findFirst()
                .orElse(5000);
        for (int round = tick * (int) Math.ceil(axis.first() / tick);
                round < axis.first() + axis.span();
                round += tick) {
            pen.fillRect(Math.floor(x(round + 0.5)), height() - RULER, 1, 3);
            pen.fillText(Integer.toString(round), x(round + 0.5), height() - RULER / 2 + 1);
        }
    }

    private int firstRound() {
        return Math.max(0, (int) axis.first() - 1);
    }

    private int endRound(Timeline game) {
        return Math.min(game.rounds(), (int) (axis.first() + axis.span()) + 1);
    }
}
