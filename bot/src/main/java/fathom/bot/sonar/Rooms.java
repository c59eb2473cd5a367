package fathom.bot.sonar;

import fathom.bot.world.Pocket;
import fathom.bot.world.World;
import fathom.engine.api.Rules;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Mark;
import java.util.List;

/** Small closed rooms. Whoever first knows the whole of one says so once, with whether it feeds or kills. */
public final class Rooms {
    private static final int LARGEST = 32;
    private static final int MOST = 32;
    private static final List<String> STATUS = List.of("empty", "with beds", "dangerous");
    private static final int WITH_BEDS = 1;
    private static final int DANGEROUS = 2;

    private final World world;
    // As packed facts. A room's anchor is its lowest tile.
    private final long[] rooms = new long[MOST];
    private int count;
    private long news = Fact.NOTHING;

    Rooms(World world) {
        this.world = world;
    }

    /** The room that this dragon has found this turn, or {@link Fact#NOTHING}. */
    long news() {
        return news;
    }

    static String describe(long payload) {
        return "room of " + (Fact.value(payload) >> 2) + " tiles, " + STATUS.get(status(payload) % STATUS.size()) + ",";
    }

    /** Whether a tile is known, or reported, to lie in a closed room with a bed. */
    boolean isBedRoom(int tile) {
        for (int i = 0; i < count; i++) {
            int span = Math.min(Rules.VISION, (Fact.value(rooms[i]) >> 2) - 1);
            if (Fact.detail(rooms[i]) > 0 && world.grid.apart(tile, Fact.tile(rooms[i])) <= span) {
                return true;
            }
        }
        return world.pocket.flood(tile, LARGEST) && world.pocket.beds() > 0;
    }

    void hear(long payload) {
        if (status(payload) == DANGEROUS) {
            world.deaths.mark(Fact.tile(payload), Fact.round(payload));
        }
        add(payload);
    }

    void update() {
        news = Fact.NOTHING;
        Pocket pocket = world.pocket;
        boolean worthAsking = world.sawNewTiles() && !world.terrain.doors().isEmpty();
        if (!worthAsking || !pocket.flood(world.head(), LARGEST) || pocket.unpairedDoors() > 0) {
            return;
        }
        int anchor = pocket.tile(0);
        int status = pocket.beds() > 0 ? WITH_BEDS : 0;
        for (int i = 0; i < pocket.size(); i++) {
            anchor = Math.min(anchor, pocket.tile(i));
            status = world.deaths.danger(pocket.tile(i)) > 0.5 ? DANGEROUS : status;
        }
        long room = Fact.REGION.pack(world.round(), anchor, pocket.size() << 2 | status, pocket.beds());
        news = room != Fact.NOTHING && add(room) ? room : Fact.NOTHING;
    }

    void tell(Trace trace) {
        for (int i = 0; i < count; i++) {
            trace.add(Mark.tiles("room", STATUS.get(status(rooms[i]) % STATUS.size()), Fact.tile(rooms[i]))
                    .with("tiles", Fact.value(rooms[i]) >> 2)
                    .with("beds", Fact.detail(rooms[i])));
        }
    }

    private static int status(long payload) {
        return Fact.value(payload) & 3;
    }

    private boolean add(long room) {
        for (int i = 0; i < count; i++) {
            if (Fact.tile(rooms[i]) == Fact.tile(room)) {
                return false;
            }
        }
        if (count == MOST) {
            return false;
        }
        rooms[count++] = room;
        return true;
    }
}
