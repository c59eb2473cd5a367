package fathom.bot.sonar;

import fathom.bot.world.Contact;
import fathom.bot.world.Grid;
import fathom.engine.api.Direction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The kinds of thing that a ray can say, and how one is packed into 48 bits. From the low bit: kind 4, round 9, tile
 * 12, value 11, detail 12. The round is when the thing was observed, and relaying keeps it. A kind that carries a mask
 * has 40 bits in place of all that, or 44 with an epoch.
 */
public enum Fact {
    /** The head, length and id of the sender. */
    SELF,
    /** Our queen's head, length and id; length 0 is her tomb. */
    QUEEN,
    /** An enemy's head, length and id; length 0 is their queen's tomb. */
    ENEMY,
    /** The longest teammate. */
    LONGEST,
    /** The longest enemy. */
    EKING,

    /** A fountain and its gap. */
    HOT,
    /** One end of a portal: tile, side and id. */
    PORTAL,
    /** A door's state, with its landing or its prober. */
    GATE,
    /** A closed room: anchor, size and status, beds. */
    REGION,
    /** A sector with beds: anchor, pearls in 100 rounds, and whether we hold it. */
    VALUE,
    /** A mask of surviving symmetries. */
    SYM,
    /** A mask of explored sectors. */
    EXPLORED,
    /** An epoch, and a mask of the sectors that our team has been in during it. */
    OURS,
    /** The same for the other team. */
    THEIRS,
    /** A mask of the portal ids that lead to death. */
    TRAPSET;

    /** No payload: what cannot be packed, such as a tile of a board larger than any contest's. */
    public static final long NOTHING = -1;

    public static final int MASK_BITS = 40;

    /** No dragon is this short, so as a queen's length it says that she is sealed in a cell. */
    static final int SEALED = 1;

    private static final List<Fact> ALL = List.of(values());
    private static final int MOST_LENGTH = 1023;

    public long pack(int round, int tile, int value, int detail) {
        if (round >>> 9 != 0 || tile >>> 12 != 0 || value >>> 11 != 0 || detail >>> 12 != 0) {
            return NOTHING;
        }
        return ordinal() | (long) round << 4 | (long) tile << 13 | (long) value << 25 | (long) detail << 36;
    }

    public long pack(long mask) {
        return ordinal() | mask << 4;
    }

    public long pack(Contact contact) {
        int value = Math.min(contact.length(), MOST_LENGTH) << 1 | (contact.isExact() ? 1 : 0);
        return pack(contact.round(), contact.head(), value, contact.id());
    }

    boolean carriesMask() {
        return ordinal() >= SYM.ordinal();
    }

    boolean carriesDragon() {
        return ordinal() <= EKING.ordinal();
    }

    static @Nullable Fact of(long payload) {
        int kind = (int) (payload & 15);
        return kind < ALL.size() ? ALL.get(kind) : null;
    }

    static long mask(long payload) {
        return payload >>> 4;
    }

    static int round(long payload) {
        return (int) (payload >>> 4 & 0x1FF);
    }

    static int tile(long payload) {
        return (int) (payload >>> 13 & 0xFFF);
    }

    static int value(long payload) {
        return (int) (payload >>> 25 & 0x7FF);
    }

    static int detail(long payload) {
        return (int) (payload >>> 36 & 0xFFF);
    }

    /** A payload in words. */
    static String describe(long payload, Grid grid) {
        Fact fact = of(payload);
        if (fact == null || fact.carriesMask()) {
            return fact + " " + Long.toBinaryString(mask(payload));
        }
        int value = value(payload);
        int detail = detail(payload);
        String what = switch (fact) {
            case HOT -> "fountain with gap " + value;
            case PORTAL -> detail + " on side " + Direction.of(value & 3);
            case GATE -> Gates.describe(payload);
            case REGION -> Rooms.describe(payload);
            case VALUE -> "area of " + value + " pearls in 100 rounds" + (detail == 0 ? "" : ", held by us");
            default ->
                switch (value / 2) {
                    case 0 -> "tomb of dragon " + detail;
                    case SEALED -> "cell of dragon " + detail;
                    default -> "dragon " + detail + ", length " + value / 2;
                };
        };
        return fact + " " + what + " at " + grid.name(tile(payload)) + " in round " + round(payload);
    }
}
