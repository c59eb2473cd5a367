package fathom.engine.rules;

import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.map.GameMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position, and the few ways in which one can change. It checks no rule: {@link Game} decides what happens and a
 * timeline repeats what was recorded, both through these same mutations.
 */
public final class Board {
    public static final int NOBODY = -1;

    // Unlike any real due round, even one that has overflowed from a gap near 2^31.
    private static final int NEVER_DUE = -2;

    private final GameMap map;
    private final Timetable timetable;
    private final boolean[] pearls;
    private final int[] occupants;
    private final int[] dueRounds;
    private final BitSet living;
    private final int[] unitCounts;
    private @Nullable Dragon[] dragons;
    private int nextId;
    private int round = Timetable.BEFORE_PLAY;
    // Only a map that starts a dragon on top of itself can put two segments on a tile, and only it pays for that.
    private boolean sharedTiles;

    /** The position before round 0. */
    public Board(GameMap map, Timetable timetable) {
        this.map = map;
        this.timetable = timetable;
        int tiles = map.torus().tiles();
        pearls = new boolean[tiles];
        occupants = new int[tiles];
        dueRounds = new int[tiles];
        Arrays.fill(occupants, NOBODY);
        Arrays.fill(dueRounds, NEVER_DUE);
        living = new BitSet();
        unitCounts = new int[2];
        dragons = new Dragon[64];
        for (GameMap.Start start : map.dragons()) {
            int[] body = start.body();
            add(start.team(), body, map.terrain().link(body[1], body[0]));
            for (int tile : body) {
                sharedTiles |= isOccupied(tile);
                occupy(tile, nextId - 1);
            }
        }
        windBeds();
    }

    private Board(Board other, Timetable timetable) {
        map = other.map;
        this.timetable = timetable;
        pearls = other.pearls.clone();
        occupants = other.occupants.clone();
        dueRounds = other.dueRounds.clone();
        living = (BitSet) other.living.clone();
        unitCounts = other.unitCounts.clone();
        dragons = new Dragon[other.dragons.length];
        for (int id = nextLiving(0); id != NOBODY; id = nextLiving(id + 1)) {
            dragons[id] = other.dragon(id).copy();
        }
        nextId = other.nextId;
        round = other.round;
        sharedTiles = other.sharedTiles;
    }

    public Board copy() {
        return copy(timetable);
    }

    /** A copy whose later rounds follow another timetable. */
    public Board copy(Timetable later) {
        return new Board(this, later);
    }

    public GameMap map() {
        return map;
    }

    public Timetable timetable() {
        return timetable;
    }

    /** The round under way or just finished; -1 before play. */
    public int round() {
        return round;
    }

    public boolean hasPearl(int tile) {
        return pearls[tile];
    }

    /** A bed's countdown, {@link Observation#NO_BED} or {@link Observation#UNKNOWN_BED}. */
    public int countdown(int tile) {
        int due = dueRounds[tile];
        if (due == NEVER_DUE) {
            return timetable.isKnown() || timetable.isEstimate() ? Observation.NO_BED : Observation.UNKNOWN_BED;
        }
        return due - round;
    }

    /** The lowest id on a tile, or {@link #NOBODY}. */
    public int occupant(int tile) {
        return occupants[tile];
    }

    public boolean isOccupied(int tile) {
        return occupants[tile] != NOBODY;
    }

    public boolean covers(Dragon dragon, int tile) {
        return sharedTiles ? dragon.covers(tile) : occupants[tile] == dragon.id();
    }

    boolean hasSharedTiles() {
        return sharedTiles;
    }

    public boolean isAlive(int id) {
        return id >= 0 && id < nextId && dragons[id] != null;
    }

    /** A living dragon. */
    public Dragon dragon(int id) {
        Dragon dragon = dragons[id];
        if (dragon == null) {
            throw new IllegalArgumentException("dragon " + id + " is not alive");
        }
        return dragon;
    }

    /** The lowest living id from this one up, or {@link #NOBODY}. */
    public int nextLiving(int fromId) {
        return living.nextSetBit(fromId);
    }

    /** The living, by id. */
    public List<Dragon> dragons() {
        List<Dragon> all = new ArrayList<>(unitCounts[0] + unitCounts[1]);
        for (int id = nextLiving(0); id != NOBODY; id = nextLiving(id + 1)) {
            all.add(dragon(id));
        }
        return all;
    }

    /** How many dragons have ever lived, which is the id of the next child. */
    public int nextId() {
        return nextId;
    }

    public int unitCount(Team team) {
        return unitCounts[team.ordinal()];
    }

    public Standing standing(Team team) {
        int longest = 0;
        int total = 0;
        int queen = 0;
        for (int id = nextLiving(0); id != NOBODY; id = nextLiving(id + 1)) {
            Dragon dragon = dragon(id);
            if (dragon.team() == team) {
                longest = Math.max(longest, dragon.length());
                total += dragon.length();
                queen = dragon.isQueen() ? dragon.length() : queen;
            }
        }
        return new Standing(unitCount(team), longest, total, queen);
    }

    /** Moves on to the next round and its countdowns. The pearls that spawn are separate changes. */
    public void startRound() {
        round++;
        windBeds();
    }

    public void setPearl(int tile, boolean present) {
        pearls[tile] = present;
    }

    /** A dragon has replied: its inbox and echoes are spent, and its protocol level is now this one. */
    public void replied(Dragon dragon, int protocol) {
        dragon.clearSonar();
        dragon.fullProtocol = protocol >= Rules.FULL_PROTOCOL;
    }

    /** Puts a new head in front, then drops segments from the back. */
    public void step(Dragon dragon, Direction facing, int head, int dropped) {
        dragon.facing = facing;
        dragon.pushHead(head);
        occupy(head, dragon.id());
        for (int i = 0; i < dropped; i++) {
            vacate(dragon.popTail());
        }
    }

    /** Replaces the parent's body, and creates the child with the next id. */
    public Dragon split(Dragon parent, int[] parentBody, int[] childBody, Direction childFacing) {
        int[] before = parent.body();
        parent.setBody(parentBody);
        Dragon child = add(parent.team(), childBody, childFacing);
        child.fullProtocol = parent.fullProtocol;
        for (int tile : before) {
            vacate(tile);
        }
        for (int tile : parentBody) {
            occupy(tile, parent.id());
        }
        for (int tile : childBody) {
            occupy(tile, child.id());
        }
        return child;
    }

    /** Takes a dragon off the board. The pearls that it leaves are separate changes. */
    public void remove(Dragon dragon) {
        dragons[dragon.id()] = null;
        living.clear(dragon.id());
        unitCounts[dragon.team().ordinal()]--;
        for (int i = 0; i < dragon.length(); i++) {
            vacate(dragon.segment(i));
        }
    }

    /** Delivers a ray's value to the dragon that it hit, if any, and its echo to the sender. */
    public void ping(Dragon sender, long value, int hit, HitKind kind) {
        if (hit != NOBODY) {
            dragon(hit).receive(value);
        }
        if (kind.echoes()) {
            sender.hearEcho(kind);
        }
    }

    private Dragon add(Team team, int[] body, Direction facing) {
        if (nextId == dragons.length) {
            dragons = Arrays.copyOf(dragons, 2 * nextId);
        }
        Dragon dragon = new Dragon(nextId++, team, map.terrain(), body, facing);
        dragons[dragon.id()] = dragon;
        living.set(dragon.id());
        unitCounts[team.ordinal()]++;
        return dragon;
    }

    private void windBeds() {
        for (int draw = timetable.firstDraw(round), end = timetable.firstDraw(round + 1); draw < end; draw++) {
            int due = round + timetable.countdown(draw);
            dueRounds[timetable.owner(draw)] = due;
            dueRounds[timetable.mirror(draw)] = due;
        }
    }

    private void occupy(int tile, int id) {
        if (occupants[tile] == NOBODY || id < occupants[tile]) {
            occupants[tile] = id;
        }
    }

    private void vacate(int tile) {
        occupants[tile] = sharedTiles ? lowestOn(tile) : NOBODY;
    }

    private int lowestOn(int tile) {
        int id = nextLiving(0);
        while (id != NOBODY && !dragon(id).covers(tile)) {
            id = nextLiving(id + 1);
        }
        return id;
    }
}
