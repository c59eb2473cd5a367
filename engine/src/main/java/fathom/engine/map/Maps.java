package fathom.engine.map;

import fathom.engine.api.Torus;
import fathom.engine.io.InputException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds a map by its path or name, and reads it as people save it. */
public final class Maps {
    /** The map of the first game that a user sees. */
    public static final String DEFAULT = "lagoon";

    static final String SUFFIX = ".map";

    private static final int HEADING_BYTES = 4096;

    // A jar's folders cannot be listed portably, so a test holds this to the files in maps/.
    private static final List<String> NAMES = List.of(
            "archipelago",
            "atoll",
            "barrens",
            "cloister",
            "harbour",
            "keyhole",
            "labyrinth",
            "lagoon",
            "shoal",
            "springs",
            "tidepool",
            "treasury");

    private Maps() {}

    /** The project's own maps. */
    public static List<String> names() {
        return NAMES;
    }

    /**
     * Reads a file or, if there is none, the project's or the installed toolkit's map of that name.
     *
     * @param warnings told if the map is playable here only because it was tidied
     */
    public static GameMap load(String fileOrName, Consumer<String> warnings) {
        File file = new File(fileOrName);
        if (file.isFile() || file.getParent() != null) {
            return load(file.toPath(), warnings);
        }
        String name = fileOrName.toLowerCase(Locale.ROOT);
        name = name.endsWith(SUFFIX) ? name.substring(0, name.length() - SUFFIX.length()) : name;
        if (NAMES.contains(name)) {
            return MapParser.parse(bundled(name));
        }
        Path official = ToolkitMaps.find(System.getenv()).get(name);
        if (official == null) {
            throw new InputException(fileOrName + ": no such map file, and no map of that name here or in an installed"
                    + " toolkit; Fathom's maps are " + String.join(", ", NAMES));
        }
        return load(official, warnings);
    }

    public static GameMap load(Path file, Consumer<String> warnings) {
        byte[] text = read(file);
        try {
            return parseAsSaved(text, warning -> warnings.accept(file + ": " + warning));
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    /** The maps of one size among some files, the project's and the installed toolkit's. Faulty ones are left out. */
    public static List<GameMap> ofSize(Torus torus, List<Path> files) {
        Pattern heading = Pattern.compile("(?i)MAP\\h+0*" + torus.width() + "\\h+0*" + torus.height() + "\\b");
        List<Supplier<byte[]>> texts = new ArrayList<>();
        files.forEach(file -> texts.add(() -> read(file)));
        NAMES.forEach(name -> texts.add(() -> bundled(name)));
        ToolkitMaps.find(System.getenv()).values().forEach(file -> texts.add(() -> read(file)));
        return texts.stream().flatMap(text -> ifHeaded(heading, text).stream()).toList();
    }

    // Looking at the heading first saves parsing dozens of maps.
    private static Optional<GameMap> ifHeaded(Pattern heading, Supplier<byte[]> source) {
        try {
            byte[] text = source.get();
            String start = new String(text, 0, Math.min(text.length, HEADING_BYTES), StandardCharsets.UTF_8);
            return heading.matcher(start).find() ? Optional.of(parseAsSaved(text, warning -> {})) : Optional.empty();
        } catch (InputException e) {
            return Optional.empty();
        }
    }

    private static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MapParser.MOST_BYTES + 1);
        } catch (IOException e) {
            throw InputException.of(file, e);
        }
    }

    private static byte[] bundled(String name) {
        try (InputStream in = Maps.class.getResourceAsStream("/fathom/maps/" + name + SUFFIX)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static GameMap parseAsSaved(byte[] text, Consumer<String> warnings) {
        try {
            return MapParser.parse(text);
        } catch (InputException refusal) {
            if (text.length > MapParser.MOST_BYTES) {
                throw refusal;
            }
            GameMap tidied = MapParser.parse(tidy(new String(text, StandardCharsets.UTF_8)));
            warnings.accept("the official engine would refuse this map (" + refusal.getMessage()
                    + "), so a tidied copy is used");
            return MapParser.parse(MapWriter.text(tidied));
        }
    }

    /** Keeps every line in its place, so that a real mistake is still reported on the right one. */
    private static byte[] tidy(String text) {
        if (text.indexOf('\0') >= 0) {
            throw new InputException("not a map: it is not UTF-8 text");
        }
        return text.replace("\uFEFF", "")
                .lines()
                .map(Maps::tidyLine)
                .collect(Collectors.joining("\n"))
                .getBytes(StandardCharsets.UTF_8);
    }

    private static String tidyLine(String line) {
        String spaced = line.replace('\t', ' ').replace('\u00A0', ' ').strip();
        int comment = spaced.indexOf('#');
        String code = (comment < 0 ? spaced : spaced.substring(0, comment)).strip();
        int space = code.indexOf(' ');
        String keyword = (space < 0 ? code : code.substring(0, space)).toUpperCase(Locale.ROOT);
        if (keyword.equals("MAP_NAME")) {
            return keyword + spaced.substring(keyword.length());
        }
        return space < 0 ? keyword : keyword + code.substring(space).toLowerCase(Locale.ROOT);
    }
}
