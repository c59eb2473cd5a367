package fathom.viewer.ui.library;

import fathom.engine.replay.Item;
import fathom.viewer.analysis.Failures;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.condition.Condition;
import fathom.viewer.analysis.library.Games;
import fathom.viewer.analysis.library.Row;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Workers;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Looks for a condition in many games. Hits appear as they are found, and each opens its turn. */
final class SearchPane extends BorderPane {
    private static final int MOST_HITS_EACH = 50;

    private final Workers workers;
    private final Latest job;
    private final Label status = Controls.label("A condition, as for a breakpoint. Press Enter.", "muted");
    private final ListView<Games.Hit> hits = new ListView<>();
    private final Button stop = Controls.button("stop-search", MaterialDesignS.STOP, "Stop searching", this::stop);
    private Tally tally = new Tally(0);

    private static final class Tally {
        final int total;
        int searched;
        int games;
        int hits;
        int faults;

        Tally(int total) {
            this.total = total;
        }

        @Override
        public String toString() {
            return hits + (hits == 1 ? " hit in " : " hits in ") + games + " of " + searched + " games"
                    + (searched < total ? " so far" : "")
                    + (faults > 0 ? "; " + faults + " cannot answer it" : "");
        }
    }

    SearchPane(Workers workers, Supplier<List<Row>> scope, Consumer<Opening> open) {
        this.workers = workers;
        job = new Latest(workers);
        TextField condition = Controls.described(new TextField(), "library-find", "A condition to find in these games");
        condition.setPromptText("Find, such as dragon.queen && died");
        condition.setOnAction(event -> search(condition.getText(), scope.get()));
        HBox.setHgrow(condition, Priority.ALWAYS);
        status.setId("search-status");
        status.setWrapText(true);
        status.setMinHeight(USE_PREF_SIZE);
        stop.setDisable(true);
        Consumer<Games.@Nullable Hit> go = hit -> {
            if (hit != null) {
                open.accept(new Opening(hit.item(), hit.moment(), hit.dragon(), null));
            }
        };
        hits.getStyleClass().add("plain-list");
        hits.setCellFactory(view -> new HitCell(go));
        hits.setOnKeyPressed(event -> go.accept(
                event.getCode() == KeyCode.ENTER ? hits.getSelectionModel().getSelectedItem() : null));
        VBox top = new VBox(Controls.row("filters", condition, stop), Controls.row("filters", status));
        top.getStyleClass().add("edit");
        setTop(top);
        setCenter(hits);
    }

    void stop() {
        job.cancel();
        stop.setDisable(true);
    }

    private void search(String text, List<Row> rows) {
        List<Item> items = rows.stream()
                .filter(row -> row.game() != null && row.result() != Row.Result.FORK)
                .map(Row::item)
                .toList();
        Tally mine = new Tally(items.size());
        tally = mine;
        hits.getItems().clear();
        status.setText("Searching…");
        stop.setDisable(false);
        job.run(
                () -> {
                    Games.search(
                            items,
                            Condition.of(text),
                            MOST_HITS_EACH,
                            found -> workers.window().execute(() -> add(mine, found)));
                    return mine;
                },
                whole -> finish(whole.toString()),
                failure -> finish(Failures.describe(failure)));
    }

    private void add(Tally of, Games.Found found) {
        if (of.equals(tally)) {
            of.searched++;
            of.games += found.count() > 0 ? 1 : 0;
            of.hits += found.count();
            of.faults += found.fault().isEmpty() ? 0 : 1;
            hits.getItems().addAll(found.hits());
            status.setText(of.toString());
        }
    }

    private void finish(String words) {
        stop.setDisable(true);
        status.setText(SafeText.escape(words)
                + (hits.getItems().size() < tally.hits ? "; each game's first " + MOST_HITS_EACH + " are listed" : ""));
    }

    private static final class HitCell extends ListCell<Games.Hit> {
        private final Label what = new Label();
        private final Label file = Controls.label("", "muted");
        private final VBox lines = new VBox(what, file);

        HitCell(Consumer<Games.@Nullable Hit> go) {
            lines.getStyleClass().add("change");
            setPrefWidth(0);
            setOnMouseClicked(event -> go.accept(getItem()));
        }

        @Override
        protected void updateItem(Games.@Nullable Hit hit, boolean empty) {
            super.updateItem(hit, empty);
            setGraphic(hit == null ? null : lines);
            if (hit != null) {
                what.setText("r" + hit.round() + "  " + SafeText.escape(hit.words()));
                file.setText(SafeText.escape(hit.item().name()));
            }
        }
    }
}
