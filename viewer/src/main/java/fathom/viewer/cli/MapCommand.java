package fathom.viewer.cli;

import static java.util.Objects.requireNonNullElse;

import fathom.engine.api.Symmetry;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.map.MapGenerator;
import fathom.engine.map.MapKind;
import fathom.engine.map.MapPlan;
import fathom.engine.map.Maps;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

@Command(
        description = {"Generate a fair, symmetric map.", "The seed picks whatever the other options leave open."},
        footer = {"fathom map --seed 7 -o fresh.map", "fathom map --kind maze --size 48x24 --food rich -o maze.map"})
final class MapCommand implements Callable<Integer> {
    enum Food {
        SPARSE,
        RICH
    }

    static final class SizeReader implements ITypeConverter<Torus> {
        @Override
        public Torus convert(String text) {
            Matcher size = Pattern.compile("(\\d{1,4})(?:[xX](\\d{1,4}))?").matcher(text);
            if (!size.matches()) {
                throw new TypeConversionException("'" + text + "' is not a size such as 32x24");
            }
            return new Torus(
                    Integer.parseInt(size.group(1)), Integer.parseInt(requireNonNullElse(size.group(2), text)));
        }
    }

    private final Terminal terminal;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = SeedReader.class,
            description = "Default: a random one, which the map's name ends in.")
    private long seed = ThreadLocalRandom.current().nextInt(1_000_000);

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "open, coves, rings, rooms, maze, lanes, fountains or vaults.")
    private @Nullable MapKind kind;

    @Option(names = "--size", paramLabel = "WxH", converter = SizeReader.class, description = "Sides from 10 to 256.")
    private @Nullable Torus size;

    @Option(names = "--symmetry", paramLabel = "x|y|xy", description = "As in a map's SYMMETRY line.")
    private @Nullable Symmetry symmetry;

    @Option(names = "--food", paramLabel = "sparse|rich", description = "How many pearls spawn.")
    private @Nullable Food food;

    @Option(names = "--first", paramLabel = "A|B", description = "The team of dragon 0.")
    private @Nullable Team first;

    @Option(names = "--name", paramLabel = "TEXT", description = "The map's display name.")
    private @Nullable String name;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Default: standard output.")
    private @Nullable Path output;

    @Option(names = "--force", description = "Replace the file if it exists.")
    private boolean force;

    @Option(names = "--list", description = "List the maps that come with Fathom instead.")
    private boolean list;

    MapCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (list) {
            Maps.names().forEach(each -> terminal.line(each + " " + size(Maps.load(each, terminal::warn))));
            return Main.OK;
        }
        GameMap map = MapGenerator.generate(plan());
        if (output == null) {
            terminal.bytes(map.text());
        } else if (Files.exists(output) && !force) {
            throw new InputException("it already exists; --force replaces it").in(output);
        } else {
            AtomicFiles.write(output, out -> out.write(map.text()));
            terminal.note("wrote " + output + ": " + map.name() + ", " + size(map));
        }
        return Main.OK;
    }

    private MapPlan plan() {
        MapPlan drawn = MapPlan.of(seed);
        MapKind chosen = requireNonNullElse(kind, drawn.kind());
        try {
            return new MapPlan(
                    seed,
                    requireNonNullElse(name, MapPlan.name(chosen, seed)),
                    chosen,
                    requireNonNullElse(size, drawn.size()),
                    requireNonNullElse(symmetry, drawn.symmetry()),
                    food == null ? drawn.rich() : food == Food.RICH,
                    requireNonNullElse(first, drawn.first()));
        } catch (InputException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }

    private static String size(GameMap map) {
        return map.torus().width() + "x" + map.torus().height();
    }
}
