package fathom.engine.rules;

import fathom.engine.api.Output;
import fathom.engine.api.Reply;
import fathom.engine.api.Team;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Turns debug output into events, under the switches and each team's limits. */
public final class DebugOutput {
    public static final int INDICATOR_BYTES = 512;
    public static final String UNREADABLE = "can't read line: ";
    public static final String LIMIT_REACHED =
            "debug output limit reached (500000 lines or 16 MB per team), the rest of this team's is dropped";

    private static final int TEAM_LINES = 500_000;
    private static final int TEAM_BYTES = 16 << 20;

    private final DebugSwitches switches;
    private final long[] lines = new long[2];
    private final long[] bytes = new long[2];

    public DebugOutput(DebugSwitches switches) {
        this.switches = switches;
    }

    DebugOutput copy() {
        DebugOutput copy = new DebugOutput(switches);
        System.arraycopy(lines, 0, copy.lines, 0, 2);
        System.arraycopy(bytes, 0, copy.bytes, 0, 2);
        return copy;
    }

    /** Counts one line against a team's limits. A resumed game is told of the lines before it this way. */
    public void spend(Team team, int textBytes) {
        lines[team.ordinal()]++;
        bytes[team.ordinal()] += textBytes;
    }

    /** Uses up a team's limits, for a resumed game in which it had already reached them. */
    public void exhaust(Team team) {
        lines[team.ordinal()] += TEAM_LINES + 1;
    }

    void emit(Dragon dragon, Reply reply, EventSink events) {
        for (int i = 0; i < reply.output().size(); i++) {
            emit(dragon, reply.output().get(i), events);
        }
        byte[] indicator = reply.indicator();
        if (indicator != null && switches.indicator()) {
            int length = switches.limits() ? Math.min(indicator.length, INDICATOR_BYTES) : indicator.length;
            if (admit(dragon, length, events)) {
                events.dragonIndicator(dragon.id(), indicator, length);
            }
        }
    }

    /** The engine's own word on a fatal request, which has no switch. */
    void complain(Dragon dragon, String message, EventSink events) {
        complain(dragon, message.getBytes(StandardCharsets.UTF_8), events);
    }

    private void emit(Dragon dragon, Output output, EventSink events) {
        if (output instanceof Output.Log log) {
            if (switches.logs() && admit(dragon, log.text().length, events)) {
                events.dragonLog(dragon.id(), log.text(), log.text().length);
            }
        } else if (output instanceof Output.Drawing drawing) {
            if (switches.draw() && admit(dragon, 0, events)) {
                events.debugDraw(dragon.id(), drawing);
            }
        } else if (output instanceof Output.Unreadable unreadable && switches.parse()) {
            byte[] line = unreadable.line();
            byte[] text = Arrays.copyOf(UNREADABLE.getBytes(StandardCharsets.UTF_8), UNREADABLE.length() + line.length);
            System.arraycopy(line, 0, text, UNREADABLE.length(), line.length);
            complain(dragon, text, events);
        }
    }

    private void complain(Dragon dragon, byte[] text, EventSink events) {
        if (admit(dragon, text.length, events)) {
            // The whole line counts against the limit, but a replay's text ends at a NUL.
            int length = 0;
            while (length < text.length && text[length] != 0) {
                length++;
            }
            events.engineLog(dragon.id(), text, length);
        }
    }

    private boolean admit(Dragon dragon, int textBytes, EventSink events) {
        if (!switches.limits()) {
            return true;
        }
        if (isOver(dragon.team())) {
            return false;
        }
        spend(dragon.team(), textBytes);
        if (isOver(dragon.team())) {
            events.engineLog(dragon.id(), LIMIT_REACHED.getBytes(StandardCharsets.UTF_8), LIMIT_REACHED.length());
            return false;
        }
        return true;
    }

    private boolean isOver(Team team) {
        return lines[team.ordinal()] > TEAM_LINES || bytes[team.ordinal()] > TEAM_BYTES;
    }
}
