package fathom.engine.host.sandbox;

import fathom.engine.host.process.Command;
import fathom.engine.host.process.Scripts;
import fathom.engine.host.process.Service;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the Python in which the official toolkit is installed. */
final class Toolkit {
    /** The bridge uses the toolkit's internals, so it is held to the version that it was tested with. */
    static final String VERSION = "1.2.11";

    private static final String CHOSEN = "FATHOM_TOOLKIT_PYTHON";
    // Either the first line, or the second where the path has a space.
    private static final Pattern LAUNCHER = Pattern.compile("#!(?:/bin/sh\\s+'''exec' ['\"]([^'\"]+)|(\\S+))");
    private static final List<List<String>> INSTALLERS =
            List.of(List.of("uv", "tool", "dir"), List.of("pipx", "environment", "--value", "PIPX_LOCAL_VENVS"));

    private Toolkit() {}

    /** Interpreters that may have it, best first. Each is looked for only when the one before will not do. */
    static List<Supplier<Optional<Path>>> candidates(Map<String, String> environment) {
        String chosen = environment.getOrDefault(CHOSEN, "");
        if (!chosen.isEmpty()) {
            return List.of(() -> Scripts.which(chosen));
        }
        List<Supplier<Optional<Path>>> candidates = new ArrayList<>();
        candidates.add(() -> Scripts.which("unswbc").flatMap(Toolkit::beside));
        candidates.add(() -> Scripts.which("unswbc").flatMap(Toolkit::namedIn));
        INSTALLERS.forEach(question -> candidates.add(() -> installedBy(question)));
        return candidates;
    }

    /** @param found the version that is installed, or empty */
    static InputException missing(String found) {
        String chosen = System.getenv().getOrDefault(CHOSEN, "");
        return new InputException("the judge's sandbox needs unswbc " + VERSION + ", but "
                + (found.isEmpty() ? "none" : found) + " is installed"
                + (chosen.isEmpty() ? "" : " in " + CHOSEN + " (" + chosen + ")")
                + "; run 'uv tool install --force unswbc==" + VERSION + "'");
    }

    // The interpreter's own link is left alone, since it leads out of the environment.
    private static Optional<Path> beside(Path launcher) {
        try {
            return Scripts.which(launcher.toRealPath().resolveSibling("python").toString());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    static Optional<Path> namedIn(Path launcher) {
        try (InputStream in = Files.newInputStream(launcher)) {
            Matcher line = LAUNCHER.matcher(new String(in.readNBytes(4096), StandardCharsets.UTF_8));
            return line.lookingAt()
                    ? Scripts.which(Objects.requireNonNullElse(line.group(1), line.group(2)))
                    : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static Optional<Path> installedBy(List<String> question) {
        try {
            if (Scripts.which(question.get(0)).isEmpty()) {
                return Optional.empty();
            }
            Service.Result answer =
                    Service.run(new Command(question, Path.of("").toAbsolutePath()));
            String tools = answer.output().lines().findFirst().orElse("");
            return Scripts.which(tools + "/unswbc/bin/python")
                    .or(() -> Scripts.which(tools + "/unswbc/Scripts/python.exe"));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
