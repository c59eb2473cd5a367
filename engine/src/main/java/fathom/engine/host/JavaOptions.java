package fathom.engine.host;

import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import fathom.engine.api.Settings;
import fathom.engine.io.InputException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What follows a Java bot's name: {@code LEVEL}, {@code LEVEL:FILE} or {@code FILE.json}.
 *
 * @param level empty for the defaults
 * @param file the weights file as typed, or empty
 */
record JavaOptions(String level, String file, Map<String, Double> weights) {
    static final JavaOptions NONE = new JavaOptions("", "", Map.of());

    static JavaOptions parse(String text) {
        String[] parts = text.split(":", 2);
        // One letter before a colon is a Windows drive.
        boolean onlyFile =
                text.toLowerCase(Locale.ROOT).endsWith(".json") && (parts.length == 1 || text.matches(".:\\\\.*"));
        String file = onlyFile ? text : parts.length == 2 ? parts[1] : "";
        return new JavaOptions(
                onlyFile ? "" : parts[0], file, file.isEmpty() ? Map.of() : WeightsFile.read(Path.of(file)));
    }

    List<Path> files() {
        return file.isEmpty() ? List.of() : List.of(Path.of(file));
    }

    /** A level or weight that the bot does not have is an {@link InputException}. */
    Supplier<Bot> applyTo(BotProvider provider) {
        Settings defaults = Settings.of(provider);
        Settings atLevel = checked("", () -> level.isEmpty() ? defaults : defaults.atLevel(level));
        Settings settings = checked(file + ": ", () -> atLevel.with(weights));
        return () -> provider.newBot(settings);
    }

    private static Settings checked(String where, Supplier<Settings> change) {
        try {
            return change.get();
        } catch (IllegalArgumentException e) {
            throw new InputException(where + e.getMessage(), e);
        }
    }
}
