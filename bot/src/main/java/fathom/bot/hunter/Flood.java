package fathom.bot.hunter;

/** A breadth-first walk over the water that is free when it is reached. Each walk replaces the last. */
final class Flood {
    static final int MOST_TILES = 400;

    private final Chart chart;
    private final Sight sight;
    private final int[] marks;
    private final int[] tiles = new int[MOST_TILES + 4];
    private final int[] steps = new int[MOST_TILES + 4];
    private int mark;

    Flood(Chart chart, Sight sight) {
        this.chart = chart;
        this.sight = sight;
        marks = new int[chart.torus.tiles()];
    }

    /**
     * Returns how many tiles were reached, the start being the first. Unknown tiles are reached but not passed.
     *
     * @param moving whether bodies move on during the walk, as they do between turns and not within one
     */
    int from(int start, int mostSteps, int mostTiles, boolean moving) {
        marks[start] = ++mark;
        tiles[0] = start;
        steps[0] = 0;
        int count = 1;
        for (int i = 0; i < count && count < mostTiles && steps[i] < mostSteps; i++) {
            int waited = moving ? steps[i] + 1 : 0;
            for (int way = 0; way < 4 && chart.isKnown(tiles[i]); way++) {
                int to = chart.next(tiles[i], way);
                if (to >= 0 && marks[to] != mark && sight.blockedFor(to) <= waited) {
                    marks[to] = mark;
                    tiles[count] = to;
                    steps[count++] = steps[i] + 1;
                }
            }
        }
        return count;
    }

    int tile(int index) {
        return tiles[index];
    }

    int steps(int index) {
        return steps[index];
    }
}
