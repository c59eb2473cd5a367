package fathom.engine.timeline;

import fathom.engine.api.Direction;
import fathom.engine.rules.HitKind;

/**
 * A sonar ray.
 *
 * @param heading the way it really went, which from a tail need not be the slot that was asked for
 * @param value unsigned
 * @param hit the dragon that it met, or -1
 */
public record Ping(int sender, Direction heading, long value, int origin, int end, int hit, HitKind kind) {}
