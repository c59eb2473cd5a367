package fathom.bot.world;

import fathom.engine.api.Rules;
import java.util.List;

/** What is remembered of other dragons: sightings and reports alike, the longest of each team, queens and tombs. */
public final class Dragons {
    private static final int LONGEST_MATE_ROUNDS = 40;
    // Late on the news travels fast, and a dead king must soon have a successor.
    private static final int LATE_ROUND = 400;
    private static final int LATE_MATE_ROUNDS = 15;
    private static final int LONGEST_ENEMY_ROUNDS = 100;

    public final Contacts mates = new Contacts();
    public final Contacts enemies = new Contacts();

    /** This dragon may be the longest itself. The queen never is, since she has a record of her own. */
    public final Contact longestMate = new Contact();

    public final Contact longestEnemy = new Contact();
    public final Queen ourQueen = new Queen();
    public final Queen theirQueen = new Queen();

    private final Grid grid;
    private final Heat heat;
    private final Control control;
    private final Territory territory;
    private final int self;
    private final Contact news = new Contact();
    private int round;
    private int lastCompany;

    Dragons(Grid grid, Heat heat, Control control, Territory territory, int self, int birthRound) {
        this.grid = grid;
        this.heat = heat;
        this.control = control;
        this.territory = territory;
        this.self = self;
        lastCompany = birthRound;
    }

    /** The rounds since a teammate was last in view. */
    public int roundsAlone() {
        return round - lastCompany;
    }

    /** The greatest enemy length known lately, or 0. */
    public int longestEnemyLength() {
        return longestEnemy.age(round) <= LONGEST_ENEMY_ROUNDS ? longestEnemy.length() : 0;
    }

    /** Files news of a head in every table that it belongs to. */
    public void note(boolean friend, Contact contact) {
        if (Rules.isQueen(contact.id())) {
            (friend ? ourQueen : theirQueen).last().update(contact);
        }
        if (!friend) {
            rank(longestEnemy, contact, LONGEST_ENEMY_ROUNDS);
        } else if (!Rules.isQueen(contact.id())) {
            // News of a length goes on being passed round after the dragon has been seen shorter.
            Contact newer = mates.find(contact.id());
            if (newer == null || newer.round() <= contact.round()) {
                rank(longestMate, contact, round < LATE_ROUND ? LONGEST_MATE_ROUNDS : LATE_MATE_ROUNDS);
            }
        }
        if (!Rules.isQueen(contact.id())) {
            control.note(friend, contact);
            territory.note(friend, contact);
        }
        if (contact.id() != self) {
            (friend ? mates : enemies).add(contact);
            heat.add(friend, contact.head(), round - contact.round());
        }
    }

    void see(View view, int length, DeathSites deaths, int newRound) {
        round = newRound;
        mates.expire(round);
        enemies.expire(round);

        note(true, news.set(self, view.self().head(), length, true, round, 0));
        for (Sighting other : view.others()) {
            lastCompany = other.isFriend() ? round : lastCompany;
            if (other.hasHead()) {
                int shown = Math.max(Rules.SHORTEST_DRAGON, other.visible());
                note(other.isFriend(), news.set(other.id(), other.head(), shown, other.isWhole(), round, 0));
            }
        }
        if (deaths.isAnyNew()) {
            mourn(mates, ourQueen, view, deaths);
            mourn(enemies, theirQueen, view, deaths);
        }
    }

    // Vanishing alone proves nothing, as a sprint or a portal does that too. Fresh drops where the head was do.
    private void mourn(Contacts team, Queen queen, View view, DeathSites deaths) {
        List<Contact> all = team.all();
        for (int i = all.size() - 1; i >= 0; i--) {
            Contact contact = all.get(i);
            boolean vanished = contact.age(round) == 1
                    && contact.sonar() == 0
                    && grid.apart(contact.head(), view.self().head()) <= Rules.VISION
                    && view.find(contact.id()) == null;
            if (vanished && deaths.isNewBeside(contact.head())) {
                if (Rules.isQueen(contact.id())) {
                    queen.bury(contact.id(), contact.head(), round, 0);
                }
                if (contact.id() == longestMate.id()) {
                    longestMate.forget();
                }
                team.remove(contact.id());
            }
        }
    }

    private void rank(Contact longest, Contact contact, int memory) {
        if (contact.id() == longest.id()) {
            longest.update(contact);
        } else if (contact.age(round) <= memory
                && (longest.age(round) > memory || contact.outranks(longest.length(), longest.id()))) {
            longest.copy(contact);
        }
    }
}
