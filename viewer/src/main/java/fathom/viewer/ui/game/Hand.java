package fathom.viewer.ui.game;

import javafx.scene.input.KeyCode;

/** A person who is playing a dragon, and so gets the board's mouse and the keys before anything else does. */
public interface Hand {
    /** Negative when the pointer is off the board. */
    void hover(int tile);

    void click(int tile);

    /** Returns whether the key was taken. */
    boolean press(KeyCode key);
}
