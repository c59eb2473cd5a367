package fathom.viewer.analysis.threat;

import fathom.engine.rules.Board;

/** What is true of one living dragon on a board: the strikes on its head, and the space around it. */
public record Danger(int dragon, int head, int length, Strikes strikes, Space space) {
    public static Danger of(Board board, int dragon) {
        return new Danger(
                dragon,
                board.dragon(dragon).head(),
                board.dragon(dragon).length(),
                Strikes.on(board, dragon),
                Space.around(board, board.dragon(dragon)));
    }

    /** Never {@link DangerLevel#FATAL}, which belongs to an action. */
    public DangerLevel level() {
        if (!strikes.isClear()) {
            return strikes.found().isEmpty() ? DangerLevel.UNDECIDED : DangerLevel.THREATENED;
        }
        if (space.exits().isEmpty()) {
            return DangerLevel.BOXED_IN;
        }
        if (space.stepsLeft() < Space.HORIZON) {
            return DangerLevel.CORNERED;
        }
        return space.exits().size() == 1 ? DangerLevel.NARROW : DangerLevel.SAFE;
    }
}
