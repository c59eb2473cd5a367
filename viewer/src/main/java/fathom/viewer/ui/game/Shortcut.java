package fathom.viewer.ui.game;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Every key that the window answers to. The help lists them from here, so it cannot fall behind. */
public enum Shortcut {
    PLAY("Playback", "Space", "Play or pause", KeyCode.SPACE),
    PLAY_BACKWARDS("Playback", "Shift+Space", "Play backwards", KeyCode.SPACE),
    BACK("Playback", "Left", "Step back", KeyCode.LEFT),
    FORWARD("Playback", "Right", "Step forward", KeyCode.RIGHT),
    BACK_TEN("Playback", "Shift+Left", "Ten steps back", KeyCode.LEFT),
    FORWARD_TEN("Playback", "Shift+Right", "Ten steps forward", KeyCode.RIGHT),
    PREVIOUS_TURN("Playback", "Up", "The focused dragon's previous turn", KeyCode.UP),
    NEXT_TURN("Playback", "Down", "Its next turn", KeyCode.DOWN),
    START("Playback", "Home", "To the start", KeyCode.HOME),
    END("Playback", "End", "To the end", KeyCode.END),
    SLOWER("Playback", "-", "Half the speed", "-_"),
    FASTER("Playback", "+ or =", "Twice the speed", "+="),
    BY_ROUND("Playback", "1", "Step by round", "1"),
    BY_TURN("Playback", "2", "Step by turn", "2"),
    BY_EVENT("Playback", "3", "Step by event", "3"),
    BY_DRAGON("Playback", "4", "Step by the dragon's turns", "4"),

    CONTINUE("Debugging", "F5", "Continue to a breakpoint", KeyCode.F5),
    REVERSE_CONTINUE("Debugging", "Shift+F5", "Reverse continue", KeyCode.F5),
    POST_MORTEM("Debugging", "K", "The post-mortem of a death", KeyCode.K),
    STEP_INTO("Debugging", "F7", "Step into the decision", KeyCode.F7),
    STEP_OUT("Debugging", "F8", "Step out of it", KeyCode.F8),
    GO_TO_ROUND("Debugging", "Ctrl+G", "Run to a round", KeyCode.G),
    TAKE_OVER("Debugging", "P", "Take over the dragon, or fork", KeyCode.P),
    BOOKMARK("Debugging", "Ctrl+B", "Write a note on this moment", KeyCode.B),
    COPY_COMMAND("Debugging", "Ctrl+L", "Copy this moment as a command", KeyCode.L),
    QUEEN("Board", "Q", "Focus a queen, then the other", KeyCode.Q),
    VIEW("Board", "V", "The focused dragon's view", KeyCode.V),
    FOLLOW("Board", "C", "Keep the camera on it", KeyCode.C),
    WORLD("Mind", "B", "Truth, view, beliefs, difference", KeyCode.B),
    MOVES("Mind", "N", "Candidate moves", KeyCode.N),
    TIERS("Mind", "G", "Tiers of the landings", KeyCode.G),
    STRIKES("Mind", "X", "True strikes", KeyCode.X),
    WORSE_BEFORE("Mind", "[", "The queen's tier last worsened", "["),
    WORSE_AFTER("Mind", "]", "It next worsens", "]"),
    SONAR("Board", "S", "Sonar rays", KeyCode.S),
    INDICATORS("Board", "I", "Indicators", KeyCode.I),
    DOTS("Board", "D", "Dots", KeyCode.D),
    LINES("Board", "L", "Lines", KeyCode.L),
    ALL("Board", "A", "Those for all dragons", KeyCode.A),
    MINIMAP("Board", "M", "Minimap", KeyCode.M),
    FULL_BOARD("Board", "F", "Full board", KeyCode.F),
    RESET("Board", "Esc", "Fit the board, or close or let go", KeyCode.ESCAPE),

    OPEN("Window", "Ctrl+O", "Open a replay", KeyCode.O),
    NEW_GAME("Window", "Ctrl+N", "New game", KeyCode.N),
    SAVE("Window", "Ctrl+S", "Save the game as a replay", KeyCode.S),
    NEXT_TAB("Window", "Ctrl+Tab", "The next tab", KeyCode.TAB),
    CLOSE_TAB("Window", "Ctrl+W", "Close the tab", KeyCode.W),
    SEARCH("Window", "Ctrl+F", "Search the log", KeyCode.F),
    COPY("Window", "Ctrl+C", "Copy from the log", KeyCode.C),
    THEME("Window", "T", "Dark or light", KeyCode.T),
    HELP("Window", "?", "These keys", "?");

    private final String group;
    private final String keys;
    private final String meaning;
    private final @Nullable KeyCode code;
    private final String characters;

    Shortcut(String group, String keys, String meaning, KeyCode code) {
        this(group, keys, meaning, code, "");
    }

    /** Signs are matched as typed, since they sit on different keys from one layout to the next. */
    Shortcut(String group, String keys, String meaning, String characters) {
        this(group, keys, meaning, null, characters);
    }

    Shortcut(String group, String keys, String meaning, @Nullable KeyCode code, String characters) {
        this.group = group;
        this.keys = keys;
        this.meaning = meaning;
        this.code = code;
        this.characters = characters;
    }

    public static @Nullable Shortcut of(KeyEvent event) {
        for (Shortcut shortcut : values()) {
            if (shortcut.matches(event)) {
                return shortcut;
            }
        }
        return null;
    }

    public String group() {
        return group;
    }

    public String keys() {
        return keys;
    }

    public String meaning() {
        return meaning;
    }

    /** Whether it means something on a page that shows no game. */
    public boolean isForWindow() {
        return group.equals("Window") || this == RESET;
    }

    /** Whether it still works while the user is typing in a field. */
    public boolean worksInText() {
        return (keys.startsWith("Ctrl+") && this != COPY) || (code != null && code.isFunctionKey());
    }

    private boolean matches(KeyEvent event) {
        if (code == null) {
            return event.getEventType().equals(KeyEvent.KEY_TYPED)
                    && event.getCharacter().length() == 1
                    && characters.contains(event.getCharacter());
        }
        KeyCombination.Modifier held = keys.startsWith("Ctrl+")
                ? KeyCombination.SHORTCUT_DOWN
                : keys.startsWith("Shift+") ? KeyCombination.SHIFT_DOWN : null;
        KeyCombination combination = held == null ? new KeyCodeCombination(code) : new KeyCodeCombination(code, held);
        return event.getEventType().equals(KeyEvent.KEY_PRESSED) && combination.match(event);
    }
}
