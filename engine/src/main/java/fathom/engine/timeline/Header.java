package fathom.engine.timeline;

import fathom.engine.api.Team;
import fathom.engine.map.GameMap;
import java.util.OptionalLong;

/**
 * What is known of a game before it starts.
 *
 * @param botA a name only, which is never run or opened; empty if the server removed it
 * @param seed unsigned; absent in a file from before matches had seeds
 */
public record Header(GameMap map, String botA, String botB, OptionalLong seed, int formatVersion) {
    /** The replay format that Fathom writes, and the newest that it reads. */
    public static final int FORMAT_VERSION = 2;

    /** For a game played now. */
    public Header(GameMap map, String botA, String botB, long seed) {
        this(map, botA, botB, OptionalLong.of(seed), FORMAT_VERSION);
    }

    public String bot(Team team) {
        return team == Team.A ? botA : botB;
    }
}
