package fathom.engine.timeline;

import fathom.engine.api.Team;
import fathom.engine.rules.DeathReason;

/** What each team has done since the game began. */
public final class Tally {
    public enum Count {
        PEARLS,
        SPLITS,
        SPRINTS,
        PINGS,
        LOGS,
        /** Engine complaints and timeouts. */
        ERRORS,
        DEATHS
    }

    private static final int COUNTS = Count.values().length;

    private final int[] counts;

    Tally() {
        this(new int[2 * (COUNTS + DeathReason.values().length)]);
    }

    private Tally(int[] counts) {
        this.counts = counts;
    }

    public int of(Team team, Count count) {
        return counts[2 * count.ordinal() + team.ordinal()];
    }

    public int deaths(Team team, DeathReason reason) {
        return counts[2 * (COUNTS + reason.ordinal()) + team.ordinal()];
    }

    Tally copy() {
        return new Tally(counts.clone());
    }

    void add(Team team, Count count) {
        counts[2 * count.ordinal() + team.ordinal()]++;
    }

    void addDeath(Team team, DeathReason reason) {
        add(team, Count.DEATHS);
        counts[2 * (COUNTS + reason.ordinal()) + team.ordinal()]++;
    }
}
