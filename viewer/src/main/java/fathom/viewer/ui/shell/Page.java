package fathom.viewer.ui.shell;

import fathom.viewer.ui.game.Shortcut;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;

/** What one tab holds. Only the chosen page is in the window, so the others cost no layout or drawing. */
public interface Page {
    String title();

    Node view();

    default void press(Shortcut key) {}

    /** Whether it takes a key that would otherwise be a shortcut or a control's. */
    default boolean grabs(KeyCode key) {
        return false;
    }

    /** The theme has changed. */
    default void restyle() {}

    /** Runs {@code then} if the page may go, asking first if that would lose something. */
    default void confirmClose(Runnable then) {
        then.run();
    }

    void close();
}
