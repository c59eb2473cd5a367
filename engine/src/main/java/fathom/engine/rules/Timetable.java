package fathom.engine.rules;

import fathom.engine.api.Rules;
import fathom.engine.map.GameMap;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * When every bed fires, for a whole game. Play cannot change this, so it is fixed beforehand and shared by the engine
 * and the timeline. It is a list of <i>draws</i>: in some round, a bed and its mirror fire and get a new countdown.
 */
public final class Timetable {
    /** The round of the first draws, in which nothing fires. */
    public static final int BEFORE_PLAY = -1;

    /** For a replay that does not say where its beds are. */
    public static final Timetable UNKNOWN = new Builder().build(false, false);

    private final int[] draws;
    private final int[] firstDraws;
    private final boolean known;
    private final boolean playable;

    private Timetable(int[] draws, int[] firstDraws, boolean known, boolean playable) {
        this.playable = playable;
        this.draws = draws;
        this.firstDraws = firstDraws;
        this.known = known;
    }

    /** The official timetable for this map and seed. */
    public static Timetable seeded(GameMap map, long seed) {
        int[] owners = IntStream.range(0, map.torus().tiles())
                .filter(tile -> map.isBed(tile) && tile <= map.symmetry().mirror(map.torus(), tile))
                .toArray();
        int[] mirrors = new int[owners.length];
        Arrays.setAll(mirrors, i -> map.symmetry().mirror(map.torus(), owners[i]));
        int[] due = new int[owners.length];
        Arrays.fill(due, BEFORE_PLAY);
        MersenneTwister generator = new MersenneTwister(seed);
        Builder builder = new Builder();
        for (int round = BEFORE_PLAY; round < Rules.ROUNDS; round++) {
            for (int i = 0; i < owners.length; i++) {
                if (due[i] == round) {
                    int least = map.minGaps()[owners[i]];
                    long choices = map.maxGaps()[owners[i]] - least + 1L;
                    int countdown = least + (int) Long.remainderUnsigned(generator.next(), choices);
                    due[i] = round + countdown;
                    builder.draw(round, owners[i], mirrors[i], countdown);
                }
            }
        }
        return builder.build();
    }

    public boolean isKnown() {
        return known;
    }

    /** Whether its draws were guessed from a download's spawns. Such a one is not {@linkplain #isKnown known}. */
    public boolean isEstimate() {
        return !known && !equals(UNKNOWN);
    }

    /** False for one that only repeats a file's countdowns, which pair no beds and stop where the file does. */
    public boolean isPlayable() {
        return playable;
    }

    /** The draws of a round are those from this index up to the next round's. */
    public int firstDraw(int round) {
        return firstDraws[Math.min(round - BEFORE_PLAY, firstDraws.length - 1)];
    }

    public int owner(int draw) {
        return draws[3 * draw];
    }

    /** The owner itself, for a bed that has no twin. */
    public int mirror(int draw) {
        return draws[3 * draw + 1];
    }

    public int countdown(int draw) {
        return draws[3 * draw + 2];
    }

    /** Makes a timetable from any source. Draws must come in order of round. */
    public static final class Builder {
        private int[] draws = new int[3 * 256];
        private int count;
        private final IntStream.Builder firstDraws = IntStream.builder();
        private int nextRound = BEFORE_PLAY;

        public void draw(int round, int owner, int mirror, int countdown) {
            for (; nextRound <= round; nextRound++) {
                firstDraws.add(count);
            }
            int at = 3 * count++;
            if (at == draws.length) {
                draws = Arrays.copyOf(draws, 2 * at);
            }
            draws[at] = owner;
            draws[at + 1] = mirror;
            draws[at + 2] = countdown;
        }

        public Timetable build() {
            return build(true, true);
        }

        /** One that is not {@linkplain #isPlayable playable}. */
        public Timetable buildForShowing() {
            return build(true, false);
        }

        /** One that is only an {@linkplain #isEstimate estimate}. */
        public Timetable buildEstimate() {
            return build(false, false);
        }

        private Timetable build(boolean known, boolean playable) {
            return new Timetable(draws, firstDraws.add(count).build().toArray(), known, playable);
        }
    }
}
