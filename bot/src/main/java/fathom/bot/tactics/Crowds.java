package fathom.bot.tactics;

import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import java.util.List;

/** Keeps teammates apart, since a dragon in a crowd dies by accident about ten times as often as one alone. */
public final class Crowds {
    private static final int TOLERATED = 4;
    private static final int TEAM_SIZE = 5;
    private static final int TEAM_RANGE = 5;
    private static final int LEADER_RANGE = 6;
    private static final int LEADER_ROUNDS = 4;

    private final Situation situation;
    private final World world;
    private int size;
    private int rank;
    private int leader;
    private int leaderLength;
    private int leaderHead;

    public Crowds(Situation situation) {
        this.situation = situation;
        world = situation.world;
    }

    /** The size of the local team, if this dragon leads it, and otherwise 0. Asked after {@link #plan}. */
    public int sizeLed() {
        return rank == 0 ? size : 0;
    }

    public void plan() {
        formTeam();
        List<Sighting> mates = world.view.mates();
        if (mates.size() > TOLERATED && !world.isQueen()) {
            int longer = 0;
            for (Sighting mate : mates) {
                longer += mate.visible() > world.length() ? 1 : 0;
            }
            situation.stance.dispersal = situation.weight(Param.DISPERSE)
                    * Math.min(4, mates.size() - TOLERATED)
                    * (1 + 0.15 * Math.min(longer, 5));
        }
        situation.trace().value("crowd", mates.size());
        situation.trace().value("localTeam", leader);
        for (Root root : situation.roots) {
            if (situation.isStep(root)) {
                root.add(Term.OTHER_TEAM, -situation.weight(Param.OTHER_TEAM) * otherTeams(root.tile()));
                int away = world.grid.apart(root.tile(), leaderHead) - world.grid.apart(world.head(), leaderHead);
                root.add(Term.DETACH, rank >= TEAM_SIZE ? situation.weight(Param.DETACH) * away / 2 : 0);
            }
        }
    }

    /** The local team is everyone placed near lately. The longest leads, and those after the fifth are detached. */
    private void formTeam() {
        size = 1;
        rank = 0;
        leader = world.id;
        leaderLength = world.length();
        leaderHead = world.head();
        for (Contact mate : world.dragons.mates.all()) {
            if (mate.age(world.round()) <= 1 && world.grid.apart(mate.head(), world.head()) <= TEAM_RANGE) {
                size++;
                rank += mate.outranks(world.length(), world.id) ? 1 : 0;
                if (mate.outranks(leaderLength, leader)) {
                    leader = mate.id();
                    leaderLength = mate.length();
                    leaderHead = mate.head();
                }
            }
        }
    }

    private double otherTeams(int tile) {
        double nearness = 0;
        for (Contact other : world.dragons.leaders.all()) {
            if (other.id() != leader && other.age(world.round()) <= LEADER_ROUNDS) {
                int closeness = Math.max(0, LEADER_RANGE + 1 - world.grid.apart(tile, other.head()));
                nearness += closeness / (LEADER_RANGE + 1.0) * Math.min(other.length(), TEAM_SIZE) / TEAM_SIZE;
            }
        }
        return nearness;
    }
}
