package fathom.engine.arena;

import java.util.Locale;

/** A figure of one team in one game. Its mean moves in far fewer games than the score does. */
public enum Indicator {
    UNITS_AT_50("units50", "units at round 50", false),
    UNIT_LEAD_AT_50("unitLead50", "unit lead at round 50", false),
    UNITS_AT_100("units100", "units at round 100", false),
    UNIT_LEAD_AT_100("unitLead100", "unit lead at round 100", false),
    PEARLS_BY_100("pearls100", "pearls by round 100", false),
    SPAWN_SHARE("spawnShare", "spawns nearer to it", true),
    ELIMINATED("eliminated", "eliminated", true),
    HIT_WALL("hitWall", "deaths: hit a wall", false),
    HIT_SELF("hitSelf", "deaths: hit itself", false),
    HIT_OTHER_BODY("hitOtherBody", "deaths: hit another dragon", false),
    HIT_HEAD_TO_HEAD("hitHeadToHead", "deaths: head-to-head", false),
    SUICIDES("suicides", "deaths: suicide", false),
    INVALID_ACTIONS("invalidActions", "deaths: invalid action", false),
    FAILURES("failures", "deaths: crash or timeout", false),
    QUEEN_ALIVE("queenAlive", "queen alive at the end", true),
    QUEEN_DEAD_BY_100("queenDead100", "queen dead before round 100", true),
    QUEEN_NO_EXIT("queenNoExit", "queen's turns with no exit", false),
    QUEEN_LENGTH("queenLength", "queen length at the end", false),
    LONGEST("longest", "longest dragon at the end", false);

    private final String key;
    private final String words;
    private final boolean share;

    Indicator(String key, String words, boolean share) {
        this.key = key;
        this.words = words;
        this.share = share;
    }

    /** Its name in JSON. */
    public String key() {
        return key;
    }

    public String words() {
        return words;
    }

    /** A mean of it, for people. */
    public String format(double mean) {
        return share ? String.format(Locale.ROOT, "%.1f%%", 100 * mean) : String.format(Locale.ROOT, "%.2f", mean);
    }
}
