package fathom.viewer.ui.common;

import java.util.ArrayList;
import java.util.List;

/** Tells its listeners that something has changed. */
public final class Signal {
    private final List<Runnable> listeners = new ArrayList<>();

    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    public void fire() {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
