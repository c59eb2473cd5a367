package fathom.viewer.ui.game;

import java.util.Optional;
import javafx.scene.Node;

/** A pane that the rail beside the board can show. It belongs to one game. */
public interface Tool {
    /** Asked for once, when the tool is first shown. */
    Node view();

    /** Its pane has come into view or gone out of it. */
    default void shown(boolean visible) {}

    /** One of the keys that it is listed with, whether or not it is in view. */
    default void press(Shortcut key) {}

    /** Whether it is still working out what its pane is to show. */
    default boolean isWorking() {
        return false;
    }

    /** What closing the game would lose, in a sentence. */
    default Optional<String> unsaved() {
        return Optional.empty();
    }

    default void close() {}
}
