package fathom.engine.api;

import java.util.List;

/** What a dragon asks to do. {@code toString} gives {@code MOVE NE}, {@code SPLIT 2} or {@code SUICIDE}. */
public sealed interface Action {
    Action SUICIDE = new Suicide();

    static Move move(Direction step) {
        return Move.SINGLE.get(step.ordinal());
    }

    static Move move(Direction... steps) {
        StringBuilder letters = new StringBuilder(steps.length);
        for (Direction step : steps) {
            letters.append(step.letter());
        }
        return new Move(letters.toString());
    }

    /** One or more steps, as a word of the letters N, E, S and W. */
    record Move(String letters) implements Action {
        private static final List<Move> SINGLE = List.of(new Move("N"), new Move("E"), new Move("S"), new Move("W"));

        public Move {
            if (letters.isEmpty()) {
                throw new IllegalArgumentException("a move needs at least one step");
            }
            for (int i = 0; i < letters.length(); i++) {
                Direction.ofLetter(letters.charAt(i));
            }
        }

        public int steps() {
            return letters.length();
        }

        public Direction step(int index) {
            return Direction.ofLetter(letters.charAt(index));
        }

        @Override
        public String toString() {
            return "MOVE " + letters;
        }
    }

    /** Gives the last segments to a child. Any size can be asked for, and an illegal one is fatal. */
    record Split(int segments) implements Action {
        @Override
        public String toString() {
            return "SPLIT " + segments;
        }
    }

    /** The action of a reply that sets none. */
    record Suicide() implements Action {
        @Override
        public String toString() {
            return "SUICIDE";
        }
    }
}
