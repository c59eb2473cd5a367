package fathom.engine.host.project;

import fathom.engine.host.process.Command;
import fathom.engine.io.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder as the judge's compiler takes it: every C and C++ source in it, whatever {@code bot.toml} says. */
record JudgeSources(Path folder) implements BotSource {
    private static final Pattern UNIT = Pattern.compile("(.*/)?[^./][^/]*\\.(c|cc|cpp|cxx|c\\+\\+)");

    static Optional<BotSource> in(Path folder) {
        JudgeSources sources = new JudgeSources(folder);
        return Files.isRegularFile(folder.resolve("main.py"))
                        || sources.units(sources.all()).isEmpty()
                ? Optional.empty()
                : Optional.of(sources);
    }

    @Override
    public String kind() {
        return "wasm";
    }

    @Override
    public List<Path> files() {
        return Stream.concat(Stream.of(Manifest.FILE), names().stream())
                .map(folder::resolve)
                .filter(Files::exists)
                .toList();
    }

    @Override
    public Command command() {
        throw new InputException("it has C or C++ sources but no bot.toml, so it runs only with --sandbox");
    }

    /** The toolkit names its build after the folder and ignores headers, so it is given a copy named by all its files. */
    @Override
    public Path forSandbox() {
        List<String> names = names();
        return BuildCache.build(folder, names, List.of("judge"), copy -> BuildCache.copy(folder, names, copy));
    }

    private List<String> names() {
        List<String> all = all();
        return SourceTree.withHeaders(folder, units(all), all).stream()
                .filter(name -> !name.startsWith("../"))
                .filter(name -> !UNIT.matcher(name).matches() || !Files.isSymbolicLink(folder.resolve(name)))
                .toList();
    }

    private List<String> all() {
        return SourceTree.names(folder, SourceTree::isHidden);
    }

    private List<String> units(List<String> all) {
        return all.stream()
                .filter(name -> UNIT.matcher(name).matches() && !Files.isSymbolicLink(folder.resolve(name)))
                .toList();
    }
}
