package fathom.bot.weights;

/** A stretch of the game. Some weights differ between them. */
public enum Phase {
    OPENING("opening"),
    MIDDLE("middle"),
    LATE("late"),
    END("end");

    private final String label;

    Phase(String label) {
        this.label = label;
    }

    public static Phase of(int round) {
        if (round < 300) {
            return round < 100 ? OPENING : MIDDLE;
        }
        return round < 400 ? LATE : END;
    }

    public String label() {
        return label;
    }
}
