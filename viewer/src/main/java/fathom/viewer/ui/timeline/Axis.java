package fathom.viewer.ui.timeline;

import fathom.engine.api.Rules;
import fathom.engine.timeline.Timeline;

/**
 * The stretch of rounds that every track shows. Round r lies between r and r + 1.
 *
 * @param whole how many rounds there are to show
 */
public record Axis(double first, double span, int whole) {
    private static final double NARROWEST = 8;

    /** A live game gets room for all that it may play, so that the tracks do not creep as it grows. */
    public static Axis of(Timeline timeline, boolean growing) {
        int rounds = growing ? Rules.ROUNDS : Math.max(1, timeline.rounds());
        return new Axis(0, rounds, rounds);
    }

    /** Where a moment lies, in rounds. */
    public static double place(Timeline timeline, int moment) {
        int round = timeline.roundAt(moment);
        if (round < 0) {
            return 0;
        }
        int start = timeline.roundStart(round);
        return round + (double) (moment - start) / (timeline.roundEnd(round) - start);
    }

    /** From 0 at the left to 1 at the right. */
    public double fraction(double rounds) {
        return (rounds - first) / span;
    }

    /** The round at a fraction of the width: -1 left of the game's start, and never past its last. */
    public int round(Timeline timeline, double fraction) {
        return (int) Math.max(-1, Math.min(timeline.rounds() - 1, Math.floor(first + fraction * span)));
    }

    public Axis zoomed(double factor, double fraction) {
        double next = Math.min(whole, Math.max(NARROWEST, span / factor));
        return startingAt(first + fraction * (span - next), next);
    }

    /** Scrolled, if need be, to show a place. */
    public Axis showing(double rounds) {
        return rounds >= first && rounds <= first + span ? this : startingAt(rounds - span / 2, span);
    }

    private Axis startingAt(double start, double length) {
        return new Axis(Math.max(0, Math.min(whole - length, start)), length, whole);
    }
}
