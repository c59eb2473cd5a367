package fathom.engine.api;

import java.util.List;

public enum Team {
    A,
    B;

    public static final List<Team> BOTH = List.of(A, B);

    /** The team with this ordinal. */
    public static Team of(int index) {
        return BOTH.get(index);
    }

    public Team other() {
        return this == A ? B : A;
    }
}
