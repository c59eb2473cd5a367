package fathom.bot.sonar;

import fathom.bot.weights.Param;
import fathom.bot.weights.Params;
import fathom.bot.world.Beds;
import fathom.bot.world.Contact;
import fathom.bot.world.Door;
import fathom.bot.world.Dragons;
import fathom.bot.world.Queen;
import fathom.bot.world.Terrain;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Reply;
import fathom.engine.api.Rules;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Chooses a turn's facts, most urgent first, and deals them to the rays. Events come first, and spare rays carry a rotation of everything else that it knows.
 */
public final class Outbox {
    private static final int RAYS = 4;
    private static final int ROTATION = 8;
    private static final int WARNING_RANGE = 8;
    private static final int EKING_ROUND = 250;
    private static final int MUSTER_ROUNDS = 25;

    private final World world;
    private final Dragons dragons;
    private final Lore lore;
    private final Params params;
    private final Cipher cipher;
    private final Contact scratch = new Contact();
    private final long[] facts = new long[RAYS];
    private int count;
    // What is left after this turn's split, if any.
    private int length;

    /**
     * What the decision adds to the news.
     *
     * @param probe the door that the dragon is about to try, if any
     *
     */
    public record Intent(Action action, @Nullable Door probe, boolean king) {}

    public Outbox(World world, Lore lore, Params params) {
        this.world = world;
        dragons = world.dragons;
        this.lore = lore;
        this.params = params;
        cipher = new Cipher(world.team);
    }

    public void send(Intent intent, Reply reply, Trace trace) {
        count = 0;
        if (isSpotting()) {
            offer(Fact.ENEMY.pack(dragons.theirQueen.last()));
            deal(intent.action(), false, reply, trace);
            return;
        }
        length = world.length() - (intent.action() instanceof Action.Split split ? split.segments() : 0);
        boolean feeding = world.round() >= params.whole(Param.FEED_ROUND) - MUSTER_ROUNDS;
        if (feeding) {
            // Nothing matters more than where the head to be fed is.
            offer(ourQueen());
            offer(longest());
        }
        boolean backwardFirst = events(intent);
        if (feeding) {
            offer(recent(Fact.EKING, dragons.longestEnemy, 4));
            offer(world.round() % 4 == 0 ? tomb(dragons.theirQueen, Fact.ENEMY, Rules.ROUNDS) : Fact.NOTHING);
            offer(world.round() % 4 == 2 ? tomb(dragons.ourQueen, Fact.QUEEN, Rules.ROUNDS) : Fact.NOTHING);
        }
        if (intent.action() instanceof Action.Split) {
            // The backward ray usually hits the child, which reads it in its first turn.
            backwardFirst = true;
            brief();
        } else if (!feeding) {
            chat(intent);
        }
        if (count > 0) {
            offer(feeding ? Fact.NOTHING : self());
            deal(intent.action(), backwardFirst, reply, trace);
        }
    }

    /** Any teammate that hears where their queen is before its own turn can strike her, so then nothing else is said. */
    private boolean isSpotting() {
        return world.view.queen(false) != null
                && world.view.queen(true) == null
                && !world.isQueen()
                && !dragons.theirQueen.isSealed()
                && world.units() >= params.whole(Param.BLIND_STRIKE_UNITS)
                && Fact.ENEMY.pack(dragons.theirQueen.last()) != Fact.NOTHING;
    }

    /** Returns whether the first fact must take the backward ray, which starts on our side of a portal just entered. */
    private boolean events(Intent intent) {
        Door probe = intent.probe();
        boolean entering = probe != null
                && probe.tile == world.head()
                && intent.action().equals(Action.move(Direction.of(probe.side)));
        if (probe != null) {
            offer(Gates.pack(probe, entering ? Door.Gate.PROBING : Door.Gate.CLAIM, world.round(), world.id));
        }
        Door cleared = lore.gates.justCleared();
        if (cleared != null) {
            offer(Gates.pack(cleared, Door.Gate.CLEARED, world.round(), world.id));
        }
        if (world.isQueen()) {
            offer(self());
        }
        offer(warning());
        offer(
                dragons.theirQueen.isLocated(world.round(), 6)
                        ? Fact.ENEMY.pack(dragons.theirQueen.last())
                        : Fact.NOTHING);
        offer(tomb(dragons.theirQueen, Fact.ENEMY, 8));
        offer(tomb(dragons.ourQueen, Fact.QUEEN, 8));
        offer(lore.rooms.news());
        offer(lore.areas.news());
        offer(world.hunger() == 0 ? lore.areas.relay() : Fact.NOTHING);
        boolean trapsDue = world.round() - lore.gates.trapSetRound() < 10 || world.round() % 3 == 0;
        offer(lore.gates.trapSet() != 0 && trapsDue ? Fact.TRAPSET.pack(lore.gates.trapSet()) : Fact.NOTHING);
        return entering || cleared != null;
    }

    private void chat(Intent intent) {
        offer(ourQueen());
        if (intent.king()) {
            offer(self());
            return;
        }
        if (world.round() >= params.whole(Param.KING_ROUND)
                && (!dragons.ourQueen.isLocated(world.round(), 40)
                        || dragons.theirQueen.isDead()
                        || world.round() % 2 == 0)) {
            offer(longest());
        }

        offer(recent(Fact.ENEMY, freshestEnemy(), 12));
        boolean ours = (world.round() + world.id) % 4 == 1;
        if (ours || (world.round() + world.id) % 2 == 0) {
            offer((ours ? Fact.OURS : Fact.THEIRS).pack(world.territory.report(ours)));
        }
        int turn = world.round() + world.id;
        for (int i = 0; i < ROTATION && count < RAYS - 1; i++) {
            offer(rotation((turn + i) % ROTATION, turn / ROTATION));
        }
    }

    private void brief() {
        int turn = world.round();
        offer(dragons.ourQueen.isLocated(turn, 3) ? ourQueen() : Fact.NOTHING);
        offer(lore.areas.relay());
        offer(gate(turn));
        offer(fountain(turn));
        offer(symmetry());
        offer(self());
    }

    private long rotation(int place, int turn) {
        return switch (place) {
            case 0 -> tomb(dragons.theirQueen, Fact.ENEMY, Rules.ROUNDS);
            case 1 -> fountain(turn);
            case 2 -> portal(turn);
            case 3 -> Fact.EXPLORED.pack(world.coverage.exploredSectors());
            case 4 -> turn % 2 == 0 ? gate(turn) : lore.areas.relay();
            case 5 -> symmetry();
            case 6 -> tomb(dragons.ourQueen, Fact.QUEEN, Rules.ROUNDS);

            default -> world.round() >= EKING_ROUND ? recent(Fact.EKING, dragons.longestEnemy, 30) : Fact.NOTHING;
        };
    }

    private long self() {
        return Fact.SELF.pack(scratch.set(world.id, world.head(), length, true, world.round(), 0));
    }

    private long longest() {
        return dragons.longestMate.id() == world.id ? self() : recent(Fact.LONGEST, dragons.longestMate, 20);
    }

    private long ourQueen() {
        boolean worthSaying = !world.isQueen() && dragons.ourQueen.isLocated(world.round(), 40);
        return worthSaying ? Fact.QUEEN.pack(dragons.ourQueen.last()) : Fact.NOTHING;
    }

    /** The fresh enemy head nearest our queen, if it is near enough for her or her guards to need to know. */
    private long warning() {
        if (!dragons.ourQueen.isLocated(world.round(), 6)) {
            return Fact.NOTHING;
        }
        long warning = Fact.NOTHING;
        int nearest = WARNING_RANGE + 1;
        for (Contact enemy : dragons.enemies.all()) {
            int distance =
                    world.grid.manhattan(enemy.head(), dragons.ourQueen.last().head());
            if (enemy.age(world.round()) <= 1 && distance < nearest) {
                nearest = distance;
                warning = Fact.ENEMY.pack(enemy);
            }
        }
        return warning;
    }

    /** Why a queen is no longer worth walking to: she is dead, or sealed in. */
    private long tomb(Queen queen, Fact kind, int maxAge) {
        Contact last = queen.last();
        if (queen.isSealed() && !queen.isDead()) {
            return recent(kind, scratch.set(last.id(), last.head(), Fact.SEALED, false, last.round(), 0), maxAge);
        }
        return queen.isDead() ? recent(kind, queen.tomb(), maxAge) : Fact.NOTHING;
    }

    private long recent(Fact kind, @Nullable Contact contact, int maxAge) {
        return contact != null && contact.age(world.round()) <= maxAge ? kind.pack(contact) : Fact.NOTHING;
    }

    private @Nullable Contact freshestEnemy() {
        Contact freshest = null;
        for (Contact enemy : dragons.enemies.all()) {
            freshest = freshest == null || enemy.round() > freshest.round() ? enemy : freshest;
        }
        return freshest;
    }

    private long symmetry() {
        return world.mirror.isKnown() ? Fact.SYM.pack(world.mirror.candidates()) : Fact.NOTHING;
    }

    private long fountain(int turn) {
        List<Beds.Fountain> fountains = world.beds.fountains();
        if (fountains.isEmpty()) {
            return Fact.NOTHING;
        }
        Beds.Fountain fountain = fountains.get(turn % fountains.size());
        return Fact.HOT.pack(fountain.round(), fountain.tile(), world.beds.gap(fountain.tile()), 0);
    }

    private long portal(int turn) {
        List<Door> doors = world.terrain.doors();
        if (doors.isEmpty()) {
            return Fact.NOTHING;
        }
        Door door = doors.get(2 * turn % doors.size());
        return Fact.PORTAL.pack(door.round, door.tile, door.side, door.portal);
    }

    /** A door whose fate is settled: cleared, dead or a trap. */
    private long gate(int turn) {
        List<Door> doors = world.terrain.doors();
        for (int i = 0; i < doors.size(); i++) {
            Door door = doors.get((turn + i) % doors.size());
            if (door.gate().compareTo(Door.Gate.TRAP) >= 0) {
                return Gates.pack(door, door.gate(), door.gateRound(), 0);
            }
        }
        return Fact.NOTHING;
    }

    private void offer(long fact) {
        for (int i = 0; i < count; i++) {
            if (facts[i] == fact) {
                return;
            }
        }
        if (fact != Fact.NOTHING && count < RAYS) {
            facts[count++] = fact;
        }
    }

    /** No fact is spent on a ray that would start into kelp, and spare rays repeat the most urgent. */
    private void deal(Action action, boolean backwardFirst, Reply reply, Trace trace) {
        int head = world.head();
        int back = world.facing() ^ 2;
        if (action instanceof Action.Move move) {
            for (int i = 0; i < move.steps(); i++) {
                back = move.step(i).ordinal() ^ 2;
                head = head < 0 ? head : world.terrain.landing(head, back ^ 2);
            }
        }
        int dealt = 0;
        for (int i = 0; i < RAYS; i++) {
            int side = ((backwardFirst ? back : world.round()) + i) & 3;
            if (side == back || head < 0 || world.terrain.landing(head, side) != Terrain.BLOCKED) {
                long fact = facts[dealt++ % count];
                long value = cipher.seal(fact, world.round());
                reply.sonar(Direction.of(side), value);
                if (trace.wants(Kind.MESSAGE)) {
                    trace.add(new Message.Sent(Direction.of(side), value, Fact.describe(fact, world.grid)));
                }
            }
        }
    }
}
