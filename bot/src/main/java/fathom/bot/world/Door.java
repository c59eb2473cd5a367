package fathom.bot.world;

/** One way into a portal: a tile, and the side of it that is the portal's edge. Every portal has four. */
public final class Door {
    public final int portal;
    public final int tile;
    public final int side;
    public final int round;
    final long sonar;
    int landing = Grid.NOWHERE;
    int pairedRound;
    long pairedSonar;
    private int locks;
    private Gate gate = Gate.UNKNOWN;
    private int gateRound;
    private int prober;

    /** What the team has learned about a door. A later constant overrules an earlier one. */
    public enum Gate {
        UNKNOWN,
        /** A teammate is about to try it. */
        CLAIM,
        /** A teammate has stepped in. */
        PROBING,
        /** That teammate was never heard of again. */
        TRAP,
        /** Its landing has no way on. */
        DEAD,
        /** A teammate came out safely. */
        CLEARED
    }

    /** Who closed a door. Each opens only its own lock. */
    public enum Lock {
        TEAM,
        QUEEN
    }

    Door(int portal, int tile, int side, int round, long sonar) {
        this.portal = portal;
        this.tile = tile;
        this.side = side;
        this.round = round;
        this.sonar = sonar;
    }

    /** Where it comes out, once both ends are known. */
    public int landing() {
        return landing;
    }

    public boolean isPaired() {
        return landing != Grid.NOWHERE;
    }

    public boolean isLocked() {
        return locks != 0;
    }

    public Gate gate() {
        return gate;
    }

    public int gateRound() {
        return gateRound;
    }

    /** The teammate behind a claim or a probe. */
    public int prober() {
        return prober;
    }

    public void setGate(Gate state, int round, int dragon) {
        gate = state;
        gateRound = round;
        prober = dragon;
    }

    void setLock(Lock lock, boolean locked) {
        int bit = 1 << lock.ordinal();
        locks = locked ? locks | bit : locks & ~bit;
    }
}
