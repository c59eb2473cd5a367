package fathom.engine.api;

/**
 * A number that a user or a tuner may set: {@code Weight.of("eat", 3, 0, 10)}. One that differs by map group or phase
 * is declared for each, under the same name.
 *
 * @param group the map group in which it applies, or empty for all
 * @param phase the phase of the game in which it applies, or empty for all
 */
public record Weight(String name, double defaultValue, double min, double max, String group, String phase) {
    public Weight {
        if (!(min <= defaultValue && defaultValue <= max)) {
            throw new IllegalArgumentException("the default of weight '" + name + "' lies outside its range");
        }
    }

    public static Weight of(String name, double defaultValue, double min, double max) {
        return new Weight(name, defaultValue, min, max, "", "");
    }

    public Weight inGroup(String mapGroup) {
        return new Weight(name, defaultValue, min, max, mapGroup, phase);
    }

    public Weight inPhase(String gamePhase) {
        return new Weight(name, defaultValue, min, max, group, gamePhase);
    }

    /** The name that sets this weight alone, as in {@code eat}, {@code eat@poor} or {@code eat@poor@late}. */
    public String key() {
        return name + (group.isEmpty() ? "" : "@" + group) + (phase.isEmpty() ? "" : "@" + phase);
    }
}
