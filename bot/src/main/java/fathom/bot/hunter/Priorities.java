package fathom.bot.hunter;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Rules;
import fathom.engine.api.Trace;
import org.jspecify.annotations.Nullable;

/** One dragon's priorities: ram, feed the leader, breed, then steer. */
final class Priorities {
    private static final int SPLIT_LENGTH = 2 * Rules.SHORTEST_DRAGON;
    private static final double QUEEN_WORTH = 1000;
    private static final int FAR = 6;
    private static final int QUEEN_ROOM = 7;
    private static final int FEAR_ROUNDS = 15;
    private static final int LEAST_KING_LENGTH = 8;

    private final Knob.Values knobs;
    private final int unitLimit;
    private final Chart chart;
    private final Sight sight;
    private final Flood flood;
    private final Gossip gossip;
    private final Threats threats;
    private final Rams rams;
    private final Steering steering;
    private int enemyTile = Appetite.NOWHERE;
    private int enemyRound = Chart.NEVER;

    Priorities(Observation view, Knob.Values knobs) {
        this.knobs = knobs;
        unitLimit = view.unitLimit();
        chart = new Chart(view.torus());
        sight = new Sight(chart);
        flood = new Flood(chart, sight);
        gossip = new Gossip(view);
        threats = new Threats(chart, sight, flood);
        rams = new Rams(chart, sight);
        steering = new Steering(view.id(), chart, sight, threats, flood, knobs);
    }

    void observe(Observation view) {
        chart.observe(view);
        sight.observe(view);
        gossip.observe(view, sight);
        for (Other other : sight.others) {
            if (!other.friend()) {
                enemyTile = other.head();
                enemyRound = sight.round;
            }
        }
    }

    void moved(Action.Move move) {
        sight.moved(move);
    }

    Reply decide(Trace trace) {
        Errand errand = errand();
        trace.stage("hunter");
        trace.value("errand", errand.name());
        Action action = act(errand);
        trace.setAction(action);
        Reply reply = new Reply().action(action).protocol(Rules.FULL_PROTOCOL);
        long message = gossip.message();
        for (Direction way : Direction.ALL) {
            reply.sonar(way, message);
        }
        return reply;
    }

    private Errand errand() {
        boolean late = sight.round > knobs.of(Knob.BREED_UNTIL);
        if (sight.queen || sight.units == 1 || (late && gossip.leading && sight.length >= LEAST_KING_LENGTH)) {
            boolean afraid = sight.round - enemyRound < FEAR_ROUNDS;
            return Errand.hide(afraid ? enemyTile : Appetite.NOWHERE, knobs.of(Knob.QUEEN_RETREAT));
        }
        int age = sight.round - gossip.preyRound;
        int toPrey = chart.distance(sight.head, gossip.preyTile);
        // A trail is cold once a hunter has been to its end and seen nothing.
        boolean warm = age == 0 || chart.age(gossip.preyTile) > age;
        if (warm && age + toPrey <= knobs.of(Knob.HUNT_MEMORY)) {
            return Errand.towards("hunt", gossip.preyTile, knobs.of(Knob.HUNT));
        }
        if (isFeeding()) {
            return Errand.towards("feed", gossip.leaderTile, knobs.of(Knob.FEED_PULL));
        }
        return Errand.FORAGE;
    }

    private boolean isFeeding() {
        int arrival = sight.round + chart.distance(sight.head, gossip.leaderTile);
        return !gossip.leading && arrival >= knobs.of(Knob.FEED_FROM) && arrival < Rules.ROUNDS && sight.units > 3;
    }

    private Action act(Errand errand) {
        Action ram = sight.queen || sight.units == 1
                ? null
                : ram(errand.precious() ? QUEEN_WORTH : knobs.of(Knob.RAM_MARGIN));
        if (ram != null) {
            return ram;
        }
        if (!sight.queen && (smothersQueen() || (!errand.precious() && isFeeding() && isBesideLeader()))) {
            return Action.SUICIDE;
        }
        threats.survey(errand.precious());
        Steering.Choice choice = steering.choose(errand);
        boolean canSplit = sight.length >= SPLIT_LENGTH && sight.units < unitLimit;
        if (choice == null) {
            // A split leaves the head in place. The queen buys a turn with it; any other dragon leaves by its tail.
            return canSplit
                    ? new Action.Split(sight.queen ? Rules.SHORTEST_DRAGON : sight.length - Rules.SHORTEST_DRAGON)
                    : lastAct();
        }
        if (choice.smothers()) {
            return lastAct();
        }
        // The last place in the team is kept for a split that saves a life.
        if (canSplit && sight.units + 1 < unitLimit && wantsToBreed() && !choice.trapped() && tailHasRoom()) {
            return new Action.Split(
                    sight.queen ? Math.max(2, sight.length - (int) knobs.of(Knob.QUEEN_KEEPS)) : sight.length / 2);
        }
        return choice.move();
    }

    /** The sprint onto the queen if she is in reach, or else the best trade that is worth this much. */
    private @Nullable Action ram(double leastWorth) {
        Action best = null;
        double bestWorth = leastWorth;
        for (Other other : sight.others) {
            double worth = other.friend() ? Double.NEGATIVE_INFINITY : worth(other);
            Action sprint = worth < bestWorth ? null : rams.at(other);
            if (sprint != null) {
                best = sprint;
                bestWorth = worth;
            }
        }
        return best;
    }

    /** Both bodies turn to pearls, which go to whichever team is nearer. */
    private double worth(Other victim) {
        if (victim.isQueen()) {
            return QUEEN_WORTH;
        }
        double worth = victim.length() - sight.length + (victim.partial() ? 1 : 0);
        int nearestFriend = FAR;
        int nearestEnemy = FAR;
        for (Other other : sight.others) {
            int gap = chart.distance(other.head(), victim.head());
            if (other.friend()) {
                nearestFriend = Math.min(nearestFriend, gap);
                worth += other.isQueen() && gap <= Other.reach(victim.feared()) + 2 ? knobs.of(Knob.GUARD) : 0;
            } else if (other.id() != victim.id()) {
                nearestEnemy = Math.min(nearestEnemy, gap);
            }
        }
        int spoils = (victim.length() + 1) / 2 + 1;
        worth += knobs.of(Knob.SPOILS) * spoils * Math.max(-1, Math.min(1, (nearestEnemy - nearestFriend) / 2.0));
        return worth + (sight.units + 1 >= unitLimit ? knobs.of(Knob.SURPLUS) : 0);
    }

    private Action lastAct() {
        Action ram = ram(-QUEEN_WORTH);
        return ram == null ? Action.SUICIDE : ram;
    }

    /** Whether this body is part of the wall round a queen who is nearly boxed in. */
    private boolean smothersQueen() {
        for (Other other : sight.others) {
            if (other.friend() && other.isQueen()) {
                int count = flood.from(other.head(), QUEEN_ROOM, QUEEN_ROOM, false);
                boolean walled = false;
                for (int i = 0; i < 4 * count && count < QUEEN_ROOM; i++) {
                    walled |= sight.covers(chart.next(flood.tile(i / 4), i % 4));
                }
                return walled;
            }
        }
        return false;
    }

    private boolean isBesideLeader() {
        for (Other other : sight.others) {
            boolean leader = gossip.leaderRank == Gossip.QUEEN_RANK
                    ? other.isQueen()
                    : other.length() > sight.length && chart.distance(other.head(), gossip.leaderTile) <= 3;
            if (other.friend() && leader && isWithinThreeSteps(other.head())) {
                return true;
            }
        }
        return false;
    }

    private boolean isWithinThreeSteps(int head) {
        int count = flood.from(sight.head, 2, Flood.MOST_TILES, false);
        for (int i = 0; i < 4 * count; i++) {
            if (chart.next(flood.tile(i / 4), i % 4) == head) {
                return true;
            }
        }
        return false;
    }

    private boolean wantsToBreed() {
        if (sight.queen) {
            boolean needed = sight.units < knobs.of(Knob.QUEEN_MATURES_AT);
            return (needed || sight.length >= knobs.of(Knob.QUEEN_KEEPS) + Rules.SHORTEST_DRAGON)
                    && sight.round <= knobs.of(Knob.QUEEN_BREEDS_UNTIL)
                    && threats.margin(sight.head) > 1
                    && sight.others.stream().noneMatch(other -> !other.friend() && !other.isQueen());
        }
        // With the enemy queen in view, length is reach.
        return sight.round <= knobs.of(Knob.BREED_UNTIL) && sight.round > gossip.preyRound;
    }

    private boolean tailHasRoom() {
        int tail = sight.tail();
        return tail < 0 || chart.age(tail) > 0 || flood.from(tail, 4, 5, false) >= 4;
    }
}
