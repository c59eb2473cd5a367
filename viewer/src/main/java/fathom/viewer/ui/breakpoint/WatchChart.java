package fathom.viewer.ui.breakpoint;

import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.condition.Expression;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.paint.Palette;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.common.Theme;
import fathom.viewer.ui.game.GameModel;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;

/** One watch over the game: a line for numbers, and bands of colour for anything else. */
final class WatchChart extends Region {
    private static final double LINE_HEIGHT = 54;
    private static final double BAND_HEIGHT = 16;
    private static final double PAD = 4;

    private final Canvas canvas = new Canvas();
    private final Label reading = Controls.label("", "chart-reading");
    private final GameModel game;
    private final Probe probe;
    private final Services services;
    private final NavigableMap<Integer, Object> byRound = new TreeMap<>();

    WatchChart(GameModel game, Probe probe, Services services) {
        this.game = game;
        this.probe = probe;
        this.services = services;
        getStyleClass().add("watch-chart");
        getChildren().addAll(canvas, reading);
        setPrefWidth(0);
        reading.setVisible(false);
        reading.setMouseTransparent(true);
        setOnMouseMoved(event -> point(event.getX()));
        setOnMouseExited(event -> reading.setVisible(false));
        setOnMousePressed(event -> seek(event.getX()));
        setOnMouseDragged(event -> seek(event.getX()));
    }

    void refresh() {
        Timeline timeline = game.timeline();
        byRound.clear();
        probe.values()
                .headMap(timeline.turns(), false)
                .forEach((turn, value) -> byRound.put(timeline.roundOf(timeline.turnStart(turn)), value));
        Controls.show(this, !byRound.isEmpty());
        setMinHeight(isNumeric() ? LINE_HEIGHT : BAND_HEIGHT);
        setPrefHeight(getMinHeight());
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        reading.autosize();
        reading.relocate(Math.max(0, getWidth() - reading.getWidth()), 0);
        canvas.setWidth(getWidth());
        canvas.setHeight(getHeight());
        Palette palette = services.theme().getValue().palette();
        GraphicsContext pen = canvas.getGraphicsContext2D();
        pen.setFill(Theme.colour(palette.water()));
        pen.fillRect(0, 0, getWidth(), getHeight());
        if (isNumeric()) {
            drawLine(pen, palette);
        } else {
            drawBands(pen, palette);
        }
        pen.setFill(Theme.colour(palette.text()));
        pen.fillRect(Math.rint(x(game.timeline().roundAt(game.settled().moment()) + 0.5)), 0, 1, getHeight());
    }

    private boolean isNumeric() {
        return byRound.values().stream().allMatch(Number.class::isInstance);
    }

    private void drawLine(GraphicsContext pen, Palette palette) {
        DoubleSummaryStatistics range = byRound.values().stream()
                .mapToDouble(value -> ((Number) value).doubleValue())
                .filter(Double::isFinite)
                .summaryStatistics();
        double span = range.getMax() - range.getMin();
        pen.setStroke(Theme.colour(palette.sonar()));
        pen.beginPath();
        int last = Integer.MIN_VALUE;
        for (Map.Entry<Integer, Object> point : byRound.entrySet()) {
            double value = ((Number) point.getValue()).doubleValue();
            if (Double.isFinite(value)) {
                double y = getHeight()
                        - PAD
                        - (getHeight() - 2 * PAD) * (span == 0 ? 0.5 : (value - range.getMin()) / span);
                // A turn with no value leaves a gap.
                if (point.getKey() == last + 1) {
                    pen.lineTo(x(point.getKey()), y);
                } else {
                    pen.moveTo(x(point.getKey()), y);
                }
                pen.lineTo(x(point.getKey() + 1), y);
                last = point.getKey();
            }
        }
        pen.stroke();
        if (range.getCount() > 0) {
            pen.setFont(Font.font(10));
            pen.setFill(Theme.colour(Palette.faded(palette.text(), 0.8)));
            pen.fillText(Items.text(range.getMax()), 3, 11);
            pen.fillText(Items.text(range.getMin()), 3, getHeight() - 3);
        }
    }

    private void drawBands(GraphicsContext pen, Palette palette) {
        List<Object> words = byRound.values().stream().distinct().toList();
        // What is false or empty goes first, so that a single turn of anything else shows over it.
        for (boolean plain : List.of(true, false)) {
            byRound.forEach((round, value) -> {
                if (plain == (value.equals(false) || value.equals(""))) {
                    int colour = palette.categories()
                            .get(words.indexOf(value) % palette.categories().size());
                    pen.setFill(Theme.colour(plain ? palette.grid() : value.equals(true) ? palette.caution() : colour));
                    pen.fillRect(Math.floor(x(round)), 2, Math.ceil(x(1)), getHeight() - 4);
                }
            });
        }
    }

    private double x(double round) {
        return getWidth() * round / Math.max(1, game.timeline().rounds());
    }

    private int round(double x) {
        int rounds = game.timeline().rounds();
        return Math.max(0, Math.min(rounds - 1, (int) (rounds * x / getWidth())));
    }

    private void point(double x) {
        reading.setText(SafeText.escape("round " + round(x) + ": " + Expression.show(byRound.get(round(x)))));
        reading.setVisible(true);
    }

    private void seek(double x) {
        point(x);
        int turn = game.timeline().turnOf(round(x), game.focus());
        game.seek(
                turn == Timeline.NONE
                        ? game.timeline().roundEnd(round(x))
                        : game.timeline().turnStart(turn));
    }
}
