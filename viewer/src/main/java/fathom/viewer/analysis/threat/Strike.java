package fathom.viewer.analysis.threat;

import fathom.engine.api.Action;
import java.util.List;

/**
 * One way in which a dragon can hit another's head while all the others stand still.
 *
 * @param actions any splits and then a move: the attacker plays the first, and the child just born each later one
 * @param path the head that moves, then the tile of each step, ending on the victim's head
 */
public record Strike(int attacker, int victim, List<Action> actions, List<Integer> path) {
    public Strike {
        actions = List.copyOf(actions);
        path = List.copyOf(path);
    }

    public int splits() {
        return actions.size() - 1;
    }

    /** The last action, whose step {@code i} leads from tile {@code i} of the path to the next. */
    public Action.Move move() {
        return (Action.Move) actions.get(splits());
    }
}
