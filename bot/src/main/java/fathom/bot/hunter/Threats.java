package fathom.bot.hunter;

import fathom.engine.api.Rules;

/** Where the enemies in view could ram before this dragon moves again, and by how little they would miss elsewhere. */
final class Threats {
    /** The margin of a tile that no enemy is near. */
    static final int SAFE = 5;

    private static final int MOST_TILES = 120;

    private final Chart chart;
    private final Sight sight;
    private final Flood flood;
    private final int[] markedIn;
    private final byte[] margins;
    private final byte[] shortest;

    Threats(Chart chart, Sight sight, Flood flood) {
        this.chart = chart;
        this.sight = sight;
        this.flood = flood;
        markedIn = new int[chart.torus.tiles()];
        margins = new byte[markedIn.length];
        shortest = new byte[markedIn.length];
    }

    void survey(boolean withMargins) {
        for (Other enemy : sight.others) {
            if (enemy.friend() || enemy.isQueen()) {
                continue;
            }
            int reach = Other.reach(withMargins ? enemy.feared() : enemy.length());
            int count = flood.from(enemy.head(), withMargins ? reach + SAFE : reach, MOST_TILES, false);
            int pearls = 0;
            for (int i = 1; i < count; i++) {
                int tile = flood.tile(i);
                int margin = flood.steps(i) - reach - (flood.steps(i) > 1 ? Math.min(1, pearls) : 0);
                // It can hardly aim at a head that it cannot see.
                mark(tile, chart.range(tile, enemy.head()) > Rules.VISION ? Math.max(1, margin) : margin, enemy);
                pearls += flood.steps(i) <= reach && chart.hadPearl(tile) ? 1 : 0;
            }
        }
    }

    /** How many steps short the nearest enemy falls; 0 or less if it can strike. */
    int margin(int tile) {
        return markedIn[tile] == sight.round + 1 ? margins[tile] : SAFE;
    }

    /** The length of the shortest enemy that can strike a tile whose margin is 0 or less. */
    int striker(int tile) {
        return shortest[tile];
    }

    private void mark(int tile, int margin, Other enemy) {
        if (markedIn[tile] != sight.round + 1) {
            markedIn[tile] = sight.round + 1;
            margins[tile] = SAFE;
            shortest[tile] = Byte.MAX_VALUE;
        }
        margins[tile] = (byte) Math.min(margins[tile], margin);
        if (margin <= 0) {
            shortest[tile] = (byte) Math.min(shortest[tile], enemy.length());
        }
    }
}
