package fathom.engine.api.trace;

import java.util.ArrayList;
import java.util.List;

/** Builds the lists inside items. */
final class Lists {
    private Lists() {}

    static <T> List<T> plus(List<T> list, T last) {
        List<T> longer = new ArrayList<>(list);
        longer.add(last);
        return longer;
    }

    static List<Integer> boxed(int[] tiles) {
        List<Integer> list = new ArrayList<>(tiles.length);
        for (int tile : tiles) {
            list.add(tile);
        }
        return list;
    }
}
