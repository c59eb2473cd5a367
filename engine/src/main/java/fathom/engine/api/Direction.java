package fathom.engine.api;

import java.util.List;

/** A compass direction. Wherever the rules try directions in turn, they use this order. */
public enum Direction {
    N(0, -1),
    E(1, 0),
    S(0, 1),
    W(-1, 0);

    public static final List<Direction> ALL = List.of(values());
    private static final Direction[] BY_INDEX = values();

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** The direction with this ordinal. */
    public static Direction of(int index) {
        return BY_INDEX[index];
    }

    public static Direction ofLetter(char letter) {
        return switch (letter) {
            case 'N' -> N;
            case 'E' -> E;
            case 'S' -> S;
            case 'W' -> W;
            default -> throw new IllegalArgumentException("'" + letter + "' is not N, E, S or W");
        };
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public char letter() {
        return name().charAt(0);
    }

    public Direction opposite() {
        return BY_INDEX[ordinal() ^ 2];
    }
}
