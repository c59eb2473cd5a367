package fathom.viewer.ui.edit;

import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.Tool;
import fathom.viewer.ui.mind.MindModel;
import java.util.Optional;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The loop of changing a bot and seeing what it does now. It comes into view by itself when a bot is rebuilt. */
public final class EditTool implements Tool {
    public static final String TITLE = "Edit";

    private final Bench bench;
    private final EditModel model;
    private @Nullable EditView view;

    public EditTool(Bench bench, MindModel mind) {
        this.bench = bench;
        model = new EditModel(bench.game(), mind, bench.services().workers(), bot -> {
            bench.services().report().accept("Reloaded " + bot);
            bench.reveal(TITLE);
        });
    }

    @Override
    public Node view() {
        view = new EditView(model, bench);
        return view;
    }

    @Override
    public void shown(boolean visible) {
        if (view != null) {
            view.shown(visible);
        }
    }

    @Override
    public boolean isWorking() {
        return model.isWorking() || (view != null && view.isWorking());
    }

    @Override
    public Optional<String> unsaved() {
        return model.hasEditedWeights() ? Optional.of("The edited weights have not been saved.") : Optional.empty();
    }

    @Override
    public void close() {
        model.close();
        if (view != null) {
            view.close();
        }
    }
}
