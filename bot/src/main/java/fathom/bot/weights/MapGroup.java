package fathom.bot.weights;

/** The kind of map that a dragon takes itself to be on. Some weights differ between them. */
public enum MapGroup {
    POOR("poor"),
    FOUNTAIN("fountain"),
    OTHER("other");

    private final String label;

    MapGroup(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
