package fathom.engine.map;

import java.util.stream.IntStream;

/** Which tiles are connected so far: a union-find. */
final class Groups {
    private final int[] parents;

    Groups(int size) {
        parents = IntStream.range(0, size).toArray();
    }

    /** Returns false if the two were already connected. */
    boolean join(int one, int other) {
        int root = root(one);
        int otherRoot = root(other);
        parents[root] = otherRoot;
        return root != otherRoot;
    }

    private int root(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
