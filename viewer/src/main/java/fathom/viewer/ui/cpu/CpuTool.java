package fathom.viewer.ui.cpu;

import fathom.viewer.paint.Palette;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Tool;
import fathom.viewer.ui.sheet.Sheet;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;

/** How near a team came to the judge's limit on points, and on which turns. */
public final class CpuTool implements Tool {
    public static final String TITLE = "CPU";

    private final Bench bench;
    private final CpuModel model;
    private final Sheet sheet;
    private final CpuCharts charts;
    private final BorderPane pane = new BorderPane();
    private final InvalidationListener restyle = theme -> refresh();
    private boolean visible;

    public CpuTool(Bench bench) {
        this.bench = bench;
        GameModel game = bench.game();
        model = new CpuModel(game, bench.services().workers(), this::refresh);
        sheet = new Sheet(game::go, candidate -> {});
        sheet.setId("cpu");
        charts = new CpuCharts(round ->
                game.seek(Math.min(game.timeline().edge(), game.timeline().roundEnd(round))));
        pane.setTop(charts);
        pane.setCenter(sheet);
        // The canvas would otherwise hold the pane at its own last width.
        pane.setMinWidth(0);
        pane.widthProperty().addListener((property, before, now) -> refresh());
        game.settledProperty().addListener((property, before, now) -> refresh());
        game.settledTimelineProperty().addListener((property, before, now) -> refresh());
        bench.services().theme().addListener(new WeakInvalidationListener(restyle));
    }

    @Override
    public Node view() {
        return pane;
    }

    @Override
    public void shown(boolean now) {
        visible = now;
        refresh();
    }

    @Override
    public boolean isWorking() {
        return model.isWorking();
    }

    @Override
    public void close() {
        model.close();
    }

    private void refresh() {
        if (!visible) {
            return;
        }
        model.update();
        Palette palette = bench.services().theme().getValue().palette();
        sheet.show(model.entries(), palette);
        Controls.show(charts, model.shown().isPresent());
        int round = Math.max(0, bench.game().settled().board().round());
        model.shown().ifPresent(use -> charts.show(use, round, pane.getWidth(), palette));
    }
}
