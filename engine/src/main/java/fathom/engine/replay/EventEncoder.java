package fathom.engine.replay;

import static fathom.engine.replay.MessageBuilder.pair;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Output;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.rules.Board;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.HitKind;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.EventKind;
import java.util.Arrays;

/** Writes each event that it is told of into the next element of a replay's list. */
final class EventEncoder implements EventSink {
    private final MessageBuilder out;
    private final Torus torus;
    private int next;

    EventEncoder(MessageBuilder out, int listPointer, int events, Torus torus) {
        this.out = out;
        this.torus = torus;
        next = out.structs(listPointer, events, 1, 1);
    }

    @Override
    public void roundStart(int round) {
        event(EventKind.ROUND_START, 1, 0, pair(round, 0));
    }

    @Override
    public void turnStart(int id) {
        event(EventKind.TURN_START, 1, 0, pair(id, 0));
    }

    @Override
    public void pearlCountdown(int tile, int countdown) {
        tile(event(EventKind.PEARL_COUNTDOWN, 1, 1, pair(countdown, 0)) + 1, tile);
    }

    @Override
    public void tileChange(int tile, boolean hasPearl) {
        tile(event(EventKind.TILE_CHANGE, 1, 1, hasPearl ? 1 : 0) + 1, tile);
    }

    @Override
    public void dragonAction(int id, Action action, Metering metering, int protocol) {
        int body = event(EventKind.DRAGON_ACTION, 1, 2, pair(id, metering.timedOut() ? 1 : 0));
        if (action instanceof Action.Move move) {
            int[] steps = new int[move.steps()];
            Arrays.setAll(steps, i -> move.step(i).ordinal());
            out.shorts(out.struct(body + 1, 1, 1, 0) + 1, steps);
        } else if (action instanceof Action.Split split) {
            out.struct(body + 1, 1, 1, pair(1, split.segments()));
        } else if (!metering.timedOut()) {
            out.struct(body + 1, 1, 1, 2);
        }
        if (metering.metered()) {
            out.set(out.struct(body + 2, 2, 0, metering.points()) + 1, metering.exceeded() ? 1 : 0);
        }
    }

    @Override
    public void engineLog(int id, byte[] text, int length) {
        out.text(event(EventKind.ENGINE_LOG, 1, 1, pair(id, 0)) + 1, text, length);
    }

    @Override
    public void dragonLog(int id, byte[] text, int length) {
        out.text(event(EventKind.DRAGON_LOG, 1, 1, pair(id, 0)) + 1, text, length);
    }

    @Override
    public void dragonIndicator(int id, byte[] text, int length) {
        out.text(event(EventKind.DRAGON_INDICATOR, 1, 1, pair(id, 0)) + 1, text, length);
    }

    @Override
    public void debugDraw(int id, Output.Drawing drawing) {
        long colour = Long.reverseBytes(drawing.rgb()) >>> 40;
        int body = event(EventKind.DEBUG_DRAW, 1, 1, pair(id, 0));
        int shape = out.struct(body + 1, 1, 2, colour << 16 | (drawing.dot() ? 1 : 0));
        out.struct(shape + 1, 1, 0, pair(drawing.fromX(), drawing.fromY()));
        out.struct(shape + 2, 1, 0, pair(drawing.toX(), drawing.toY()));
    }

    @Override
    public void dragonUpdate(int id, Direction facing, int head, int tail) {
        int body = event(EventKind.DRAGON_UPDATE, 1, 2, pair(id, facing.ordinal()));
        tile(body + 1, head);
        tile(body + 2, tail);
    }

    @Override
    public void dragonSplit(int parent, int child, Team team, Direction facing, int[] parentBody, int[] childBody) {
        int body = event(EventKind.DRAGON_SPLIT, 2, 2, pair(parent, child));
        out.set(body + 1, team.ordinal() | (long) facing.ordinal() << 16);
        tiles(body + 2, parentBody);
        tiles(body + 3, childBody);
    }

    @Override
    public void dragonDeath(int id, DeathReason reason) {
        event(EventKind.DRAGON_DEATH, 1, 0, pair(id, reason.ordinal()));
    }

    @Override
    public void sonarPing(int sender, Direction heading, long value, int origin, int end, int hit, HitKind kind) {
        boolean hits = hit != Board.NOBODY;
        int body = event(EventKind.SONAR_PING, 4, 2, pair(sender, heading.ordinal() | (hits ? 1 << 16 : 0)));
        out.set(body + 1, pair(0, hits ? hit : 0));
        out.set(body + 2, value);
        out.set(body + 3, kind.ordinal());
        tile(body + 4, origin);
        tile(body + 5, end);
    }

    /** Returns where the event's body starts. */
    private int event(EventKind kind, int dataWords, int pointers, long first) {
        out.set(next, kind.ordinal());
        next += 2;
        return out.struct(next - 1, dataWords, pointers, first);
    }

    private void tile(int pointer, int tile) {
        out.struct(pointer, 1, 0, point(tile));
    }

    private void tiles(int pointer, int[] tiles) {
        int start = out.structs(pointer, tiles.length, 1, 0);
        for (int i = 0; i < tiles.length; i++) {
            out.set(start + i, point(tiles[i]));
        }
    }

    private long point(int tile) {
        return pair(torus.x(tile), torus.y(tile));
    }
}
