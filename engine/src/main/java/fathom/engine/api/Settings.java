package fathom.engine.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A value for each of a bot's weights: {@code Settings.of(provider).atLevel("fast").with("eat", 2.5)}. Immutable. A
 * name or value that the bot does not accept throws an {@link IllegalArgumentException} whose message is for the user.
 */
public final class Settings {
    private final BotProvider bot;
    private final Map<String, Double> changed;

    private Settings(BotProvider bot, Map<String, Double> changed) {
        this.bot = bot;
        this.changed = changed;
    }

    /** The defaults. */
    public static Settings of(BotProvider bot) {
        return new Settings(bot, Map.of());
    }

    public double get(Weight weight) {
        return changed.getOrDefault(weight.key(), weight.defaultValue());
    }

    public Settings atLevel(String name) {
        List<String> names = new ArrayList<>();
        for (Level level : bot.levels()) {
            if (level.name().equals(name)) {
                return with(level.weights());
            }
            names.add(level.name());
        }
        throw unknown("level", name, names);
    }

    /** Sets one weight by its {@link Weight#key}, or all that share a {@link Weight#name}. */
    public Settings with(String name, double value) {
        Map<String, Double> values = new HashMap<>(changed);
        List<String> others = new ArrayList<>();
        boolean found = false;
        for (Weight weight : bot.weights()) {
            if (weight.key().equals(name) || weight.name().equals(name)) {
                values.put(weight.key(), checked(weight, value));
                found = true;
            } else {
                others.add(weight.name());
                others.add(weight.key());
            }
        }
        if (!found) {
            throw unknown("weight", name, others);
        }
        return new Settings(bot, values);
    }

    /** Sets many. Where both a name and a key reach one weight, the key wins. */
    public Settings with(Map<String, Double> values) {
        Settings settings = this;
        for (Map.Entry<String, Double> entry : new TreeMap<>(values).entrySet()) {
            settings = settings.with(entry.getKey(), entry.getValue());
        }
        return settings;
    }

    private static double checked(Weight weight, double value) {
        if (!(weight.min() <= value && value <= weight.max())) {
            throw new IllegalArgumentException(
                    "weight '" + weight.key() + "' must be from " + Spelling.plain(weight.min()) + " to "
                            + Spelling.plain(weight.max()) + ", not " + Spelling.plain(value));
        }
        return value;
    }

    private IllegalArgumentException unknown(String what, String name, List<String> known) {
        String advice = "it has none";
        int least = Integer.MAX_VALUE;
        for (String candidate : known) {
            int distance = Spelling.editsOfWeight(name, candidate);
            if (distance < least) {
                least = distance;
                advice = "did you mean '" + candidate + "'?";
            }
        }
        return new IllegalArgumentException(bot.name() + " has no " + what + " '" + name + "'; " + advice);
    }
}
