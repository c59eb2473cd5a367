package fathom.engine.host.project;

import fathom.engine.host.process.Command;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What an external bot is made from, found in a file or folder by the toolkit's rules. */
public sealed interface BotSource permits Project, JudgeSources, BotSource.Script, BotSource.Binary, BotSource.Wasm {
    /** The toolkit's word for it: {@code python}, {@code c/c++} or {@code wasm}. */
    String kind();

    /** The files that decide how it plays, as they are now. */
    List<Path> files();

    /** Builds it if need be, and says how to start it on this machine. */
    default Command command() {
        throw new InputException("a .wasm bot runs only in the judge's sandbox; add --sandbox");
    }

    /** The script or executable that a debugger runs. */
    default Path forDebugger() {
        return Path.of(command().words().get(0));
    }

    /** Gathers what the sandbox loads: a module, a folder of C and C++ sources, or a folder with a main.py. */
    Path forSandbox();

    /** Empty if there is nothing of the kind at this path. */
    static Optional<BotSource> at(Path path, boolean sandbox) throws IOException {
        if (!Files.isDirectory(path)) {
            return inFile(path);
        }
        Path folder = path.toRealPath();
        Optional<BotSource> found = sandbox ? JudgeSources.in(folder) : Optional.empty();
        if (found.isEmpty()) {
            found = Manifest.in(path).map(manifest -> new Project(folder, manifest));
        }
        for (String candidate : List.of("bot", "bot.exe", "main.py", "main.wasm")) {
            found = found.isPresent() ? found : inFile(folder.resolve(candidate));
        }
        return found;
    }

    private static Optional<BotSource> inFile(Path file) throws IOException {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        Path real = file.toRealPath();
        if (file.toString().endsWith(".py")) {
            return Optional.of(new Script(real, folder));
        }
        if (file.toString().endsWith(".wasm")) {
            return Optional.of(new Wasm(real));
        }
        return Files.isExecutable(file) ? Optional.of(new Binary(real, folder)) : Optional.empty();
    }

    record Script(Path file, Path folder) implements BotSource {
        @Override
        public String kind() {
            return "python";
        }

        @Override
        public List<Path> files() {
            return Python.modulesIn(file.resolveSibling(""));
        }

        @Override
        public Command command() {
            return Python.command(file, folder);
        }

        @Override
        public Path forDebugger() {
            return file;
        }

        @Override
        public Path forSandbox() {
            if (!file.endsWith("main.py")) {
                throw new InputException("the judge's sandbox starts a Python bot only from a file named main.py");
            }
            return folder;
        }
    }

    record Binary(Path file, Path folder) implements BotSource {
        @Override
        public String kind() {
            return "c/c++";
        }

        @Override
        public List<Path> files() {
            return List.of(file);
        }

        @Override
        public Command command() {
            return new Command(List.of(file.toString()), folder);
        }

        @Override
        public Path forSandbox() {
            throw new InputException("the judge's sandbox cannot run an executable; name the folder of its sources");
        }
    }

    record Wasm(Path file) implements BotSource {
        @Override
        public String kind() {
            return "wasm";
        }

        @Override
        public List<Path> files() {
            return List.of(file);
        }

        @Override
        public Path forSandbox() {
            return file;
        }
    }
}
