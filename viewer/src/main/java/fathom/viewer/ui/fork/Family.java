package fathom.viewer.ui.fork;

import fathom.engine.api.Team;
import fathom.viewer.analysis.fork.Fork;
import fathom.viewer.ui.common.Signal;

/** What the window does with one game's forks and ancestors. */
public interface Family {
    Branch branch();

    /** The bot that plays a team on, unless the user names another. */
    String botFor(Team team);

    /** @param byHand its engine waits, and the dragon stays in the person's hands */
    void open(Fork fork, boolean byHand);

    /** How far a fork has got in opening, from 0 to 1, or negative if none is. */
    double progress();

    void cancel();

    void show(Branch relative);

    /** Shows the parent beside this game, or stops. */
    void compare(boolean on);

    /** Fires when any of these answers changes. */
    Signal changed();
}
