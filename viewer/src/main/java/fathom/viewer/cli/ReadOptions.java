package fathom.viewer.cli;

import fathom.engine.api.Rules;
import fathom.engine.download.Downloads;
import fathom.engine.download.OriginalMap;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.replay.ReplayReader;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.notes.NotesFile;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** How to read a replay. A command that takes exactly one uses {@link ReplayOptions} instead. */
final class ReadOptions {
    @Option(
            names = "--map",
            paramLabel = "MAP",
            description =
                    "The original map of a ladder download, if Fathom does not find it: a file, a name, or a folder to look in.")
    private @Nullable String map;

    @Option(
            names = "--protocol",
            paramLabel = "2|3",
            converter = Level.class,
            description = "The protocol level that the bots asked for, which a replay does not record. Default: 3.")
    private int protocol = Rules.FULL_PROTOCOL;

    static final class Level implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.equals("2") && !text.equals("3")) {
                throw new TypeConversionException("the levels are 2 and 3");
            }
            return Integer.valueOf(text);
        }
    }

    /** As they would be typed again, from any folder. */
    List<String> words() {
        List<String> words = new ArrayList<>();
        if (map != null) {
            words.addAll(List.of("--map", new File(map).exists() ? new File(map).getAbsolutePath() : map));
        }
        if (protocol != Rules.FULL_PROTOCOL) {
            words.addAll(List.of("--protocol", "" + protocol));
        }
        return words;
    }

    /** Any thread may call this. */
    Timeline open(Path file, Consumer<String> warnings, DoubleConsumer progress) {
        return NotesFile.attach(file, index(ReplayReader.read(file, progress), file, warnings), warnings);
    }

    Timeline index(Replay replay, Path file, Consumer<String> warnings) {
        List<Path> folders = new ArrayList<>(Downloads.foldersFor(file));
        boolean folder = map != null && new File(map).isDirectory();
        if (map != null && folder) {
            folders.add(0, Path.of(map));
        }
        GameMap original = map == null || folder ? null : Maps.load(map, warnings);
        try {
            if (original != null && !OriginalMap.hasCountdowns(replay.events())) {
                return OriginalMap.restore(replay, original, protocol);
            }
            if (original != null) {
                warnings.accept(file + ": it records its own countdowns, so --map is not used");
            }
            return Downloads.complete(Timeline.of(replay, protocol), folders);
        } catch (InputException e) {
            throw e.in(file);
        }
    }
}
