package fathom.viewer.ui.breakpoint;

import fathom.engine.rules.Board;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.condition.Completion;
import fathom.viewer.analysis.condition.Expression;
import fathom.viewer.analysis.condition.Variable;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Tool;
import fathom.viewer.ui.mind.MindModel;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** The pane of watches, each with its value now and its chart over the game. */
public final class WatchTool implements Tool {
    public static final String TITLE = "Watch";

    private static final List<Variable> OFFERED =
            List.of(Variable.LENGTH, Variable.THREATENED, Variable.STEPS, Variable.POINTS, Variable.WRONG);
    private static final int MOST_TRACED_OFFERED = 24;

    private final Bench bench;
    private final GameModel game;
    private final MindModel mind;
    private final Watches watches;
    private final ExpressionField editor;
    private final Label subject = Controls.label("", "muted");
    private final VBox rows = new VBox();
    private final FlowPane offers = new FlowPane(3, 3);
    private final Set<String> traced = new LinkedHashSet<>();
    private List<String> offered = List.of();
    private boolean visible;

    public WatchTool(Bench bench, MindModel mind) {
        this.bench = bench;
        this.mind = mind;
        game = bench.game();
        watches = new Watches(bench, mind);
        editor = new ExpressionField(
                "watch",
                "An expression, or trace.NAME",
                bench.services().workers(),
                Expression::watch,
                () -> traced,
                watches.probes()::add);
    }

    @Override
    public Node view() {
        subject.setId("watch-subject");
        rows.setId("watches");
        VBox content = new VBox(rows, Controls.label("Add", "heading"), offers);
        content.getStyleClass().add("facts");
        ScrollPane list = new ScrollPane(content);
        list.setFitToWidth(true);
        list.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox form = new VBox(
                Controls.row("filters", Controls.label("Watches", "title"), Controls.spring(), subject), editor);
        form.getStyleClass().add("fork-form");
        watches.probes().changed().listen(this::refresh);
        mind.changed().listen(this::refresh);
        game.focusProperty().addListener((property, before, now) -> refresh());
        game.settledProperty().addListener((property, before, now) -> refresh());
        return new BorderPane(list, form, null, null, null);
    }

    @Override
    public void shown(boolean now) {
        if (now && game.focus() == Board.NOBODY) {
            game.focusQueen();
        }
        visible = now;
        watches.show(now);
        refresh();
    }

    @Override
    public boolean isWorking() {
        return watches.probes().isWorking();
    }

    @Override
    public void close() {
        watches.show(false);
    }

    private void refresh() {
        if (!visible) {
            return;
        }
        subject.setText(
                game.focus() == Board.NOBODY
                        ? "click a dragon to watch it"
                        : "of " + EventText.name(game.timeline(), game.focus()));
        for (ProbeRow row : ProbeRow.keep(rows, watches.probes(), this::row)) {
            row.show(watches.value(row.probe()));
            ((WatchChart) row.lookup(".watch-chart")).refresh();
        }
        traced.addAll(Watches.tracedNames(game, mind));
        List<String> watched = watches.probes().all().stream().map(Probe::text).toList();
        List<String> wanted = Stream.concat(
                        OFFERED.stream().map(Variable::path),
                        traced.stream().limit(MOST_TRACED_OFFERED).map(Completion::traced))
                .filter(text -> !watched.contains(text))
                .toList();
        if (!wanted.equals(offered)) {
            offered = wanted;
            offers.getChildren().setAll(wanted.stream().map(this::offer).toList());
        }
    }

    private ProbeRow row(Probe probe) {
        ProbeRow row = new ProbeRow(probe, watches.probes(), editor);
        row.getChildren().add(1, new WatchChart(game, probe, bench.services()));
        return row;
    }

    private Button offer(String text) {
        Button button = Controls.flat(new Button(SafeText.escape(text)), "watch-offer", "Watch this");
        button.setMnemonicParsing(false);
        button.getStyleClass().add("switch");
        button.setOnAction(event -> watches.probes().add(text));
        return button;
    }
}
