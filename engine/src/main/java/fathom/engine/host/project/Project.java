package fathom.engine.host.project;

import fathom.engine.host.process.Command;
import fathom.engine.io.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder with a {@code bot.toml}. It is compiled with the toolkit's command and runs in the toolkit's build folder,
 * but the program itself is kept in the {@link BuildCache}.
 */
final class Project implements BotSource {
    private static final Pattern UNIT = Pattern.compile(".*\\.(c|cc|cpp|cxx)");
    private static final String MAIN = "main.py";

    private final Path folder;
    private final Manifest manifest;
    private final Path output;

    Project(Path folder, Manifest manifest) {
        this.folder = folder;
        this.manifest = manifest;
        output = folder.resolve(manifest.output()).normalize();
    }

    @Override
    public String kind() {
        return isPython() ? "python" : "c/c++";
    }

    @Override
    public List<Path> files() {
        return Stream.concat(Stream.of(Manifest.FILE), inputs(all()).stream())
                .distinct()
                .map(name -> folder.resolve(name).normalize())
                .toList();
    }

    @Override
    public Command command() {
        if (isPython()) {
            List<String> names = included(all());
            Path staged = stage(names);
            return Python.command(staged.resolve(MAIN), workingFolder(staged, names));
        }
        Path program = compile(false);
        return new Command(List.of(program.toString()), workingFolder(program.resolveSibling(""), List.of()));
    }

    @Override
    public Path forSandbox() {
        if (!isPython()) {
            throw new InputException("the judge's sandbox takes a folder with a main.py for a Python bot");
        }
        return stage(included(all()));
    }

    /** The user's own main.py, or a build with symbols and no optimisation. */
    @Override
    public Path forDebugger() {
        return isPython() ? folder.resolve(MAIN) : compile(true);
    }

    private boolean isPython() {
        return manifest.language() == Manifest.Language.PYTHON;
    }

    private List<String> all() {
        return folder.startsWith(output) ? List.of() : SourceTree.names(folder, output::equals);
    }

    private List<String> included(List<String> all) {
        return all.stream().filter(manifest::includes).toList();
    }

    private List<String> inputs(List<String> all) {
        return isPython() ? included(all) : SourceTree.withHeaders(folder, included(all), all);
    }

    private Path stage(List<String> names) {
        if (!names.contains(MAIN)) {
            throw new InputException("project.include in its bot.toml matches no main.py");
        }
        String python = Python.interpreter().toString();
        return BuildCache.build(folder, names, List.of(python), staged -> {
            BuildCache.copy(folder, names, staged);
            Tools.compile(List.of(python, "-I", "-m", "compileall", "-q", "."), staged);
        });
    }

    private Path compile(boolean debug) {
        List<String> all = all();
        List<String> units =
                included(all).stream().filter(UNIT.asMatchPredicate()).toList();
        if (units.isEmpty()) {
            throw new InputException("project.include in its bot.toml matches no .c, .cc, .cpp or .cxx file");
        }
        boolean plainC = manifest.language() == Manifest.Language.C;
        Path compiler = plainC
                ? Tools.find("a C compiler", "CC", List.of("cc", "gcc", "clang", "cl"))
                : Tools.find("a C++ compiler", "CXX", List.of("c++", "g++", "clang++", "cl"));
        boolean msvc = String.valueOf(compiler.getFileName()).matches("(?i)cl(\\.exe)?");
        String standard = plainC ? "c17" : "c++20";
        List<String> words = new ArrayList<>(List.of(compiler.toString()));
        if (msvc) {
            words.addAll(List.of("/std:" + standard, debug ? "/Z7" : "/O2", "/nologo", "/EHsc"));
        } else {
            words.addAll(List.of("-std=" + standard, debug ? "-g" : "-O2"));
        }
        units.forEach(unit -> words.add(unit.matches("[-@].*") ? "./" + unit : unit));
        List<String> how = new ArrayList<>(words);
        // A debugger finds the sources by the folder in which they were compiled.
        how.addAll(List.of(Long.toString(compiler.toFile().lastModified()), debug ? folder.toString() : ""));
        String program = msvc || File.separatorChar == '\\' ? "bot.exe" : "bot";
        Path built = BuildCache.build(folder, inputs(all), how, draft -> {
            List<String> whole = new ArrayList<>(words);
            String target = draft.resolve(program).toString();
            whole.addAll(msvc ? List.of("/Fe:" + target, "/Fo:" + draft + "\\") : List.of("-o", target));
            Tools.compile(whole, folder);
        });
        return built.resolve(program);
    }

    /** The toolkit's build folder with these files brought up to date, or the build itself if that cannot be written. */
    private Path workingFolder(Path built, List<String> names) {
        try {
            Files.createDirectories(output);
            for (String name : names) {
                Path copy = output.resolve(name);
                if (!Files.exists(copy) || Files.mismatch(copy, built.resolve(name)) >= 0) {
                    // The toolkit must not take the folder for its own last build.
                    Files.deleteIfExists(output.resolve(".built-from"));
                    BuildCache.copy(built, List.of(name), output);
                }
            }
            return output;
        } catch (IOException e) {
            return built;
        }
    }
}
