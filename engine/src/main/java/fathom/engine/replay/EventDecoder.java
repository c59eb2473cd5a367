package fathom.engine.replay;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Output;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.io.InputException;
import fathom.engine.rules.Board;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.HitKind;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.EventLog;
import fathom.engine.timeline.Events;

/** Reads a replay's list of events. {@link EventEncoder} is its inverse. */
final class EventDecoder {
    private static final int KINDS = EventKind.values().length;
    private static final int DEATH_REASONS = DeathReason.values().length;
    private static final int HIT_KINDS = HitKind.values().length;
    private static final int EVENTS_PER_REPORT = 1 << 14;

    private final Message message;
    private final Torus torus;
    private final EventLog log;
    private byte[] text = new byte[256];
    private long textBytes;
    private long steps;

    private EventDecoder(Message message, Torus torus, int events) {
        this.message = message;
        this.torus = torus;
        log = new EventLog(events);
    }

    static Events decode(Message message, long list, Torus torus, Progress progress) {
        int count = message.size(list);
        if (count > Limits.EVENTS) {
            throw Limits.exceeded("the replay has more events", String.valueOf(Limits.EVENTS));
        }
        EventDecoder decoder = new EventDecoder(message, torus, count);
        for (int done = 0; done < count; done += EVENTS_PER_REPORT) {
            progress.report(done, count);
            for (int i = done, end = Math.min(count, done + EVENTS_PER_REPORT); i < end; i++) {
                decoder.read(list, i);
            }
        }
        return decoder.log.snapshot();
    }

    private void read(long list, int index) {
        long event = message.structAt(list, index);
        EventKind kind = EventKind.of(choice(message.data(event, 0), KINDS, "kind"));
        long body = message.struct(event, 0);
        long data = message.data(body, 0);
        int subject = (int) data;
        switch (kind) {
            case ROUND_START -> log.roundStart(subject);
            case TURN_START -> log.turnStart(subject);
            case PEARL_COUNTDOWN -> log.pearlCountdown(tile(body, 0), subject);
            case TILE_CHANGE -> log.tileChange(tile(body, 0), (data & 1) != 0);
            case DRAGON_ACTION -> readAction(body, data);
            case ENGINE_LOG, DRAGON_LOG, DRAGON_INDICATOR -> readText(kind, subject, body);
            case DEBUG_DRAW -> readDrawing(subject, message.struct(body, 0));
            case DRAGON_UPDATE -> log.dragonUpdate(subject, direction(data >>> 32), tile(body, 0), tile(body, 1));
            case DRAGON_SPLIT -> readSplit(body, data);
            case DRAGON_DEATH ->
                log.dragonDeath(subject, DeathReason.of(choice(data >>> 32, DEATH_REASONS, "cause of death")));
            case SONAR_PING -> readPing(body, data);
        }
    }

    private void readAction(long body, long data) {
        long usage = message.struct(body, 1);
        boolean timedOut = (data >>> 32 & 1) != 0;
        Metering metering = Metering.NONE;
        if (usage != Message.NULL) {
            long points = message.data(usage, 0);
            metering = new Metering(points < 0 ? Long.MAX_VALUE : points, (message.data(usage, 1) & 1) != 0, timedOut);
        } else if (timedOut) {
            metering = new Metering(Metering.NONE.points(), false, true);
        }
        long action = message.struct(body, 0);
        log.dragonAction(
                (int) data,
                action == Message.NULL ? Action.SUICIDE : action(action),
                metering,
                EventSink.UNKNOWN_PROTOCOL);
    }

    private Action action(long action) {
        long data = message.data(action, 0);
        return switch (choice(data, 3, "action")) {
            case 0 -> move(message.list(action, 0, Message.SHORTS));
            case 1 -> new Action.Split((int) (data >>> 32));
            default -> Action.SUICIDE;
        };
    }

    private Action move(long list) {
        int count = countSteps(list);
        if (count == 1) {
            return Action.move(direction(message.shortAt(list, 0)));
        }
        if (count == 0) {
            throw damaged("is a move with no steps");
        }
        Direction[] ways = new Direction[count];
        for (int i = 0; i < count; i++) {
            ways[i] = direction(message.shortAt(list, i));
        }
        return Action.move(ways);
    }

    private void readText(EventKind kind, int dragon, long body) {
        long list = message.list(body, 0, Message.BYTES);
        int length = message.textLength(list);
        textBytes += length;
        if (textBytes > Limits.TEXT_BYTES) {
            throw Limits.exceeded("the bots' output", Limits.TEXT_BYTES);
        }
        if (length > text.length) {
            text = new byte[length];
        }
        message.copyText(list, text);
        switch (kind) {
            case ENGINE_LOG -> log.engineLog(dragon, text, length);
            case DRAGON_LOG -> log.dragonLog(dragon, text, length);
            default -> log.dragonIndicator(dragon, text, length);
        }
    }

    private void readDrawing(int dragon, long drawing) {
        long data = message.data(drawing, 0);
        boolean dot = choice(data, 2, "shape") == 1;
        long from = message.data(message.struct(drawing, 0), 0);
        long to = message.data(message.struct(drawing, 1), 0);
        int rgb = Integer.reverseBytes((int) (data >>> 16)) >>> 8;
        log.debugDraw(
                dragon, new Output.Drawing(dot, (int) from, (int) (from >>> 32), (int) to, (int) (to >>> 32), rgb));
    }

    private void readSplit(long body, long data) {
        long more = message.data(body, 1);
        Team team = Team.of(choice(more, 2, "team"));
        log.dragonSplit((int) data, (int) (data >>> 32), team, direction(more >>> 16), tiles(body, 0), tiles(body, 1));
    }

    private void readPing(long body, long data) {
        long more = message.data(body, 1);
        // Before version 2 only the narrow field existed, and the server stamps such files 2 without moving it.
        long wide = message.data(body, 2);
        long value = wide != 0 ? wide : more & 0xFFFFFFFFL;
        boolean hits = choice(data >>> 48, 2, "sonar result") == 1;
        if (hits && more < 0) {
            throw damaged("hits a dragon with a negative id");
        }
        // The official viewer, too, takes a kind that it does not know as not recorded.
        int kind = (int) message.data(body, 3) & 0xFFFF;
        log.sonarPing(
                (int) data,
                direction(data >>> 32),
                value,
                tile(body, 0),
                tile(body, 1),
                hits ? (int) (more >>> 32) : Board.NOBODY,
                kind < HIT_KINDS ? HitKind.of(kind) : HitKind.UNKNOWN);
    }

    private int[] tiles(long parent, int slot) {
        long list = message.list(parent, slot, Message.STRUCTS);
        int[] tiles = new int[countSteps(list)];
        for (int i = 0; i < tiles.length; i++) {
            tiles[i] = tile(message.structAt(list, i));
        }
        return tiles;
    }

    private int countSteps(long list) {
        int count = message.size(list);
        steps += count;
        if (steps > Limits.STEPS) {
            throw Limits.exceeded("the replay has more steps and split segments", String.valueOf(Limits.STEPS));
        }
        return count;
    }

    private int tile(long parent, int slot) {
        return tile(message.struct(parent, slot));
    }

    private int tile(long point) {
        long data = message.data(point, 0);
        int x = (int) data;
        int y = (int) (data >>> 32);
        if (!torus.contains(x, y)) {
            throw damaged("is at (" + x + "," + y + "), which is off the board");
        }
        return y * torus.width() + x;
    }

    private Direction direction(long bits) {
        return Direction.of(choice(bits, 4, "direction"));
    }

    /** An enum or a union's tag, from the low 16 bits. */
    private int choice(long bits, int choices, String what) {
        int value = (int) bits & 0xFFFF;
        if (value >= choices) {
            throw damaged("has an unknown " + what + " (" + value + ")");
        }
        return value;
    }

    private InputException damaged(String what) {
        return new InputException("the replay is damaged: event " + log.size() + " " + what);
    }
}
