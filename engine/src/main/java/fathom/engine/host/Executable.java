package fathom.engine.host;

import fathom.engine.host.process.Command;
import fathom.engine.host.process.Scripts;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A bot that speaks the text protocol, found in a file or folder as the official toolkit finds it. */
record Executable(String name, String kind, Command command, List<Path> files) implements Program {
    private static final Pattern PROJECT = Pattern.compile("(?m)^\\W*project\\s*[\\].=]");
    private static final List<String> WINDOWS_NEEDS = List.of("SYSTEMROOT", "TEMP", "TMP", "LOCALAPPDATA");

    /** Empty if there is nothing of the kind at this path. */
    static Optional<Program> at(String name, Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            return inFile(name, path);
        }
        Path project = path.resolve("bot.toml");
        if (Files.isRegularFile(project)
                && PROJECT.matcher(Files.readString(project, StandardCharsets.ISO_8859_1))
                        .find()) {
            throw new InputException(name + ": Fathom does not build bot.toml projects;"
                    + " build it, and name the executable or main.py instead");
        }
        for (String candidate : List.of("bot", "bot.exe", "main.py", "main.wasm")) {
            Optional<Program> found = inFile(name, path.resolve(candidate));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    @Override
    public Player open(Duration turnLimit) {
        Builds.ofUser().keep(this, true);
        return new ProcessPlayer(this, command, turnLimit);
    }

    private static Optional<Program> inFile(String name, Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        Path real = file.toRealPath();
        if (file.toString().endsWith(".py")) {
            return Optional.of(
                    new Executable(name, "python", python(name, real, folder), modulesIn(real.resolveSibling(""))));
        }
        if (file.toString().endsWith(".wasm")) {
            throw new InputException(
                    name + ": a .wasm bot runs only in the judge's sandbox, which Fathom does not host");
        }
        return Files.isExecutable(file)
                ? Optional.of(
                        new Executable(name, "c/c++", new Command(List.of(real.toString()), folder), List.of(real)))
                : Optional.empty();
    }

    /** The Python files in a folder and in its packages. */
    private static List<Path> modulesIn(Path folder) throws IOException {
        List<Path> modules = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                if (entry.toString().endsWith(".py") && Files.isRegularFile(entry)) {
                    modules.add(entry);
                } else if (Files.exists(entry.resolve("__init__.py")) && !Files.isSymbolicLink(entry)) {
                    modules.addAll(modulesIn(entry));
                }
            }
        }
        return modules;
    }

    private static Command python(String name, Path script, Path folder) {
        List<String> words = new ArrayList<>(List.of(interpreter(name).toString()));
        // Windows would mangle a double quote in an argument.
        String launcher = Scripts.text(Executable.class, "launcher.py").replace('"', '\'');
        words.addAll(List.of("-c", launcher, script.toString()));
        Map<String, String> environment = new HashMap<>(
                Map.of("TERM", "dumb", "PYTHONDONTWRITEBYTECODE", "1", "PYTHONHASHSEED", "0", "PYTHONUNBUFFERED", "1"));
        for (String variable : WINDOWS_NEEDS) {
            Optional.ofNullable(System.getenv(variable)).ifPresent(value -> environment.put(variable, value));
        }
        return new Command(words, folder, environment);
    }

    private static Path interpreter(String name) {
        String chosen = System.getenv().getOrDefault("UNSWBC_PYTHON", "");
        List<String> candidates = chosen.isEmpty() ? List.of("python3", "python", "py") : List.of(chosen);
        return candidates.stream()
                .flatMap(candidate -> Scripts.which(candidate).stream())
                // What Windows keeps there is an advertisement for its store.
                .filter(found -> !chosen.isEmpty() || !found.toString().contains("WindowsApps"))
                .findFirst()
                .orElseThrow(() -> new InputException(name + ": cannot find Python (tried "
                        + String.join(", ", candidates) + "); install it, or set UNSWBC_PYTHON to its path"));
    }
}
