package fathom.bot.melee;

import fathom.bot.search.Approach;
import fathom.bot.search.Situation;
import fathom.bot.search.Walk;
import fathom.bot.tactics.QueenGuard;
import fathom.bot.world.Contact;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.Rules;

/**
 * The dragons in view as one of our actions would leave them, in the order in which they move next: higher ids, lower
 * ids, and then this dragon. It answers who would get which pearls, and what a collision would change.
 */
final class Field {
    static final int NOBODY = -1;

    private static final int MOST_OTHERS = 16;
    private static final int FARTHEST_STRIKE = 7;
    // Few dragons live at this length without growing on, so one that is cut here is likely longer.
    private static final int LONG = 4;

    private static final double[] LATER = {1, 1, 0.8, 0.64, 0.5, 0.4};

    final Window window;
    /** Our discounted pearls in the last race, and theirs. */
    double ours;

    double theirs;

    private final Situation situation;
    private final World world;
    private final QueenGuard guard;
    private final Fighter[] fighters = new Fighter[MOST_OTHERS + 2];
    private final int[] trail = new int[Walk.LONGEST];
    private int others;
    private int count;
    private int balance;

    private long otherBodies;
    private long free;
    private long pearls;

    Field(Situation situation, QueenGuard guard) {
        this.situation = situation;
        this.guard = guard;
        world = situation.world;
        window = new Window(world);
        for (int i = 0; i < fighters.length; i++) {
            fighters[i] = new Fighter();
        }
    }

    void see() {
        window.see();
        others = 0;
        balance = 1;
        otherBodies = 0;
        for (Sighting other : world.view.others()) {
            otherBodies |= cells(other);
        }
        long occupied = otherBodies | cells(world.view.self());

        enlist(false, occupied);
        enlist(true, occupied);
    }

    /** Makes a move of so many steps, or a split. */
    void play(Action action, int steps) {
        Walk walk = situation.walk;
        pearls = window.food(0);
        for (int i = 0; i < steps && action instanceof Action.Move move; i++) {
            int side = move.step(i).ordinal();
            walk.sprint(side, world.terrain.landing(walk.head(), side));
            trail[steps - 1 - i] = walk.head();
            pearls &= ~window.cell(walk.head());
        }
        int length = walk.length();
        walk.rest();
        int known = steps;
        for (int i = 0; i < world.body.known() && known < Math.min(length, trail.length); i++) {
            trail[known++] = world.body.segment(i);
        }
        int child = action instanceof Action.Split split ? split.segments() : 0;
        count = others;
        free = ~otherBodies;
        placeOwn(0, 1, Math.min(known, length - child), length - child, true);
        if (child > 0 && known == length) {
            placeOwn(known - 1, -1, child, child, false);
        }
        for (int i = others; i < count; i++) {
            fighters[i].spread(window, ~free);
        }
    }

    /** Takes this dragon and its victim off the board, and leaves their drops. */
    void ram(int victim) {
        pearls |= fighters[others].drops | fighters[victim].drops;
        free |= fighters[others].body | fighters[victim].body;
    }

    /** Works out what each could strike. Nobody aims at what it cannot see, and a queen has too much to lose. */
    void aim() {
        for (int i = 0; i < count; i++) {
            Fighter fighter = fighters[i];
            int reach = fighter.queen ? 0 : Math.min(FARTHEST_STRIKE, Approach.reach(fighter.length));
            fighter.strikes = window.strikes(fighter.head, reach, free & fighter.sight, pearls) & fighter.sight;
        }
        situation.budget.charge(4 * count);
    }

    Fighter get(int index) {
        return fighters[index];
    }

    /** This dragon's index, which is also the number of the others. A child comes after it. */
    int self() {
        return others;
    }

    int count() {
        return count;
    }

    int indexOf(int id) {
        for (int i = 0; i < others; i++) {
            if (fighters[i].id == id) {
                return i;
            }
        }
        return NOBODY;
    }

    /** By how many heads we outnumber them in view, up to 3 either way. */
    int balance() {
        return Math.max(-3, Math.min(3, balance));
    }

    long free() {
        return free;
    }

    long pearls() {
        return pearls;
    }

    /**
     * Lets all but two take a pearl each round, in turn, if they could have reached it by then. Returns our lead.
     *
     * @param withBeds whether pearls that are about to spawn count too
     */
    double race(long lying, boolean withBeds, int first, int absent, int alsoAbsent) {
        ours = 0;
        theirs = 0;
        long coming = withBeds ? window.food(Window.ROUNDS) & ~window.food(0) : 0;
        long left = lying | coming;
        for (int round = 1; round <= Window.ROUNDS && left != 0; round++) {
            for (int turn = 0; turn < count; turn++) {
                int index = first + turn < count ? first + turn : first + turn - count;
                Fighter fighter = fighters[index];
                long there = lying | (coming & window.food(fighter.late ? round : round - 1));
                long choice = fighter.within[round] & there & left;
                if (choice != 0 && index != absent && index != alsoAbsent) {
                    long nearer = choice & fighter.within[round - 1];
                    choice = nearer == 0 ? choice : nearer;
                    left &= ~(choice & -choice);
                    ours += fighter.friend ? LATER[round] : 0;
                    theirs += fighter.friend ? 0 : LATER[round];
                }
            }
            situation.budget.charge(1);
        }
        return ours - theirs;
    }

    /** The segments by which a collision puts our team ahead, with a bounty but before the drops. */
    double exchange(int attacker, int victim) {
        Fighter enemy = fighters[fighters[attacker].friend ? victim : attacker];
        Fighter friend = fighters[fighters[attacker].friend ? attacker : victim];
        return enemy.length + enemy.bounty - friend.length;
    }

    /** The same with the drops, against our lead in the race as it stands. */
    double collide(int attacker, int victim, double lead) {
        long lying = pearls | fighters[attacker].drops | fighters[victim].drops;
        return exchange(attacker, victim) + race(lying, false, attacker + 1, attacker, victim) - lead;
    }

    private long cells(Sighting dragon) {
        long cells = 0;
        for (int i = 0; i < dragon.visible(); i++) {
            cells |= window.cell(dragon.segment(i));
        }
        return cells;
    }

    private void enlist(boolean late, long occupied) {
        for (Sighting other : world.view.others()) {
            if (other.hasHead() && (other.id() < world.id) == late && others < MOST_OTHERS) {
                Fighter fighter = fighters[others++];
                fighter.begin(window.cell(other.head()), length(other));
                for (int i = 0; i < other.visible(); i++) {
                    fighter.cover(window.cell(other.segment(i)), i);
                }
                fighter.id = other.id();
                fighter.friend = other.isFriend();
                fighter.queen = other.isQueen();

                fighter.late = late;
                fighter.bounty = other.isFriend() ? 0 : guard.bounty(other.head());

                fighter.spread(window, occupied);
                balance += other.isFriend() ? 1 : -1;
            }
        }
    }

    private int length(Sighting other) {
        if (other.isWhole()) {
            return other.visible();
        }
        Contact known = (other.isFriend() ? world.dragons.mates : world.dragons.enemies).find(other.id());
        int shown = Math.max(Rules.SHORTEST_DRAGON, other.visible() + (other.visible() >= LONG ? 1 : 0));
        return known == null ? shown : Math.max(shown, known.length());
    }

    private void placeOwn(int first, int stride, int known, int length, boolean late) {
        Fighter fighter = fighters[count++];
        fighter.begin(window.cell(trail[first]), length);
        for (int i = 0; i < known; i++) {
            fighter.cover(window.cell(trail[first + stride * i]), i);
        }
        fighter.id = world.id;
        fighter.friend = true;
        fighter.queen = false;
        fighter.late = late;
        free &= ~fighter.body;
    }
}
