package fathom.viewer.analysis.mind;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Reply;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;

/**
 * The part of a reply that affects the game.
 *
 * @param sonars unsigned values by slot, in the order in which they are cast
 */
public record Play(Action action, Map<Direction, Long> sonars) {
    /** @param facing the dragon's as its turn begins, since an undirected sonar follows the head */
    static Play of(Reply reply, Direction facing) {
        Map<Direction, Long> sonars = new EnumMap<>(Direction.class);
        Direction ahead = reply.action() instanceof Action.Move move ? move.step(move.steps() - 1) : facing;
        reply.undirectedSonar().ifPresent(value -> sonars.put(ahead, Integer.toUnsignedLong(value)));
        for (Direction slot : Direction.ALL) {
            if (reply.hasSonar(slot)) {
                sonars.put(slot, reply.sonar(slot));
            }
        }
        return new Play(reply.action(), Collections.unmodifiableMap(sonars));
    }
}
