package fathom.viewer.analysis.mind;

import java.util.Locale;

/** A belief against the truth. */
public enum Verdict {
    RIGHT,
    /** True in the round in which it was observed, and no longer. */
    STALE,
    WRONG,
    /** The file does not record the truth. */
    UNKNOWN;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
