package fathom.viewer.analysis.condition;

/** Every name that an expression can use. Each is also known under {@code prev.}, for the dragon's previous turn. */
public enum Variable {
    ROUND("round", Type.INT, "the ROUND that the bot was given"),
    ID("dragon.id", Type.INT, "the dragon whose turn it is"),
    TEAM("dragon.team", Type.TEXT, "\"A\" or \"B\""),
    QUEEN("dragon.queen", Type.BOOL, "whether it is a queen"),
    LENGTH("dragon.length", Type.INT, "its length as the turn begins"),
    X("dragon.x", Type.INT, "its head's column as the turn begins"),
    Y("dragon.y", Type.INT, "its head's row as the turn begins"),
    FACING("dragon.facing", Type.TEXT, "\"N\", \"E\", \"S\" or \"W\", as the turn begins"),
    AGE("dragon.age", Type.INT, "how many turns it has had before"),
    UNITS("units", Type.INT, "its team's living dragons as the turn begins"),
    ACTION("action", Type.TEXT, "what it played, such as \"MOVE NE\""),
    STEPS("steps", Type.INT, "the steps that its move asks for, or 0"),
    SPLIT("split", Type.BOOL, "whether it split"),
    ATE("ate", Type.INT, "the pearls that it ate"),
    PATH("path", Type.TILES, "each [x, y] that its head entered"),
    LANDING_X("landing.x", Type.INT, "its head's column once it has acted"),
    LANDING_Y("landing.y", Type.INT, "its head's row once it has acted"),
    THREATENED("threatened", Type.BOOL, "an enemy has a true strike on it once it has acted"),
    DIED("died", Type.BOOL, "it died on this turn, or was struck before its next"),
    CAUSE("cause", Type.TEXT, "the real cause if it died, such as \"boxed in\", or \"\""),
    FAILED("failed", Type.BOOL, "its bot crashed, timed out or gave no valid action"),
    POINTS("points", Type.INT, "the turn's CPU points, if they were metered"),
    LOG("log", Type.TEXT, "the turn's LOG lines, joined by \\n"),
    INDICATOR("indicator", Type.TEXT, "the turn's INDICATOR, or \"\""),
    TIER("tier", Type.INT, "the tier of a queen's landing, from 1, the safest"),
    RIGHT("beliefs.right", Type.INT, "how many of its beliefs are true"),
    STALE("beliefs.stale", Type.INT, "how many were true when it learnt them"),
    WRONG("beliefs.wrong", Type.INT, "how many never were"),
    TRACE("trace", Type.VALUES, "trace.NAME is a value that its bot traced");

    static final String PREVIOUS = "prev";

    enum Type {
        INT,
        BOOL,
        TEXT,
        TILES,
        VALUES
    }

    private final String path;
    private final Type type;
    private final String meaning;

    Variable(String path, Type type, String meaning) {
        this.path = path;
        this.type = type;
        this.meaning = meaning;
    }

    /** As it is typed. */
    public String path() {
        return path;
    }

    public String meaning() {
        return meaning;
    }

    Type type() {
        return type;
    }

    boolean isBelief() {
        return this == RIGHT || this == STALE || this == WRONG;
    }

    /** Whether a bot has to be run again to know it. */
    public boolean needsBot() {
        return this == TIER || this == TRACE || isBelief();
    }
}
