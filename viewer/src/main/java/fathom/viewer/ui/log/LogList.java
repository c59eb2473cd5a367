package fathom.viewer.ui.log;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.game.GameModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/**
 * The log's rows. Only those in sight exist, and no work here grows with the number of lines; a ListView keeps a size
 * for every item, which stalls the window at half a million.
 */
final class LogList extends Region {
    private static final double ROW = 18;
    private static final double ROUND_COLUMN = 38;
    private static final int LONGEST_SHOWN = 240;
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");
    private static final PseudoClass FUTURE = PseudoClass.getPseudoClass("future");
    private static final PseudoClass MATCH = PseudoClass.getPseudoClass("match");
    private static final PseudoClass ERROR = PseudoClass.getPseudoClass("error");
    private static final PseudoClass TEAM_A = PseudoClass.getPseudoClass("a");
    private static final PseudoClass TEAM_B = PseudoClass.getPseudoClass("b");

    private record Row(Label round, Label text) {}

    private final GameModel game;
    private final LogModel model;
    private final ScrollBar bar = new ScrollBar();
    private final Label empty = Controls.label("Nothing here with these filters", "hint");
    private final List<Row> rows = new ArrayList<>();
    // The far end of a range that Shift+click has selected.
    private int extent = LogModel.NO_LINE;

    LogList(GameModel game, LogModel model) {
        this.game = game;
        this.model = model;
        setId("log");
        setFocusTraversable(true);
        setAccessibleText("The log");
        bar.setOrientation(Orientation.VERTICAL);
        bar.valueProperty().addListener((property, before, now) -> fill());
        getChildren().addAll(bar, empty);
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        setOnScroll(event -> scrollTo(bar.getValue() - event.getDeltaY() / ROW));
        setOnMousePressed(event -> press(first() + (int) (event.getY() / ROW), event.isShiftDown()));
        setOnKeyPressed(this::press);
        heightProperty().addListener((property, before, now) -> resize());
        game.settledProperty().addListener((property, before, now) -> follow());
        model.listingProperty().addListener((property, before, now) -> {
            boolean grown = before.lines().size() > 0 && before.lines().isPrefixOf(now.lines());
            measure();
            if (!grown) {
                follow();
            }
        });
        model.currentProperty().addListener((property, before, now) -> {
            extent = now;
            if (now != LogModel.NO_LINE && (now < first() || now >= first() + wholeRows())) {
                scrollTo(now - wholeRows() / 2.0);
            }
            fill();
        });
    }

    /** The selected lines, or with none selected those in sight. */
    String selectedText() {
        int current = model.currentProperty().getValue();
        int from = current == LogModel.NO_LINE ? first() : Math.min(current, extent);
        int to = current == LogModel.NO_LINE ? first() + wholeRows() : Math.max(current, extent) + 1;
        return IntStream.range(from, Math.min(to, model.lines().size()))
                .mapToObj(model.lines()::full)
                .collect(Collectors.joining("\n"));
    }

    @Override
    protected void layoutChildren() {
        double barWidth = bar.prefWidth(-1);
        bar.resizeRelocate(getWidth() - barWidth, 0, barWidth, getHeight());
        empty.resizeRelocate(0, 0, getWidth(), getHeight());
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).round().resizeRelocate(0, i * ROW, ROUND_COLUMN, ROW);
            rows.get(i).text().resizeRelocate(ROUND_COLUMN, i * ROW, getWidth() - barWidth - ROUND_COLUMN, ROW);
        }
    }

    private void press(int line, boolean extend) {
        requestFocus();
        if (line < 0 || line >= model.lines().size()) {
            return;
        }
        if (extend && model.currentProperty().getValue() != LogModel.NO_LINE) {
            extent = line;
            fill();
        } else {
            model.choose(line);
        }
    }

    private void press(KeyEvent event) {
        int current = model.currentProperty().getValue();
        int from = current == LogModel.NO_LINE ? first() : current;
        switch (event.getCode()) {
            case UP -> press(from - 1, false);
            case DOWN -> press(from + 1, false);
            case PAGE_UP -> scrollTo(bar.getValue() - wholeRows());
            case PAGE_DOWN -> scrollTo(bar.getValue() + wholeRows());
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void resize() {
        while (rows.size() <= wholeRows()) {
            Row row = new Row(Controls.label("", "log-round"), Controls.label("", "log-text"));
            for (Label label : List.of(row.round(), row.text())) {
                label.setManaged(false);
                getChildren().add(label);
            }
            rows.add(row);
        }
        measure();
        follow();
    }

    private void measure() {
        int size = model.lines().size();
        bar.setMax(Math.max(0, size - wholeRows()));
        bar.setVisibleAmount(bar.getMax() * wholeRows() / Math.max(1, size));
        bar.setBlockIncrement(wholeRows());
        bar.setVisible(bar.getMax() > 0);
        empty.setVisible(size == 0);
        scrollTo(bar.getValue());
    }

    // The list keeps to the playhead, unless it was a line of the list that put the playhead there.
    private void follow() {
        int current = model.currentProperty().getValue();
        LogLines lines = model.lines();
        boolean chosen = current != LogModel.NO_LINE
                && current < lines.size()
                && lines.link(current).moment() == game.moment();
        scrollTo(chosen ? bar.getValue() : lines.countBefore(game.settled().moment()) - wholeRows() * 0.7);
    }

    private void scrollTo(double line) {
        bar.setValue(Math.max(0, Math.min(bar.getMax(), line)));
        fill();
    }

    private void fill() {
        LogModel.Listing listing = model.listingProperty().getValue();
        LogLines lines = listing.lines();
        int current = model.currentProperty().getValue();
        for (int i = 0; i < rows.size(); i++) {
            int line = first() + i;
            Row row = rows.get(i);
            row.round().setVisible(line < lines.size());
            row.text().setVisible(line < lines.size());
            if (line < lines.size()) {
                String text = lines.text(line);
                row.round().setText("r" + lines.round(line));
                row.text().setText(text.substring(0, Math.min(text.length(), LONGEST_SHOWN)));
                Team team = lines.dragon(line) == Board.NOBODY
                        ? null
                        : game.timeline().life(lines.dragon(line)).team();
                row.round().pseudoClassStateChanged(TEAM_A, team == Team.A);
                row.round().pseudoClassStateChanged(TEAM_B, team == Team.B);
                row.text().pseudoClassStateChanged(ERROR, lines.kind(line) == LogKind.ERRORS);
                row.text()
                        .pseudoClassStateChanged(
                                FUTURE, lines.moment(line) >= game.settled().moment());
                row.text().pseudoClassStateChanged(MATCH, listing.isMatch(line));
                row.text()
                        .pseudoClassStateChanged(
                                SELECTED, line >= Math.min(current, extent) && line <= Math.max(current, extent));
            }
        }
    }

    private int first() {
        return (int) Math.round(bar.getValue());
    }

    private int wholeRows() {
        return (int) (getHeight() / ROW);
    }
}
