package fathom.engine.host;

import fathom.engine.api.BotProvider;
import fathom.engine.api.Level;
import fathom.engine.io.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** Turns a bot's name, as typed, into something that plays. A name that is no bot is an {@link InputException}. */
public final class Players {
    public static final String BUILTIN = "builtin";

    private Players() {}

    public static Player open(String name) {
        return find(name).open();
    }

    /** The name of the same bot, to be run in another place. A Java bot has only one. */
    public static String in(ExternalProgram.Place place, String name) {
        return find(name) instanceof ExternalProgram ? place.name(name) : name;
    }

    /** Each shipped bot, then its levels, with {@code builtin} first. */
    public static List<String> builtinNames() {
        List<String> names = new ArrayList<>();
        for (BotProvider provider : providers()) {
            names.add(provider.name());
            for (Level level : provider.levels()) {
                names.add(provider.name() + ":" + level.name());
            }
        }
        return names;
    }

    /** A file or folder comes before a shipped bot of the same name, except for {@code builtin}. */
    public static Program find(String name) {
        String[] parts = name.split(":", 2);
        if (!parts[0].equals(BUILTIN) && new File(name).exists()) {
            return at(name, Path.of(name));
        }
        for (ExternalProgram.Place place : List.of(ExternalProgram.Place.SANDBOX, ExternalProgram.Place.NATIVE)) {
            if (name.endsWith(place.suffix())
                    && find(name.substring(0, name.length() - place.suffix().length()))
                            instanceof ExternalProgram bot) {
                return bot.in(place);
            }
        }
        if (Builds.isKept(name)) {
            return Builds.ofUser().find(name);
        }
        for (BotProvider provider : providers()) {
            if (provider.name().equals(parts[0])) {
                return new Shipped(name, provider, JavaOptions.parse(parts.length == 2 ? parts[1] : ""));
            }
        }
        for (int colon = name.indexOf(':'); colon >= 0; colon = name.indexOf(':', colon + 1)) {
            File file = new File(name.substring(0, colon));
            if (file.exists() && at(file.toString(), file.toPath()) instanceof JavaBuild build) {
                return new JavaBuild(name, build.classes(), JavaOptions.parse(name.substring(colon + 1)));
            }
        }
        throw new InputException(name + ": no such file or folder, and no shipped bot of that name ("
                + String.join(", ", builtinNames()) + ")");
    }

    static Program at(String name, Path path) {
        // A file chooser cannot pick a folder.
        if (path.endsWith("bot.toml") && Files.isRegularFile(path)) {
            return at(name, path.toAbsolutePath().resolveSibling(""));
        }
        if (RecordedTraces.isOne(path)) {
            return new RecordedTraces(name, path);
        }
        try {
            Optional<Program> found = JavaBuild.isJar(path) ? Optional.empty() : ExternalProgram.at(name, path, false);
            found = found.isPresent() ? found : JavaBuild.at(name, path);
            return (found.isPresent() ? found : ExternalProgram.at(name, path, true))
                    .orElseThrow(() -> new InputException(name + ": " + whyNoBot(path)));
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
    }

    private static String whyNoBot(Path path) {
        return Files.isRegularFile(path.resolve("pom.xml"))
                ? "it has no classes yet; run 'mvn compile' in that folder"
                : "not a runnable bot; name an executable, a .py file, a jar, or a folder with bot.toml, bot, main.py"
                        + " or a Java bot's classes in it";
    }

    private static List<BotProvider> providers() {
        return providers(Players.class.getClassLoader());
    }

    /** With {@code builtin} first. */
    static List<BotProvider> providers(ClassLoader loader) {
        List<BotProvider> providers = new ArrayList<>();
        ServiceLoader.load(BotProvider.class, loader).forEach(providers::add);
        providers.sort(Comparator.comparing(provider -> provider.name().equals(BUILTIN) ? "" : provider.name()));
        return providers;
    }
}
