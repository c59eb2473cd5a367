package fathom.bot.prior;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;

/**
 * The two networks: whose turns each one guesses, and the classes that it sorts actions into. The moves come first, four
 * directions for each number of steps, and then the splits.
 */
public enum Policy {
    /** The queen's, early in the game: 1 or more steps, and any split. */
    OPENING("opening", 2, 1),
    /** Everyone else's: 1, 2 or more steps, splits of 2, up to 4 or more, and no action. It also guesses a second step. */
    MOVE("move", 3, 3);

    public static final int OPENING_ROUNDS = 200;

    /** The class of an action that this network has none for. */
    public static final int NO_CLASS = -1;

    private final String label;
    private final int strides;
    private final int splits;

    Policy(String label, int strides, int splits) {
        this.label = label;
        this.strides = strides;
        this.splits = splits;
    }

    public String label() {
        return label;
    }

    public String fileName() {
        return label + ".net";
    }

    public boolean covers(boolean queen, int round) {
        return this == OPENING ? queen && round < OPENING_ROUNDS : !queen;
    }

    public int moveClasses() {
        return 4 * strides;
    }

    public int splitClasses() {
        return splits;
    }

    public int classes() {
        return moveClasses() + splits + (this == MOVE ? 1 : 0);
    }

    /** The classes, and after them any directions of the second step, relative to the first. */
    public int outputs() {
        return classes() + (this == MOVE ? 4 : 0);
    }

    public int classOf(Action action, Direction facing) {
        if (action instanceof Action.Move move) {
            return 4 * (Math.min(move.steps(), strides) - 1) + Features.relative(move.step(0), facing);
        }
        if (action instanceof Action.Split split) {
            int size = split.segments() <= 2 ? 0 : split.segments() <= 4 ? 1 : 2;
            return moveClasses() + Math.min(size, splits - 1);
        }
        return this == MOVE ? classes() - 1 : NO_CLASS;
    }
}
