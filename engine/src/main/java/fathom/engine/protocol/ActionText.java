package fathom.engine.protocol;

import fathom.engine.api.Action;
import fathom.engine.io.InputException;
import java.util.Locale;

/** Reads an action as people type it: {@code MOVE NE}, {@code split 2}, {@code SUICIDE}, or just the steps. */
public final class ActionText {
    private ActionText() {}

    /** Anything else is an {@link InputException}. */
    public static Action parse(String text) {
        String words = text.strip().toUpperCase(Locale.ROOT).replaceAll("\\s+", " ");
        if (words.matches("(MOVE )?[NESW]+")) {
            return new Action.Move(words.substring(words.indexOf(' ') + 1));
        }
        if (words.matches("SPLIT -?\\d{1,10}")) {
            long segments = Long.parseLong(words.substring(words.indexOf(' ') + 1));
            if (segments == (int) segments) {
                return new Action.Split((int) segments);
            }
        }
        if (words.equals("SUICIDE")) {
            return Action.SUICIDE;
        }
        throw new InputException("'" + text + "' is not an action, such as 'MOVE NE', 'SPLIT 2' or 'SUICIDE'");
    }
}
