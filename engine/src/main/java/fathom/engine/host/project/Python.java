package fathom.engine.host.project;

import fathom.engine.host.process.Command;
import fathom.engine.host.process.Scripts;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The user's Python, found and started as the toolkit does. */
public final class Python {
    private static final List<String> WINDOWS_NEEDS = List.of("SYSTEMROOT", "TEMP", "TMP", "LOCALAPPDATA");

    private Python() {}

    public static Path interpreter() {
        return Tools.find("Python", "UNSWBC_PYTHON", List.of("python3", "python", "py"));
    }

    static Command command(Path script, Path folder) {
        // Windows would mangle a double quote in an argument.
        String launcher = Scripts.text(Python.class, "launcher.py").replace('"', '\'');
        Map<String, String> environment = new HashMap<>(
                Map.of("TERM", "dumb", "PYTHONDONTWRITEBYTECODE", "1", "PYTHONHASHSEED", "0", "PYTHONUNBUFFERED", "1"));
        for (String variable : WINDOWS_NEEDS) {
            Optional.ofNullable(System.getenv(variable)).ifPresent(value -> environment.put(variable, value));
        }
        return new Command(List.of(interpreter().toString(), "-c", launcher, script.toString()), folder, environment);
    }

    /** The Python files in a folder and in its packages. */
    static List<Path> modulesIn(Path folder) {
        return SourceTree.names(folder, inner -> !Files.exists(inner.resolve("__init__.py"))).stream()
                .filter(name -> name.endsWith(".py"))
                .map(folder::resolve)
                .toList();
    }
}
