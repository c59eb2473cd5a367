package fathom.viewer.analysis.threat;

import java.util.Arrays;

/** The tiles that a flood has yet to spread from: those reached at no more cost first, and otherwise in order. */
final class Frontier {
    private int[] now = new int[64];
    private int[] later = new int[64];
    private int taken;
    private int nowSize;
    private int laterSize;

    void add(int tile, boolean free) {
        if (free) {
            now = roomy(now, nowSize);
            now[nowSize++] = tile;
        } else {
            later = roomy(later, laterSize);
            later[laterSize++] = tile;
        }
    }

    boolean isEmpty() {
        return taken == nowSize && laterSize == 0;
    }

    int take() {
        if (taken == nowSize) {
            int[] spent = now;
            now = later;
            later = spent;
            nowSize = laterSize;
            laterSize = 0;
            taken = 0;
        }
        return now[taken++];
    }

    void clear() {
        taken = 0;
        nowSize = 0;
        laterSize = 0;
    }

    private static int[] roomy(int[] tiles, int size) {
        return size < tiles.length ? tiles : Arrays.copyOf(tiles, 2 * size);
    }
}
