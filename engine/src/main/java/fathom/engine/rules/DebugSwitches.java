package fathom.engine.rules;

/**
 * Which debug output becomes events. None of it affects play.
 *
 * @param parse the complaints about unreadable lines
 * @param limits the judge's caps on an indicator and on a team's total
 */
public record DebugSwitches(boolean logs, boolean indicator, boolean draw, boolean parse, boolean limits) {
    /** What {@code unswbc run} uses by default. */
    public static final DebugSwitches ALL = new DebugSwitches(true, true, true, true, false);

    public static final DebugSwitches NONE = new DebugSwitches(false, false, false, false, false);
}
