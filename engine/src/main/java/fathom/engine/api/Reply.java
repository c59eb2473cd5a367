package fathom.engine.api;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A dragon's answer for one turn: {@code new Reply().move(Direction.N).sonar(Direction.E, 7).log("hello")}. As in the
 * text protocol, the last action set wins, and a reply with none is a suicide.
 */
public final class Reply {
    private Action action = Action.SUICIDE;
    private long @Nullable [] sonars;
    private int sonarSlots;
    private OptionalInt undirectedSonar = OptionalInt.empty();
    private OptionalInt protocol = OptionalInt.empty();
    private byte @Nullable [] indicator;
    private List<Output> output = List.of();

    public Action action() {
        return action;
    }

    public Reply action(Action chosen) {
        action = chosen;
        return this;
    }

    public Reply move(Direction step) {
        return action(Action.move(step));
    }

    public Reply split(int segments) {
        return action(new Action.Split(segments));
    }

    public boolean hasSonar(Direction slot) {
        return (sonarSlots & (1 << slot.ordinal())) != 0;
    }

    /** The unsigned value in a slot, or 0 if it is empty. */
    public long sonar(Direction slot) {
        return sonars == null ? 0 : sonars[slot.ordinal()];
    }

    public Reply sonar(Direction slot, long value) {
        if (sonars == null) {
            sonars = new long[4];
        }
        sonars[slot.ordinal()] = value;
        sonarSlots |= 1 << slot.ordinal();
        return this;
    }

    /** The older, unsigned 32-bit sonar, which takes the slot of the facing after the action if that is free. */
    public OptionalInt undirectedSonar() {
        return undirectedSonar;
    }

    public Reply undirectedSonar(int value) {
        undirectedSonar = OptionalInt.of(value);
        return this;
    }

    public OptionalInt protocol() {
        return protocol;
    }

    /** Sets the dragon's level from its next turn on. Echoes and 64-bit sonar need {@link Rules#FULL_PROTOCOL}. */
    public Reply protocol(int level) {
        protocol = OptionalInt.of(level);
        return this;
    }

    public byte @Nullable [] indicator() {
        return indicator;
    }

    public Reply indicator(String text) {
        return indicator(asLine(text));
    }

    public Reply indicator(byte[] text) {
        indicator = text;
        return this;
    }

    /** Logs, drawings and unreadable lines, in the order given. */
    public List<Output> output() {
        return output;
    }

    public Reply log(String text) {
        return add(new Output.Log(asLine(text)));
    }

    /** Draws a dot in the colour {@code 0xRRGGBB}. */
    public Reply dot(int x, int y, int rgb) {
        return add(new Output.Drawing(true, x, y, x, y, rgb & 0xFFFFFF));
    }

    /** Draws a line in the colour {@code 0xRRGGBB}. */
    public Reply line(int fromX, int fromY, int toX, int toY, int rgb) {
        return add(new Output.Drawing(false, fromX, fromY, toX, toY, rgb & 0xFFFFFF));
    }

    public Reply add(Output line) {
        if (output.isEmpty()) {
            output = new ArrayList<>();
        }
        output.add(line);
        return this;
    }

    // Keeps only what one line of the text protocol can carry, so a bot says the same in and out of process.
    private static byte[] asLine(String text) {
        String line = text.replace('\n', ' ').replace('\r', ' ').replace('\0', ' ');
        int start = 0;
        while (start < line.length() && line.charAt(start) <= ' ') {
            start++;
        }
        return line.substring(start).getBytes(StandardCharsets.UTF_8);
    }
}
