package fathom.viewer.analysis.mind;

import java.util.Locale;

/** How a turn that was decided again compares with the record. */
public enum Agreement {
    SAME,
    DIFFERENT,
    /** The record does not say what the bot chose, as it timed out or was overridden. */
    LEFT_OUT;

    public String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
