package fathom.engine.api;

import java.util.List;

/** What a sonar ray can hit, in the order of the {@code ECHOES} line. */
public enum Echo {
    KELP,
    ALLY,
    ALLY_HEAD,
    ENEMY,
    ENEMY_HEAD;

    public static final List<Echo> ALL = List.of(values());
}
