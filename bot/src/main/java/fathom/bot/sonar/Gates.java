package fathom.bot.sonar;

import fathom.bot.world.Contact;
import fathom.bot.world.Door;
import fathom.bot.world.World;
import fathom.engine.api.Direction;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Mark;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes the team pay only once for a portal that leads to death. A dragon that dies on its own move sends nothing, so a
 * trap shows only as silence after a teammate has said that it is going in.
 */
public final class Gates {
    private static final int CLAIM_ROUNDS = 10;
    private static final int PROBE_ROUNDS = 12;
    private static final int TRAP_ROUNDS = 60;
    // A gate fact has room for six bits of portal id; this one stands for any that is larger.
    private static final int UNSAID_ID = 63;
    private static final List<Door.Gate> STATES = List.of(Door.Gate.values());

    private final World world;
    private final Rooms rooms;
    private long trapSet;
    private int trapSetRound;
    private int judgedVersion = -1;
    private @Nullable Door justCleared;

    Gates(World world, Rooms rooms) {
        this.world = world;
        this.rooms = rooms;
    }

    /** The ids of the portals that are known to kill. Inferred traps stay out of it: most are doors to food. */
    long trapSet() {
        return trapSet;
    }

    int trapSetRound() {
        return trapSetRound;
    }

    /** The door by which this dragon has just come out safely, for the first time. */
    @Nullable
    Door justCleared() {
        return justCleared;
    }

    static long pack(Door door, Door.Gate state, int round, int prober) {
        int value = door.side | state.ordinal() << 2 | Math.min(door.portal, UNSAID_ID) << 5;
        return Fact.GATE.pack(round, door.tile, value, state == Door.Gate.CLEARED ? door.landing() : prober);
    }

    static String describe(long payload) {
        return STATES.get(stateOf(payload) % STATES.size()) + " on side " + Direction.of(Fact.value(payload) & 3);
    }

    void hearTrapSet(long portals) {
        if ((portals & ~trapSet) != 0) {
            trapSet |= portals;
            trapSetRound = world.round();
        }
    }

    @Nullable
    String hear(long payload, long sonar) {
        int tile = Fact.tile(payload);
        int side = Fact.value(payload) & 3;
        int portal = Fact.value(payload) >> 5;
        int round = Fact.round(payload);
        int detail = Fact.detail(payload);
        if (stateOf(payload) >= STATES.size()) {
            return "no such state";
        }
        Door.Gate state = STATES.get(stateOf(payload));
        if (state == Door.Gate.CLEARED && detail >= world.grid.tiles()) {
            return "the landing is off the board";
        }
        if (portal != UNSAID_ID) {
            world.terrain.hearPortal(tile, side, portal, round, sonar);
        }
        Door door = world.terrain.door(tile, side);
        if (door == null) {
            return "there is no portal there";
        }
        if (state == Door.Gate.CLEARED && !door.isPaired()) {
            world.terrain.hearPortal(detail, side ^ 2, door.portal, round, sonar);
        }
        if (state.compareTo(door.gate()) > 0 || (state == door.gate() && round > door.gateRound())) {
            door.setGate(state, round, detail);
        }
        return null;
    }

    void update() {
        justCleared = null;
        Door crossed = world.crossed();
        if (crossed != null
                && crossed.isPaired()
                && crossed.gate() != Door.Gate.CLEARED
                && !isCell(crossed.landing())) {
            crossed.setGate(Door.Gate.CLEARED, world.round(), world.id);
            justCleared = crossed;
        }
        boolean mapChanged = judgedVersion != world.terrain.version();
        judgedVersion = world.terrain.version();
        for (Door door : world.terrain.doors()) {
            if (mapChanged && door.isPaired() && door.gate() != Door.Gate.DEAD && isCell(door.landing())) {
                condemn(door);
            }
            age(door);
            boolean listed = door.portal < Fact.MASK_BITS && (trapSet >>> door.portal & 1) != 0;
            boolean bad = door.gate() == Door.Gate.DEAD || door.gate() == Door.Gate.TRAP;
            world.terrain.setLock(door, Door.Lock.TEAM, bad || (listed && door.gate() != Door.Gate.CLEARED));
        }
    }

    void tell(Trace trace) {
        for (Door door : world.terrain.doors()) {
            if (door.gate() != Door.Gate.UNKNOWN || door.isLocked()) {
                String state = door.gate() == Door.Gate.UNKNOWN
                        ? "closed"
                        : door.gate().name();
                trace.add(Mark.arrow("gate", state, door.tile, world.grid.beside(door.tile, door.side))
                        .with("portal", door.portal));
            }
        }
    }

    private static int stateOf(long payload) {
        return Fact.value(payload) >> 2 & 7;
    }

    /** Whether the only way out of a landing is the portal behind it, which the neck blocks. */
    private boolean isCell(int landing) {
        return world.terrain.waysOn(landing) == 1;
    }

    private void condemn(Door door) {
        door.setGate(Door.Gate.DEAD, world.round(), 0);
        hearTrapSet(door.portal < Fact.MASK_BITS ? 1L << door.portal : 0);
        Door image = world.terrain.door(world.mirror.image(door.tile), world.mirror.imageSide(door.side));
        if (image != null && image.gate() == Door.Gate.UNKNOWN) {
            image.setGate(Door.Gate.DEAD, world.round(), 0);
        }
    }

    private void age(Door door) {
        int age = world.round() - door.gateRound();
        Door.Gate state = door.gate();
        if (state == Door.Gate.PROBING && age >= PROBE_ROUNDS) {
            Contact prober = world.dragons.mates.find(door.prober());
            boolean lives = door.prober() == world.id || (prober != null && prober.round() > door.gateRound());
            boolean food = door.isPaired() && rooms.isBedRoom(door.landing());
            door.setGate(lives || food ? Door.Gate.UNKNOWN : Door.Gate.TRAP, world.round(), 0);
        } else if ((state == Door.Gate.CLAIM && age >= CLAIM_ROUNDS)
                || (state == Door.Gate.TRAP && age >= TRAP_ROUNDS)) {
            door.setGate(Door.Gate.UNKNOWN, world.round(), 0);
        }
    }
}
