package fathom.engine.timeline;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Output;
import fathom.engine.api.Team;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.HitKind;
import fathom.engine.rules.Metering;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * An unchanging list of events, read by index. Each accessor is for the kinds that it names.
 *
 * <p>An event is a row of four ints: its kind with two small tags, its subject, and two fields. What does not fit is in
 * {@code extras} or {@code texts}, at an offset held in a field.
 */
public final class Events {
    static final int ROW = 4;
    static final int NO_EXTRAS = -1;
    static final int STEP = 0;
    static final int SPRINT = 1;
    static final int SPLIT = 2;
    static final int SUICIDE = 3;

    private final int[] rows;
    private final int size;
    private final int[] extras;
    private final byte[] texts;

    Events(int[] rows, int size, int[] extras, byte[] texts) {
        this.rows = rows;
        this.size = size;
        this.extras = extras;
        this.texts = texts;
    }

    public int size() {
        return size;
    }

    Events before(int moment) {
        return new Events(rows, moment, extras, texts);
    }

    public EventKind kind(int event) {
        return EventKind.of(rows[ROW * event] & 0xFF);
    }

    /** Of a round start. */
    public int round(int event) {
        return subject(event);
    }

    /** Of any kind that {@link EventKind#hasDragon}. */
    public int dragon(int event) {
        return subject(event);
    }

    /** Of a pearl countdown or a tile change. */
    public int tile(int event) {
        return subject(event);
    }

    public int countdown(int event) {
        return first(event);
    }

    /** Of a tile change. */
    public boolean hasPearl(int event) {
        return firstTag(event) == 1;
    }

    /** A turn that timed out reads as a suicide. */
    public Action action(int event) {
        int field = first(event);
        return switch (firstTag(event)) {
            case STEP -> Action.move(Direction.of(field));
            case SPRINT -> new Action.Move(new String(extras, field + 1, extras[field]));
            case SPLIT -> new Action.Split(field);
            default -> Action.SUICIDE;
        };
    }

    /** Of an action: whether it asks for more than one step. */
    public boolean isSprint(int event) {
        return firstTag(event) == SPRINT;
    }

    /** Of an action. */
    public Metering metering(int event) {
        int at = second(event);
        return at == NO_EXTRAS
                ? Metering.NONE
                : new Metering(longAt(at), (extras[at + 2] & 1) != 0, (extras[at + 2] & 2) != 0);
    }

    /** Of an action: the level that the reply left, or {@link EventSink#UNKNOWN_PROTOCOL}. */
    public int protocol(int event) {
        return secondTag(event);
    }

    /** Of any kind that {@link EventKind#hasText}. */
    public String text(int event) {
        return new String(texts, first(event), second(event), StandardCharsets.UTF_8);
    }

    public byte[] textBytes(int event) {
        return Arrays.copyOfRange(texts, first(event), first(event) + second(event));
    }

    /** In bytes. */
    public int textLength(int event) {
        return second(event);
    }

    public Output.Drawing drawing(int event) {
        int at = first(event);
        return new Output.Drawing(
                firstTag(event) == 1, extras[at], extras[at + 1], extras[at + 2], extras[at + 3], second(event));
    }

    /** Of a dragon update. */
    public Direction facing(int event) {
        return Direction.of(firstTag(event));
    }

    /** Of a dragon update. */
    public int head(int event) {
        return first(event);
    }

    /** Of a dragon update. */
    public int tail(int event) {
        return second(event);
    }

    public Split split(int event) {
        int parentAt = second(event) + 2;
        int childAt = parentAt + extras[parentAt - 2];
        return new Split(
                subject(event),
                first(event),
                Team.of(secondTag(event)),
                Direction.of(firstTag(event)),
                Arrays.copyOfRange(extras, parentAt, childAt),
                Arrays.copyOfRange(extras, childAt, childAt + extras[parentAt - 1]));
    }

    public DeathReason deathReason(int event) {
        return DeathReason.of(firstTag(event));
    }

    public Ping ping(int event) {
        int at = second(event);
        return new Ping(
                subject(event),
                Direction.of(firstTag(event)),
                longAt(at),
                extras[at + 2],
                extras[at + 3],
                first(event),
                HitKind.of(secondTag(event)));
    }

    /** Tells a sink of one event, as the engine told the log. */
    public void send(int event, EventSink sink) {
        int subject = subject(event);
        switch (kind(event)) {
            case ROUND_START -> sink.roundStart(subject);
            case TURN_START -> sink.turnStart(subject);
            case PEARL_COUNTDOWN -> sink.pearlCountdown(subject, countdown(event));
            case TILE_CHANGE -> sink.tileChange(subject, hasPearl(event));
            case DRAGON_ACTION -> sink.dragonAction(subject, action(event), metering(event), protocol(event));
            case ENGINE_LOG -> sink.engineLog(subject, textBytes(event), textLength(event));
            case DRAGON_LOG -> sink.dragonLog(subject, textBytes(event), textLength(event));
            case DRAGON_INDICATOR -> sink.dragonIndicator(subject, textBytes(event), textLength(event));
            case DEBUG_DRAW -> sink.debugDraw(subject, drawing(event));
            case DRAGON_UPDATE -> sink.dragonUpdate(subject, facing(event), head(event), tail(event));
            case DRAGON_SPLIT -> {
                Split s = split(event);
                sink.dragonSplit(subject, s.child(), s.team(), s.childFacing(), s.parentBody(), s.childBody());
            }
            case DRAGON_DEATH -> sink.dragonDeath(subject, deathReason(event));
            case SONAR_PING -> {
                Ping p = ping(event);
                sink.sonarPing(subject, p.heading(), p.value(), p.origin(), p.end(), p.hit(), p.kind());
            }
        }
    }

    /** Whether two events agree in every field that a replay stores. */
    public boolean same(int event, Events others, int other) {
        if (kind(event) != others.kind(other) || subject(event) != others.subject(other)) {
            return false;
        }
        return switch (kind(event)) {
            case DRAGON_ACTION ->
                action(event).equals(others.action(other)) && metering(event).equals(others.metering(other));
            case ENGINE_LOG, DRAGON_LOG, DRAGON_INDICATOR -> Arrays.equals(textBytes(event), others.textBytes(other));
            case DEBUG_DRAW -> drawing(event).equals(others.drawing(other));
            case SONAR_PING -> ping(event).equals(others.ping(other));
            case DRAGON_SPLIT ->
                rows[ROW * event] == others.rows[ROW * other]
                        && first(event) == others.first(other)
                        && Arrays.equals(
                                split(event).parentBody(), others.split(other).parentBody())
                        && Arrays.equals(
                                split(event).childBody(), others.split(other).childBody());
            default -> Arrays.equals(rows, ROW * event, ROW * (event + 1), others.rows, ROW * other, ROW * (other + 1));
        };
    }

    private int firstTag(int event) {
        return rows[ROW * event] >> 8 & 0xFF;
    }

    private int secondTag(int event) {
        return rows[ROW * event] >> 16;
    }

    private int subject(int event) {
        return rows[ROW * event + 1];
    }

    private int first(int event) {
        return rows[ROW * event + 2];
    }

    private int second(int event) {
        return rows[ROW * event + 3];
    }

    private long longAt(int at) {
        return (long) extras[at] << 32 | Integer.toUnsignedLong(extras[at + 1]);
    }
}
