package fathom.viewer.analysis.threat;

import fathom.engine.api.Action;
import fathom.engine.api.Rules;
import fathom.engine.rules.Dragon;
import java.util.ArrayList;
import java.util.List;

/**
 * The part of an attacker that moves in a strike: all of it, or the last child of a chain of splits. Each split turns
 * the child round and leaves at least two segments behind. So a fourth split only gives parts that two can give.
 *
 * @param head the attacker's segment that becomes the head
 * @param tail the one that becomes the tail
 */
record Striker(Dragon attacker, int splits, int head, int tail) {
    private static final int KEPT = Rules.SHORTEST_DRAGON;

    static Striker whole(Dragon attacker) {
        return new Striker(attacker, 0, 0, attacker.length() - 1);
    }

    /** The longest part for each head and heading, fewest splits first. */
    static List<Striker> longest(Dragon attacker, int freeSlots) {
        int last = attacker.length() - 1;
        List<Striker> all = new ArrayList<>();
        all.add(whole(attacker));
        if (freeSlots >= 1 && last > KEPT) {
            all.add(new Striker(attacker, 1, last, KEPT));
        }
        for (int head = KEPT; freeSlots >= 2 && head < last - KEPT; head++) {
            all.add(new Striker(attacker, 2, head, last - KEPT));
        }
        for (int head = last - KEPT; freeSlots >= 3 && head > 2 * KEPT; head--) {
            all.add(new Striker(attacker, 3, head, 2 * KEPT));
        }
        return all;
    }

    int length() {
        return Math.abs(tail - head) + 1;
    }

    Sprint sprint() {
        return new Sprint(length());
    }

    /** The tile of one of its own segments; 0 is its head. */
    int segment(int index) {
        return attacker.segment(head < tail ? head + index : head - index);
    }

    boolean canBeShorter() {
        return splits > 0 && length() > Rules.SHORTEST_DRAGON;
    }

    /** A shorter child has less reach, but is out of its own way sooner. */
    Striker shorter() {
        return new Striker(attacker, splits, head, head < tail ? tail - 1 : tail + 1);
    }

    /** The splits that make this part, and then its move. */
    List<Action> actions(Action.Move move) {
        Action last = new Action.Split(length());
        return switch (splits) {
            case 0 -> List.of(move);
            case 1 -> List.of(last, move);
            case 2 -> List.of(new Action.Split(attacker.length() - head), last, move);
            default ->
                List.of(new Action.Split(attacker.length() - KEPT), new Action.Split(head + 1 - KEPT), last, move);
        };
    }
}
