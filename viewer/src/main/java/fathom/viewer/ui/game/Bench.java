package fathom.viewer.ui.game;

import fathom.engine.api.Action;
import fathom.viewer.ui.common.Services;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What a {@link Tool} works with. */
public record Bench(GameModel game, Playback playback, LiveEdge edge, Services services, Home home) {
    /** What only the game's page can do. */
    public interface Home {
        /** Where the game was read from or last saved. */
        Optional<Path> file();

        /** Opens a fork in which a turn's dragon plays an escape: these actions, on that turn and its next ones. */
        void fork(int turn, List<Action> line);

        /** Brings a tool into view, by its title. */
        void reveal(String tool);
    }

    public Optional<Path> file() {
        return home.file();
    }

    public void fork(int turn, List<Action> line) {
        home.fork(turn, line);
    }

    public void reveal(String tool) {
        home.reveal(tool);
    }
}
