package fathom.engine.api;

import java.util.Map;

/** A named preset: the weights, by name, that it moves from their defaults. */
public record Level(String name, String purpose, Map<String, Double> weights) {
    public Level {
        weights = Map.copyOf(weights);
    }
}
