package fathom.viewer.ui.mind;

import fathom.viewer.analysis.Insight;
import fathom.viewer.ui.sheet.Entry;
import java.util.List;

/** One tab about the focused dragon's mind. It says what to show, and touches no control. */
public interface Topic {
    /** The insight is that of the settled moment. */
    List<Entry> entries(Insight insight);

    /** Its tab has been chosen, so the board should show the same thing. */
    default void enter() {}

    default void leave() {}

    /** Whether it is still working something out. */
    default boolean isWorking() {
        return false;
    }
}
