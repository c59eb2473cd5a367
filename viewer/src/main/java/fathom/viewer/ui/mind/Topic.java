package fathom.viewer.ui.mind;

import fathom.viewer.analysis.Insight;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.sheet.Entry;
import java.util.List;
import java.util.Set;

/** One tab about the focused dragon's mind. It says what to show, and touches no control. */
public interface Topic {
    /** The insight is that of the settled moment. */
    List<Entry> entries(Insight insight);

    /** What the board shows while its tab is chosen. */
    Set<Overlay> overlays();

    default void enter() {}

    default void leave() {}

    /** Whether it is still working something out. */
    default boolean isWorking() {
        return false;
    }
}
