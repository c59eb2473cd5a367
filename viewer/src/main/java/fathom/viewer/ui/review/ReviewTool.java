package fathom.viewer.ui.review;

import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.Tool;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.sheet.Sheet;
import javafx.scene.Node;

/** The pane that says what decided the game. */
public final class ReviewTool implements Tool {
    public static final String TITLE = "Review";

    private final Bench bench;
    private final ReviewModel model;
    private final Sheet sheet;
    private boolean visible;

    public ReviewTool(Bench bench, MindModel mind) {
        this.bench = bench;
        model = new ReviewModel(bench.game(), mind, bench.services().workers());
        sheet = new Sheet(bench.game()::go, candidate -> {});
        sheet.setId("review");
        model.changed().listen(this::refresh);
        mind.changed().listen(this::refresh);
        bench.game().settledProperty().addListener((property, before, now) -> refresh());
    }

    @Override
    public Node view() {
        return sheet;
    }

    @Override
    public void shown(boolean now) {
        visible = now;
        model.show(now);
        refresh();
    }

    @Override
    public boolean isWorking() {
        return model.isWorking();
    }

    @Override
    public void close() {
        shown(false);
    }

    private void refresh() {
        if (visible) {
            sheet.show(model.entries(), bench.services().theme().getValue().palette());
        }
    }
}
