package fathom.engine.timeline;

/** The kinds of event, in the order of the replay format. */
public enum EventKind {
    ROUND_START,
    TURN_START,
    PEARL_COUNTDOWN,
    TILE_CHANGE,
    DRAGON_ACTION,
    ENGINE_LOG,
    DRAGON_LOG,
    DRAGON_INDICATOR,
    DEBUG_DRAW,
    DRAGON_UPDATE,
    DRAGON_SPLIT,
    DRAGON_DEATH,
    SONAR_PING;

    private static final EventKind[] BY_INDEX = values();

    public static EventKind of(int index) {
        return BY_INDEX[index];
    }

    /** Whether the event is about one dragon: the mover, a split's parent, a ping's sender, or the one that died. */
    public boolean hasDragon() {
        return this != ROUND_START && this != PEARL_COUNTDOWN && this != TILE_CHANGE;
    }

    public boolean hasText() {
        return this == ENGINE_LOG || this == DRAGON_LOG || this == DRAGON_INDICATOR;
    }
}
