package fathom.bot.hunter;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Rules;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Scores the moves that kill nobody. A worker takes its free steps; a leader will also pay to get away. */
final class Steering {
    /** @param trapped whether it leads into a dead end */
    record Choice(Action.Move move, double score, boolean trapped) {
        /** Whether even the best move would box the queen in. */
        boolean smothers() {
            return score < -10 * DOOM;
        }
    }

    private static final int MOST_FREE_STEPS = 3;
    private static final int MOST_STEPS = 4;
    private static final double DOOM = 200;
    private static final double STRUCK = 100;

    private final Chart chart;
    private final Sight sight;
    private final Threats threats;
    private final Appetite appetite;
    private final Room room;
    private final Flood flood;
    private final Knob.Values knobs;
    private final int id;
    private final int[] path = new int[MOST_STEPS];
    private final Direction[] ways = new Direction[MOST_STEPS];
    private Errand errand = Errand.FORAGE;
    private @Nullable Choice best;

    Steering(int id, Chart chart, Sight sight, Threats threats, Flood flood, Knob.Values knobs) {
        this.id = id;
        this.chart = chart;
        this.sight = sight;
        this.threats = threats;
        this.flood = flood;
        appetite = new Appetite(chart, sight, flood, knobs);
        this.knobs = knobs;
        room = new Room(chart, sight);
    }

    /** Null if every step is fatal. */
    @Nullable
    Choice choose(Errand purpose) {
        errand = purpose;
        best = null;
        boolean pressed = errand.precious() && sight.others.stream().anyMatch(other -> !other.friend());
        int free = Math.min(errand.precious() ? MOST_FREE_STEPS : 2, Rules.freeSteps(sight.length));
        extend(sight.head, 0, pressed ? MOST_STEPS : free, sight.length);
        return best;
    }

    private void extend(int from, int taken, int most, int length) {
        boolean paid = taken >= Rules.freeSteps(sight.length);
        if (taken == most || (paid && length <= Rules.SHORTEST_DRAGON)) {
            return;
        }
        for (int way = 0; way < 4; way++) {
            int to = chart.next(from, way);
            ways[taken] = Direction.of(way);
            if (to == Chart.ELSEWHERE && taken == 0) {
                double staying = prospects(sight.head, false);
                offer(1, errand.precious() ? -STRUCK / 2 : staying + knobs.of(Knob.WANDERLUST), false);
            } else if (sight.isFree(to) && !isOnPath(to, taken)) {
                path[taken] = to;
                boolean inView = chart.age(to) == 0;
                int after = length + (inView && chart.hadPearl(to) ? 1 : 0) - (paid ? 1 : 0);
                score(taken + 1, after);
                if (inView) {
                    extend(to, taken + 1, most, after);
                }
            }
        }
    }

    private boolean isOnPath(int tile, int taken) {
        return Arrays.stream(path, 0, taken).anyMatch(earlier -> earlier == tile);
    }

    private void score(int steps, int length) {
        int tile = path[steps - 1];
        int gain = length - sight.length;
        double score = (gain > 0 ? knobs.of(Knob.BITE) : 2) * gain
                - crowding(tile)
                + (errand.precious() ? -peril(tile) : -risk(tile));
        // Friends on one tile would otherwise make the same choices for ever.
        score += 0.001 * ((31 * id + 7 * (sight.round / 8) + 3 * ways[0].ordinal()) % 5);
        double share = room.after(path, steps, length, false);
        boolean trapped = share < 1;
        if (trapped && errand.precious()) {
            score -= DOOM * (2 - share);
        } else if (trapped && (room.pearls() < knobs.of(Knob.DEAD_END_PEARLS) || sight.units < 3)) {
            score -= knobs.of(Knob.DEAD_END) * (2 - share);
        } else if (!trapped) {
            score -= knobs.of(errand.precious() ? Knob.QUEEN_CRAMP : Knob.SNUG)
                    * (1 - room.after(path, steps, length, true));
        }
        offer(steps, score + prospects(tile, gain > 0), trapped);
    }

    private double prospects(int tile, boolean eats) {
        return appetite.from(tile, eats, errand.goal(), errand.pull());
    }

    private double peril(int tile) {
        int margin = threats.margin(tile);
        double peril = chart.age(tile) > 0 ? STRUCK / 4 : 0;
        if (margin <= 0) {
            return peril + STRUCK - 2.0 * margin;
        }
        double nearness = (double) (Threats.SAFE - margin) / Threats.SAFE;
        peril += knobs.of(Knob.QUEEN_SHYNESS) * nearness * nearness;
        for (int way = 0; way < 4; way++) {
            int beside = chart.next(tile, way);
            peril +=
                    beside == Chart.KELP ? 0.03 : beside == Chart.ELSEWHERE || chart.distance(tile, beside) > 1 ? 8 : 0;
        }
        // An enemy just beyond the edge of the view would see a head that lands near it.
        return peril
                + knobs.of(Knob.QUEEN_LEAP) * (chart.range(tile, sight.head) - 1)
                + knobs.of(Knob.QUEEN_BLINDNESS) * ambushes(tile)
                - errand.retreat(tile, chart);
    }

    /** The share of the tiles near a landing that have been out of view long enough to hide an enemy. */
    private double ambushes(int tile) {
        int count = flood.from(tile, Rules.VISION + 1, Flood.MOST_TILES, false);
        double hidden = 0;
        for (int i = 0; i < count; i++) {
            hidden += chart.range(flood.tile(i), tile) <= Rules.VISION ? Math.min(3, chart.age(flood.tile(i))) : 0;
        }
        return hidden / 9;
    }

    private double risk(int tile) {
        double risk = chart.age(tile) > 0 ? 0.15 : 0;
        int outnumbered = 0;
        for (Other other : sight.others) {
            int gap = chart.distance(tile, other.head());
            outnumbered += gap > Rules.VISION + 1 ? 0 : other.friend() ? -1 : 1;
            if (!other.friend() && (other.isQueen() || other.length() > sight.length + 1)) {
                risk += knobs.of(Knob.CHASE) * (other.isQueen() ? 1 : 0.2) * Math.max(Other.reach(sight.length), gap);
            }
        }
        if (threats.margin(tile) <= 0) {
            risk += knobs.of(Knob.EXPOSURE)
                    + knobs.of(Knob.CAUTION) * Math.max(0, Math.min(6, sight.length - threats.striker(tile)))
                    + knobs.of(Knob.OUTNUMBERED) * Math.max(0, Math.min(2, outnumbered - 1));
        }
        return risk;
    }

    private double crowding(int tile) {
        double cost = 0;
        for (Other other : sight.others) {
            int gap = chart.distance(tile, other.head());
            if (other.friend() && other.isQueen()) {
                cost += knobs.of(Knob.QUEEN_BERTH) * Math.max(0, 4 - gap) * Math.max(0, 4 - gap);
            } else if (other.friend()) {
                cost += knobs.of(errand.precious() ? Knob.QUEEN_ELBOW_ROOM : Knob.ELBOW_ROOM) * Math.max(0, 4 - gap);
            }
            if (gap == 1 && exits(other, tile) == 0) {
                cost += other.friend() ? other.isQueen() ? 20 * DOOM : 2.5 : other.isQueen() ? -20 : -1;
            }
        }
        return cost;
    }

    private int exits(Other other, int taken) {
        int exits = 0;
        for (int way = 0; way < 4; way++) {
            int to = chart.next(other.head(), way);
            exits += to == Chart.ELSEWHERE || (to != taken && sight.isFree(to)) ? 1 : 0;
        }
        return exits;
    }

    private void offer(int steps, double score, boolean trapped) {
        if (best == null || score > best.score()) {
            best = new Choice(Action.move(Arrays.copyOf(ways, steps)), score, trapped);
        }
    }
}
