package fathom.engine.timeline;

import java.util.Arrays;

/** An ascending list of event numbers. It only grows, so a snapshot shares its array. */
final class Marks {
    private int[] events;
    private int size;

    Marks() {
        this(new int[512], 0);
    }

    private Marks(int[] events, int size) {
        this.events = events;
        this.size = size;
    }

    Marks snapshot() {
        return new Marks(events, size);
    }

    void add(int event) {
        if (size == events.length) {
            events = Arrays.copyOf(events, 2 * size);
        }
        events[size++] = event;
    }

    int size() {
        return size;
    }

    int get(int index) {
        return events[index];
    }

    /** How many of the marked events lie before a moment. */
    int countBefore(int moment) {
        int found = Arrays.binarySearch(events, 0, size, moment);
        return found >= 0 ? found : -found - 1;
    }
}
