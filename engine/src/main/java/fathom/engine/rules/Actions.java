package fathom.engine.rules;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Rules;
import fathom.engine.map.Terrain;
import java.util.Arrays;

/** Carries out moves, splits and the deaths that they cause. */
final class Actions {
    private final Board board;
    private final Terrain terrain;
    private final DebugOutput output;
    private final EventSink events;

    Actions(Board board, DebugOutput output, EventSink events) {
        this.board = board;
        this.terrain = board.map().terrain();
        this.output = output;
        this.events = events;
    }

    void carryOut(Dragon dragon, Action action) {
        if (action instanceof Action.Move move) {
            int free = Rules.freeSteps(dragon.length());
            boolean alive = true;
            for (int i = 0; alive && i < move.steps(); i++) {
                alive = step(dragon, move.step(i), i + 1, i >= free);
            }
        } else if (action instanceof Action.Split split) {
            split(dragon, split.segments());
        } else {
            die(dragon, DeathReason.NO_VALID_ACTION);
        }
    }

    private boolean step(Dragon dragon, Direction direction, int number, boolean paid) {
        if (paid && dragon.length() <= Rules.SHORTEST_DRAGON) {
            refuse(dragon, "can't pay for step " + number);
            return false;
        }
        int target = terrain.next(dragon.head(), direction);
        if (target == Terrain.BLOCKED) {
            die(dragon, DeathReason.HIT_WALL);
            return false;
        }
        if (board.isOccupied(target)) {
            collide(dragon, target);
            return false;
        }
        boolean eats = board.hasPearl(target);
        if (eats) {
            board.setPearl(target, false);
            events.tileChange(target, false);
        }
        board.step(dragon, direction, target, (eats ? 0 : 1) + (paid ? 1 : 0));
        events.dragonUpdate(dragon.id(), direction, target, dragon.tail());
        return true;
    }

    private void collide(Dragon mover, int target) {
        Dragon other = board.dragon(board.occupant(target));
        if (board.covers(mover, target)) {
            die(mover, DeathReason.HIT_SELF);
        } else if (other.head() == target) {
            die(other, DeathReason.HIT_HEAD_TO_HEAD);
            die(mover, DeathReason.HIT_HEAD_TO_HEAD);
        } else {
            die(mover, DeathReason.HIT_OTHER_BODY);
        }
    }

    private void split(Dragon parent, int segments) {
        int length = parent.length();
        int limit = board.map().unitLimit();
        if (segments < Rules.SHORTEST_DRAGON || segments > length - Rules.SHORTEST_DRAGON) {
            refuse(parent, "can't split " + segments + " segments off a length of " + length);
        } else if (board.unitCount(parent.team()) >= limit) {
            refuse(parent, "can't split: unit limit of " + limit + " reached");
        } else {
            int[] parentBody = Arrays.copyOf(parent.body(), length - segments);
            int[] childBody = new int[segments];
            for (int i = 0; i < segments; i++) {
                childBody[i] = parent.segment(length - 1 - i);
            }
            Direction facing = terrain.link(childBody[1], childBody[0]);
            Dragon child = board.split(parent, parentBody, childBody, facing);
            events.dragonSplit(parent.id(), child.id(), parent.team(), facing, parentBody, childBody);
        }
    }

    private void refuse(Dragon dragon, String why) {
        output.complain(dragon, why, events);
        die(dragon, DeathReason.NO_VALID_ACTION);
    }

    private void die(Dragon dragon, DeathReason reason) {
        events.dragonDeath(dragon.id(), reason);
        board.remove(dragon);
        for (int i = 0; i < dragon.length(); i += 2) {
            board.setPearl(dragon.segment(i), true);
            events.tileChange(dragon.segment(i), true);
        }
    }
}
