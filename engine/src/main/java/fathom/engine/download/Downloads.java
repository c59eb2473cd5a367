package fathom.engine.download;

import fathom.engine.io.Home;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.map.MapList;
import fathom.engine.map.Maps;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Timeline;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives a ladder download the best beds to be had: those of its original map, or else estimates. */
public final class Downloads {
    private Downloads() {}

    /** Whether the contest server has rewritten a game, whatever has been restored since. */
    public static boolean isOne(Timeline timeline) {
        Header header = timeline.header();
        return !OriginalMap.hasCountdowns(timeline.events())
                && (!timeline.timetable().isKnown()
                        || header.botA().isEmpty()
                        || header.botB().isEmpty());
    }

    /** The user's map folders, for a replay in this file. */
    public static List<Path> foldersFor(Path file) {
        List<Path> folders = new ArrayList<>();
        for (String folder : System.getenv().getOrDefault("FATHOM_MAPS", "").split(File.pathSeparator)) {
            if (!folder.isEmpty()) {
                folders.add(Path.of(folder));
            }
        }
        Path beside = file.toAbsolutePath().normalize().resolveSibling("");
        folders.addAll(List.of(Home.folder().resolve("maps"), beside, beside.resolve("maps")));
        folders.addAll(List.of(beside.resolveSibling("maps"), Path.of("."), Path.of("maps")));
        return folders;
    }

    /** Any game that is not a download comes back as it is. */
    public static Timeline complete(Timeline recorded, List<Path> folders) {
        return exact(recorded, folders)
                .orElseGet(() -> Timeline.of(recorded.replay(), BedEstimate.of(recorded), recorded.assumedProtocol()));
    }

    /** The game with the beds that it was really played with, if it records them or its original map is found. */
    public static Optional<Timeline> exact(Timeline recorded, List<Path> folders) {
        if (recorded.timetable().isKnown()) {
            return Optional.of(recorded);
        }
        // A game in which nothing spawns would fit any beds that are slow enough.
        if (recorded.isUnderOldRules() || !BedEstimate.hasSpawns(recorded)) {
            return Optional.empty();
        }
        List<Path> files = folders.stream()
                .map(folder -> folder.toAbsolutePath().normalize())
                .distinct()
                .flatMap(folder -> MapList.in(folder.toFile()).stream())
                .map(Path::of)
                .toList();
        List<GameMap> tried = new ArrayList<>();
        List<Timeline> fitting = new ArrayList<>();
        for (GameMap map : Maps.ofSize(recorded.map().torus(), files)) {
            if (OriginalMap.hasGeometry(recorded.map(), map) && tried.stream().noneMatch(old -> sameBeds(old, map))) {
                tried.add(map);
                restored(recorded, map).forEach(fitting::add);
            }
        }
        // Two that fit with different beds would give different blocks, so neither is known to be the one.
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    private static Stream<Timeline> restored(Timeline recorded, GameMap map) {
        try {
            return Stream.of(OriginalMap.restore(recorded.replay(), map, recorded.assumedProtocol()));
        } catch (InputException variant) {
            return Stream.empty();
        }
    }

    private static boolean sameBeds(GameMap one, GameMap other) {
        return one.symmetry() == other.symmetry()
                && Arrays.equals(one.minGaps(), other.minGaps())
                && Arrays.equals(one.maxGaps(), other.maxGaps());
    }
}
