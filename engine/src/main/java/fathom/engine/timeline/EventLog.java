package fathom.engine.timeline;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Output;
import fathom.engine.api.Team;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.HitKind;
import fathom.engine.rules.Metering;
import java.util.Arrays;

/**
 * Appends events in the layout that {@link Events} reads. Nothing written is ever changed, so a snapshot shares these
 * arrays and can be read on another thread while the log grows.
 */
public final class EventLog implements EventSink {
    private int[] rows;
    private int size;
    private int[] extras = new int[1024];
    private int extrasUsed;
    private byte[] texts = new byte[1024];
    private int textsUsed;

    public EventLog() {
        this(1024);
    }

    public EventLog(int expectedEvents) {
        rows = new int[Events.ROW * Math.max(1, expectedEvents)];
    }

    public int size() {
        return size;
    }

    /** The events so far. It copies nothing. */
    public Events snapshot() {
        return new Events(rows, size, extras, texts);
    }

    @Override
    public void roundStart(int round) {
        add(EventKind.ROUND_START, 0, 0, round, 0, 0);
    }

    @Override
    public void turnStart(int id) {
        add(EventKind.TURN_START, 0, 0, id, 0, 0);
    }

    @Override
    public void pearlCountdown(int tile, int countdown) {
        add(EventKind.PEARL_COUNTDOWN, 0, 0, tile, countdown, 0);
    }

    @Override
    public void tileChange(int tile, boolean hasPearl) {
        add(EventKind.TILE_CHANGE, hasPearl ? 1 : 0, 0, tile, 0, 0);
    }

    @Override
    public void dragonAction(int id, Action action, Metering metering, int protocol) {
        int usage = Events.NO_EXTRAS;
        if (metering.metered() || metering.timedOut()) {
            usage = reserve(3);
            putLong(usage, metering.points());
            extras[usage + 2] = (metering.exceeded() ? 1 : 0) | (metering.timedOut() ? 2 : 0);
        }
        if (action instanceof Action.Move move && move.steps() == 1) {
            add(EventKind.DRAGON_ACTION, Events.STEP, protocol, id, move.step(0).ordinal(), usage);
        } else if (action instanceof Action.Move move) {
            int at = reserve(1 + move.steps());
            extras[at] = move.steps();
            for (int i = 0; i < move.steps(); i++) {
                extras[at + 1 + i] = move.letters().charAt(i);
            }
            add(EventKind.DRAGON_ACTION, Events.SPRINT, protocol, id, at, usage);
        } else if (action instanceof Action.Split split) {
            add(EventKind.DRAGON_ACTION, Events.SPLIT, protocol, id, split.segments(), usage);
        } else {
            add(EventKind.DRAGON_ACTION, Events.SUICIDE, protocol, id, 0, usage);
        }
    }

    @Override
    public void engineLog(int id, byte[] text, int length) {
        addText(EventKind.ENGINE_LOG, id, text, length);
    }

    @Override
    public void dragonLog(int id, byte[] text, int length) {
        addText(EventKind.DRAGON_LOG, id, text, length);
    }

    @Override
    public void dragonIndicator(int id, byte[] text, int length) {
        addText(EventKind.DRAGON_INDICATOR, id, text, length);
    }

    @Override
    public void debugDraw(int id, Output.Drawing drawing) {
        int at = reserve(4);
        extras[at] = drawing.fromX();
        extras[at + 1] = drawing.fromY();
        extras[at + 2] = drawing.toX();
        extras[at + 3] = drawing.toY();
        add(EventKind.DEBUG_DRAW, drawing.dot() ? 1 : 0, 0, id, at, drawing.rgb());
    }

    @Override
    public void dragonUpdate(int id, Direction facing, int head, int tail) {
        add(EventKind.DRAGON_UPDATE, facing.ordinal(), 0, id, head, tail);
    }

    @Override
    public void dragonSplit(int parent, int child, Team team, Direction facing, int[] parentBody, int[] childBody) {
        int at = reserve(2 + parentBody.length + childBody.length);
        extras[at] = parentBody.length;
        extras[at + 1] = childBody.length;
        System.arraycopy(parentBody, 0, extras, at + 2, parentBody.length);
        System.arraycopy(childBody, 0, extras, at + 2 + parentBody.length, childBody.length);
        add(EventKind.DRAGON_SPLIT, facing.ordinal(), team.ordinal(), parent, child, at);
    }

    @Override
    public void dragonDeath(int id, DeathReason reason) {
        add(EventKind.DRAGON_DEATH, reason.ordinal(), 0, id, 0, 0);
    }

    @Override
    public void sonarPing(int sender, Direction heading, long value, int origin, int end, int hit, HitKind kind) {
        int at = reserve(4);
        putLong(at, value);
        extras[at + 2] = origin;
        extras[at + 3] = end;
        add(EventKind.SONAR_PING, heading.ordinal(), kind.ordinal(), sender, hit, at);
    }

    private void addText(EventKind kind, int id, byte[] text, int length) {
        if (length > texts.length - textsUsed) {
            texts = Arrays.copyOf(texts, grown(textsUsed, length));
        }
        System.arraycopy(text, 0, texts, textsUsed, length);
        add(kind, 0, 0, id, textsUsed, length);
        textsUsed += length;
    }

    private void add(EventKind kind, int firstTag, int secondTag, int subject, int first, int second) {
        int at = Events.ROW * size;
        if (at == rows.length) {
            rows = Arrays.copyOf(rows, Events.ROW * grown(size, 1));
        }
        rows[at] = kind.ordinal() | firstTag << 8 | secondTag << 16;
        rows[at + 1] = subject;
        rows[at + 2] = first;
        rows[at + 3] = second;
        size++;
    }

    private int reserve(int count) {
        if (count > extras.length - extrasUsed) {
            extras = Arrays.copyOf(extras, grown(extrasUsed, count));
        }
        extrasUsed += count;
        return extrasUsed - count;
    }

    private void putLong(int at, long value) {
        extras[at] = (int) (value >>> 32);
        extras[at + 1] = (int) value;
    }

    private static int grown(int used, int more) {
        return Math.max(Math.addExact(used, more), (int) Math.min(2L * used, Integer.MAX_VALUE - 8));
    }
}
