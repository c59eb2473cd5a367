package fathom.bot.sonar;

import fathom.bot.budget.Budget;
import fathom.bot.world.Beds;
import fathom.bot.world.Contact;
import fathom.bot.world.Mirror;
import fathom.bot.world.Queen;
import fathom.bot.world.World;
import fathom.engine.api.Observation;
import fathom.engine.api.Rules;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Message;
import org.jspecify.annotations.Nullable;

/**
 * Checks what was heard and files it in the same tables as sightings, which is all that relaying needs. One noise value
 * in 32,768 passes the tag, so every field is checked as well.
 */
public final class Inbox {
    private static final int WORK_PER_VALUE = 4;

    private final World world;
    private final Lore lore;
    private final Cipher cipher;
    private final Budget budget;
    private final Contact news = new Contact();

    public Inbox(World world, Lore lore, Budget budget) {
        this.world = world;
        this.lore = lore;
        this.budget = budget;
        cipher = new Cipher(world.team);
    }

    public void read(Observation view, Trace trace) {
        budget.charge(WORK_PER_VALUE * view.messageCount());
        for (int i = 0; i < view.messageCount(); i++) {
            long value = view.message(i);
            long payload = cipher.open(value, world.round());
            String objection =
                    payload == Fact.NOTHING ? "not sealed by our team this round or last" : file(payload, value);
            if (trace.wants(Kind.MESSAGE)) {
                trace.add(
                        objection == null
                                ? new Message.Accepted(value, Fact.describe(payload, world.grid))
                                : new Message.Rejected(value, objection));
            }
        }
    }

    /** Returns why a payload was refused, or null. */
    private @Nullable String file(long payload, long sonar) {
        Fact fact = Fact.of(payload);
        if (fact == null) {
            return "no such kind of fact";
        }
        if (fact.carriesMask()) {
            return fileMask(fact, Fact.mask(payload));
        }
        if (Fact.tile(payload) >= world.grid.tiles() || Fact.round(payload) > world.round()) {
            return "off the board, or from the future";
        }
        return fact.carriesDragon() ? fileDragon(fact, payload, sonar) : filePlace(fact, payload, sonar);
    }

    private @Nullable String fileMask(Fact fact, long mask) {
        if (fact == Fact.OURS || fact == Fact.THEIRS) {
            world.territory.hear(fact == Fact.OURS, mask);
            return null;
        }
        if (mask >>> (fact == Fact.SYM ? Mirror.CANDIDATES.size() : Fact.MASK_BITS) != 0) {
            return "the mask is too wide";
        }
        switch (fact) {
            case SYM -> world.mirror.hear((int) mask);
            case EXPLORED -> world.coverage.hearExplored(mask);

            default -> lore.gates.hearTrapSet(mask);
        }
        return null;
    }

    private @Nullable String fileDragon(Fact fact, long payload, long sonar) {
        int id = Fact.detail(payload);
        int length = Fact.value(payload) >> 1;
        boolean friend = fact != Fact.ENEMY && fact != Fact.EKING;
        if (id == world.id) {
            return "it is about this dragon";
        }
        if (!Rules.isQueen(id) && (length <= Fact.SEALED || fact == Fact.QUEEN)) {
            return "that dragon is no queen";
        }
        news.set(id, Fact.tile(payload), length, (Fact.value(payload) & 1) != 0, Fact.round(payload), sonar);
        Queen queen = friend ? world.dragons.ourQueen : world.dragons.theirQueen;
        if (length == 0) {
            queen.bury(id, news.head(), news.round(), sonar);
        } else if (length == Fact.SEALED) {
            queen.seal(news);
        } else {
            world.dragons.note(friend, news);
        }
        return null;
    }

    private @Nullable String filePlace(Fact fact, long payload, long sonar) {
        int tile = Fact.tile(payload);
        int value = Fact.value(payload);
        int round = Fact.round(payload);
        switch (fact) {
            case HOT -> {
                if (value < 1 || value > Beds.FOUNTAIN_GAP) {
                    return "no fountain has that gap";
                }
                hearFountain(tile, value, round, sonar);
                hearFountain(world.mirror.image(tile), value, round, sonar);
            }
            case PORTAL -> {
                if (value > 3) {
                    return "no such side";
                }
                world.terrain.hearPortal(tile, value, Fact.detail(payload), round, sonar);
            }
            case GATE -> {
                return lore.gates.hear(payload, sonar);
            }
            case REGION -> lore.rooms.hear(payload);
            default -> lore.areas.hear(payload);
        }
        return null;
    }

    private void hearFountain(int tile, int gap, int round, long sonar) {
        if (!world.coverage.wasSeen(tile)) {
            world.beds.hearFountain(tile, gap, round, sonar);
        }
    }
}
