package fathom.engine.rules;

import fathom.engine.api.Direction;
import fathom.engine.api.Echo;
import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.map.Terrain;
import java.util.Arrays;

/** One dragon's state. Only its {@link Board} changes it. */
public final class Dragon {
    private static final long[] NO_MESSAGES = {};
    private static final int ECHO_BITS = 6;

    private final int id;
    private final Team team;
    private final Terrain terrain;
    // A ring whose size is a power of two, so that a step moves no other segment. Each entry is a tile above two bits
    // for the way towards the head, which every observation needs and only a step or a split changes.
    private int[] ring;
    private int headAt;
    private int length;
    private long[] inbox = NO_MESSAGES;
    private int inboxSize;
    private int echoes;
    Direction facing;
    boolean fullProtocol;

    Dragon(int id, Team team, Terrain terrain, int[] body, Direction facing) {
        this(id, team, terrain, ringOf(terrain, body), body.length, facing);
    }

    private Dragon(int id, Team team, Terrain terrain, int[] ring, int length, Direction facing) {
        this.id = id;
        this.team = team;
        this.terrain = terrain;
        this.ring = ring;
        this.length = length;
        this.facing = facing;
    }

    Dragon copy() {
        Dragon copy = new Dragon(id, team, terrain, ring.clone(), length, facing);
        copy.headAt = headAt;
        copy.inbox = inboxSize == 0 ? NO_MESSAGES : Arrays.copyOf(inbox, inboxSize);
        copy.inboxSize = inboxSize;
        copy.echoes = echoes;
        copy.fullProtocol = fullProtocol;
        return copy;
    }

    public int id() {
        return id;
    }

    public Team team() {
        return team;
    }

    public boolean isQueen() {
        return Rules.isQueen(id);
    }

    public Direction facing() {
        return facing;
    }

    public int length() {
        return length;
    }

    /** The tile of a segment; 0 is the head. */
    public int segment(int index) {
        return ring[(headAt + index) & (ring.length - 1)] >> 2;
    }

    /** The head's facing, or the link from any other segment to the one before it. */
    public Direction facing(int index) {
        return index == 0 ? facing : Direction.of(ring[(headAt + index) & (ring.length - 1)] & 3);
    }

    public int head() {
        return ring[headAt] >> 2;
    }

    public int tail() {
        return segment(length - 1);
    }

    /** A copy of the body, head first. */
    public int[] body() {
        int[] body = new int[length];
        for (int i = 0; i < length; i++) {
            body[i] = segment(i);
        }
        return body;
    }

    public boolean covers(int tile) {
        for (int i = 0; i < length; i++) {
            if (segment(i) == tile) {
                return true;
            }
        }
        return false;
    }

    /** Levels below 3 are all alike, and so are the others, so this is 2 or 3. */
    public int protocol() {
        return fullProtocol ? Rules.FULL_PROTOCOL : Rules.FIRST_PROTOCOL;
    }

    /** Unread sonar values, including any too wide for its protocol level. */
    public int inboxSize() {
        return inboxSize;
    }

    public long message(int index) {
        return inbox[index];
    }

    public int echoes(Echo kind) {
        return (echoes >>> (ECHO_BITS * kind.ordinal())) & ((1 << ECHO_BITS) - 1);
    }

    void pushHead(int tile) {
        if (length == ring.length) {
            setBody(body());
        }
        ring[headAt] |= terrain.link(head(), tile).ordinal();
        headAt = (headAt - 1) & (ring.length - 1);
        ring[headAt] = tile << 2;
        length++;
    }

    int popTail() {
        return segment(--length);
    }

    void setBody(int[] body) {
        ring = ringOf(terrain, body);
        headAt = 0;
        length = body.length;
    }

    void receive(long value) {
        if (inboxSize == inbox.length) {
            inbox = Arrays.copyOf(inbox, Math.max(4, 2 * inboxSize));
        }
        inbox[inboxSize++] = value;
    }

    void hearEcho(HitKind kind) {
        echoes += 1 << (ECHO_BITS * (kind.ordinal() - HitKind.KELP.ordinal()));
    }

    void clearSonar() {
        inboxSize = 0;
        echoes = 0;
    }

    private static int[] ringOf(Terrain terrain, int[] body) {
        int[] ring = new int[Math.max(8, 2 * Integer.highestOneBit(body.length))];
        for (int i = 0; i < body.length; i++) {
            ring[i] = body[i] << 2
                    | (i == 0 ? 0 : terrain.link(body[i], body[i - 1]).ordinal());
        }
        return ring;
    }
}
