package fathom.engine.host;

import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import fathom.engine.api.Settings;
import fathom.engine.io.InputException;
import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * What follows a Java bot's name: any of {@code LEVEL}, {@code FILE.json} and {@code NAME=NUMBER,...}, in that order.
 *
 * @param typed all of it
 * @param level empty for the defaults
 * @param file the weights file as typed, or empty
 * @param weights those of the file, and over them those in the name
 */
public record JavaOptions(String typed, String level, String file, Map<String, Double> weights) {
    static final JavaOptions NONE = new JavaOptions("", "", "", Map.of());

    /** A bot with its weights set. Each call gives one dragon. */
    record Applied(BotProvider provider, String level, Settings atLevel, Settings settings) implements Supplier<Bot> {
        @Override
        public Bot get() {
            return provider.newBot(settings);
        }

        /** The same bot and level, with these weights in place of its own. */
        Applied with(Map<String, Double> weights) {
            return new Applied(provider, level, atLevel, checked("", () -> atLevel.with(weights)));
        }

        Tuning tuning() {
            return new Tuning(
                    BotLoader.type(provider).getName(),
                    level,
                    provider.weights().stream()
                            .map(weight -> new Tuning.Setting(weight, atLevel.get(weight), settings.get(weight)))
                            .toList());
        }
    }

    static JavaOptions parse(String typed) {
        int last = typed.lastIndexOf(':') + 1;
        boolean inline = typed.indexOf('=', last) >= 0 && !isJson(typed) && !new File(typed.substring(last)).exists();
        String text = inline ? typed.substring(0, Math.max(0, last - 1)) : typed;
        String[] parts = text.split(":", 2);
        // One letter before a colon is a Windows drive.
        boolean onlyFile = isJson(text) && (parts.length == 1 || text.matches(".:\\\\.*"));
        String file = onlyFile ? text : parts.length == 2 ? parts[1] : "";
        Map<String, Double> weights = new TreeMap<>(file.isEmpty() ? Map.of() : WeightsFile.read(Path.of(file)));
        if (inline) {
            addInline(typed.substring(last), weights);
        }
        return new JavaOptions(typed, onlyFile ? "" : parts[0], file, weights);
    }

    /** A bot's name without these options. */
    public String strip(String name) {
        return name.endsWith(":" + typed) ? name.substring(0, name.length() - typed.length() - 1) : name;
    }

    /** The name of a bot at this level, with exactly these weights. */
    public String name(String bot, Map<String, Double> values) {
        return name(
                bot,
                values.entrySet().stream()
                        .map(weight -> weight.getKey() + "="
                                + BigDecimal.valueOf(weight.getValue())
                                        .stripTrailingZeros()
                                        .toPlainString())
                        .collect(Collectors.joining(",")));
    }

    /** The name of a bot at this level, with the weights of a file. */
    public String name(String bot, Path values) {
        return isJson(values.toString()) || !level.isEmpty() ? name(bot, values.toString()) : bot + "::" + values;
    }

    List<Path> files() {
        return file.isEmpty() ? List.of() : List.of(Path.of(file));
    }

    /** A level or weight that the bot does not have is an {@link InputException}. */
    Applied applyTo(BotProvider provider) {
        Settings defaults = Settings.of(provider);
        Settings atLevel = checked("", () -> level.isEmpty() ? defaults : defaults.atLevel(level));
        return new Applied(
                provider, level, atLevel, checked(file.isEmpty() ? "" : file + ": ", () -> atLevel.with(weights)));
    }

    private String name(String bot, String values) {
        return bot + (level.isEmpty() ? "" : ":" + level) + (values.isEmpty() ? "" : ":" + values);
    }

    private static boolean isJson(String text) {
        return text.toLowerCase(Locale.ROOT).endsWith(".json");
    }

    private static void addInline(String text, Map<String, Double> weights) {
        for (String setting : text.split(",", -1)) {
            int equals = setting.indexOf('=');
            try {
                double value = new BigDecimal(setting.substring(equals + 1).strip()).doubleValue();
                String name = setting.substring(0, Math.max(0, equals)).strip();
                // In the file a key would win over a name, but what is typed wins over the file.
                weights.keySet().removeIf(key -> key.startsWith(name + "@") && !text.contains(key + "="));
                weights.put(name, value);
            } catch (NumberFormatException e) {
                throw new InputException("'" + setting + "' does not set a weight, as 'food=2.5' does", e);
            }
        }
    }

    private static Settings checked(String where, Supplier<Settings> change) {
        try {
            return change.get();
        } catch (IllegalArgumentException e) {
            throw new InputException(where + e.getMessage(), e);
        }
    }
}
