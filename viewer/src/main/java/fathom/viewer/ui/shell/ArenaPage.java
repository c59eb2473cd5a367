package fathom.viewer.ui.shell;

import fathom.engine.timeline.Timeline;
import fathom.viewer.ui.arena.ArenaModel;
import fathom.viewer.ui.arena.ArenaView;
import fathom.viewer.ui.common.Services;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;

/** An arena in a tab. It plays on while another tab is chosen. */
final class ArenaPage implements Page {
    private final ArenaModel model;
    private final ArenaView view;

    ArenaPage(Services services, BiConsumer<String, Supplier<Timeline>> open) {
        model = new ArenaModel(services);
        view = new ArenaView(model, services, open);
    }

    @Override
    public String title() {
        return "Arena";
    }

    @Override
    public Node view() {
        return view;
    }

    @Override
    public void close() {
        model.stop();
    }
}
