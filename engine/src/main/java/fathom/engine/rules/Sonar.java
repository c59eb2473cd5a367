package fathom.engine.rules;

import fathom.engine.api.Direction;
import fathom.engine.api.Reply;
import fathom.engine.map.Terrain;

/** Casts a reply's sonar rays. */
final class Sonar {
    private Sonar() {}

    static void castAll(Board board, Dragon sender, Reply reply, EventSink events) {
        for (int i = 0; i < 4; i++) {
            Direction slot = Direction.of(i);
            if (reply.hasSonar(slot)) {
                cast(board, sender, slot, reply.sonar(slot), events);
            } else if (slot == sender.facing() && reply.undirectedSonar().isPresent()) {
                cast(
                        board,
                        sender,
                        slot,
                        Integer.toUnsignedLong(reply.undirectedSonar().getAsInt()),
                        events);
            }
        }
    }

    private static void cast(Board board, Dragon sender, Direction slot, long value, EventSink events) {
        Terrain terrain = board.map().terrain();
        boolean fromTail = slot == sender.facing().opposite();
        int origin = fromTail ? sender.tail() : sender.head();
        Direction heading = fromTail ? terrain.link(sender.segment(sender.length() - 2), origin) : slot;
        int end = origin;
        int hit = Board.NOBODY;
        HitKind kind = HitKind.EMPTY;
        for (int left = terrain.torus().width() + terrain.torus().height(); left > 0; left--) {
            int next = terrain.next(end, heading);
            if (next == Terrain.BLOCKED) {
                kind = HitKind.KELP;
                break;
            }
            end = next;
            hit = board.occupant(end);
            if (hit != Board.NOBODY) {
                kind = kindOf(sender, board.dragon(hit), end);
                break;
            }
        }
        board.ping(sender, value, hit, kind);
        events.sonarPing(sender.id(), heading, value, origin, end, hit, kind);
    }

    private static HitKind kindOf(Dragon sender, Dragon target, int tile) {
        boolean head = target.head() == tile;
        if (target.team() == sender.team()) {
            return head ? HitKind.ALLY_HEAD : HitKind.ALLY;
        }
        return head ? HitKind.ENEMY_HEAD : HitKind.ENEMY;
    }
}
