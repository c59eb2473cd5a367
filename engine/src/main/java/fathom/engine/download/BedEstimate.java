package fathom.engine.download;

import fathom.engine.api.Rules;
import fathom.engine.io.Cancel;
import fathom.engine.map.GameMap;
import fathom.engine.rules.Board;
import fathom.engine.rules.Timetable;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A timetable guessed from a download's spawns. A bed and its mirror fire together, so a spawn on either dates both. They
 * can also fire unseen, while each has a pearl or a dragon on it, and such firings are put where the usual gap suggests.
 */
final class BedEstimate {
    /** One bed and its mirror. Each set is of rounds. */
    private record Pair(int owner, int mirror, BitSet seen, BitSet covered) {}

    private BedEstimate() {}

    static boolean hasSpawns(Timeline timeline) {
        return IntStream.range(0, timeline.rounds())
                .anyMatch(round -> !OriginalMap.spawns(timeline, round).isEmpty());
    }

    static Timetable of(Timeline timeline) {
        List<Pair> pairs = pairs(timeline);
        int last = Math.max(Rules.ROUNDS, timeline.rounds());
        List<BitSet> firings = pairs.stream()
                .map(pair -> firings(pair, timeline.rounds(), last))
                .toList();
        Timetable.Builder builder = new Timetable.Builder();
        for (int round = Timetable.BEFORE_PLAY; round < last; round++) {
            for (int i = 0; i < pairs.size(); i++) {
                if (round == Timetable.BEFORE_PLAY || firings.get(i).get(round)) {
                    int countdown = firings.get(i).nextSetBit(round + 1) - round;
                    builder.draw(round, pairs.get(i).owner(), pairs.get(i).mirror(), countdown);
                }
            }
        }
        return builder.buildEstimate();
    }

    private static List<Pair> pairs(Timeline timeline) {
        GameMap map = timeline.map();
        Map<Integer, Pair> pairs = new TreeMap<>();
        for (int round = 0; round < timeline.rounds(); round++) {
            for (int tile : OriginalMap.spawns(timeline, round).stream().toArray()) {
                int mirror = map.symmetry().mirror(map.torus(), tile);
                pairs.computeIfAbsent(
                                Math.min(tile, mirror),
                                owner -> new Pair(owner, Math.max(tile, mirror), new BitSet(), new BitSet()))
                        .seen()
                        .set(round);
            }
        }
        Position position = timeline.at(0);
        for (int round = 0; round < timeline.rounds(); round++) {
            Cancel.check();
            timeline.advance(position, timeline.roundStart(round));
            for (Pair pair : pairs.values()) {
                pair.covered()
                        .set(
                                round,
                                isCovered(position.board(), pair.owner())
                                        && isCovered(position.board(), pair.mirror()));
            }
        }
        return new ArrayList<>(pairs.values());
    }

    private static boolean isCovered(Board board, int tile) {
        return board.hasPearl(tile) || board.isOccupied(tile);
    }

    /** Every round in which it is taken to fire, with one at or after the last so that each has a next. */
    private static BitSet firings(Pair pair, int recorded, int last) {
        int gap = usualGap(pair);
        BitSet possible = (BitSet) pair.covered().clone();
        possible.set(recorded, last + gap + 1);
        BitSet firings = new BitSet();
        for (int round = Timetable.BEFORE_PLAY; round < last; ) {
            int seen = pair.seen().nextSetBit(round + 1);
            int guess = possible.nextSetBit(round + gap);
            round = seen >= 0 && guess + (gap + 1) / 2 > seen ? seen : guess;
            firings.set(round);
        }
        return firings;
    }

    /** The mean of the gaps that can hide no firing, or with none of those, the shortest. */
    private static int usualGap(Pair pair) {
        int shortest = Integer.MAX_VALUE;
        int sum = 0;
        int count = 0;
        int before = Timetable.BEFORE_PLAY;
        for (int round : pair.seen().stream().toArray()) {
            int covered = pair.covered().nextSetBit(before + 1);
            if (covered < 0 || covered >= round) {
                sum += round - before;
                count++;
            }
            shortest = Math.min(shortest, round - before);
            before = round;
        }
        return count == 0 ? shortest : Math.round((float) sum / count);
    }
}
