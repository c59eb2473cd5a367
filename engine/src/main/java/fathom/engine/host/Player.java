package fathom.engine.host;

/** One team's bot. It is asked one turn at a time, and can play many games. */
public interface Player extends AutoCloseable {
    /** As the user typed it. */
    String name();

    /** A mind for a dragon that is about to have its first turn. */
    Pilot newPilot();

    /** The same in a game with this seed, on which a sandboxed bot's random numbers depend. */
    default Pilot newPilot(long seed) {
        return newPilot();
    }

    /** Ends everything that it started. Any thread may call this, and a turn under way then soon returns. */
    @Override
    void close();
}
