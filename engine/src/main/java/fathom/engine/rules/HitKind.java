package fathom.engine.rules;

import fathom.engine.api.Echo;

/** What stopped a sonar ray, in the order of the replay format. Only old files say {@link #UNKNOWN}. */
public enum HitKind {
    UNKNOWN("not recorded"),
    EMPTY("nothing"),
    KELP("kelp"),
    ALLY("ally"),
    ALLY_HEAD("ally head"),
    ENEMY("enemy"),
    ENEMY_HEAD("enemy head");

    private static final HitKind[] BY_INDEX = values();

    private final String words;

    HitKind(String words) {
        this.words = words;
    }

    public static HitKind of(int index) {
        return BY_INDEX[index];
    }

    public static HitKind of(Echo echo) {
        return BY_INDEX[KELP.ordinal() + echo.ordinal()];
    }

    public String words() {
        return words;
    }

    public boolean echoes() {
        return this != UNKNOWN && this != EMPTY;
    }
}
