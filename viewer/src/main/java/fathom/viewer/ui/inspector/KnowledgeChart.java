package fathom.viewer.ui.inspector;

import fathom.viewer.analysis.mind.Knowledge;
import fathom.viewer.paint.Palette;
import fathom.viewer.ui.common.Theme;
import java.util.List;
import java.util.function.ToDoubleFunction;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.Font;

/** A team's coverage and accuracy over the game, from 0 to 100%. */
final class KnowledgeChart extends Canvas {
    private static final double HEIGHT = 84;
    private static final double PLOT = 64;
    private static final double PAD = 8;

    void show(List<Knowledge> rounds, int whole, int now, double width, Palette palette) {
        setWidth(width);
        setHeight(HEIGHT);
        GraphicsContext pen = getGraphicsContext2D();
        pen.clearRect(0, 0, width, HEIGHT);
        pen.setFill(Theme.colour(palette.water()));
        pen.fillRect(PAD, 0, width - 2 * PAD, PLOT);
        pen.setFont(Font.font(10));
        double step = (width - 2 * PAD) / Math.max(1, whole);
        line(rounds, Knowledge::coverage, step, palette.sonar(), "team coverage", 0);
        line(rounds, Knowledge::meanCoverage, step, palette.portal(), "each dragon's", 1);
        line(rounds, Knowledge::accuracy, step, palette.caution(), "accuracy", 2);
        pen.setFill(Theme.colour(palette.text()));
        pen.fillRect(PAD + Math.rint(now * step), 0, 1, PLOT);
    }

    private void line(
            List<Knowledge> rounds,
            ToDoubleFunction<Knowledge> share,
            double step,
            int colour,
            String name,
            int place) {
        GraphicsContext pen = getGraphicsContext2D();
        List<Knowledge> known = rounds.stream()
                .filter(round -> !Double.isNaN(share.applyAsDouble(round)))
                .toList();
        pen.setStroke(Theme.colour(colour));
        pen.setFill(Theme.colour(colour));
        pen.strokePolyline(
                known.stream().mapToDouble(round -> PAD + round.round() * step).toArray(),
                known.stream()
                        .mapToDouble(round -> PLOT - 1 - (PLOT - 2) * share.applyAsDouble(round))
                        .toArray(),
                known.size());
        pen.fillText(name, PAD + place * (getWidth() - 2 * PAD) / 3, HEIGHT - 7);
    }
}
