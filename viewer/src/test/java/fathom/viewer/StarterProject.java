package fathom.viewer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Rules;
import fathom.engine.map.Maps;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.starter.JavaStarter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/** The project of {@code fathom init java}, with the tutorial's bug and the game that shows it. */
public record StarterProject(Path folder) {
    /** In this round of the game, this dragon swims north into kelp. */
    public static final int ROUND = 37;

    public static final int DRAGON = 4;

    private static final String RIGHT = "window.isOpen(Observation.HEAD_CELL, step)";
    private static final String WRONG = "window.isOpen(cell, step)";

    public static StarterProject withTheBug(Path folder) throws IOException {
        new JavaStarter().writeTo(folder);
        StarterProject project = new StarterProject(folder);
        project.edit(RIGHT, WRONG);
        return project;
    }

    public void fix() throws IOException {
        edit(WRONG, RIGHT);
    }

    public String bot() {
        return folder.toString();
    }

    public Timeline play() {
        return Games.between(Maps.load("lagoon", warning -> {}), bot(), bot(), Rules.ROUNDS);
    }

    /** With nothing of Fathom's but the project's own copy of the API. */
    public void compile(String sources, String into, Path... more) throws IOException {
        StringBuilder path =
                new StringBuilder(folder.resolve("lib/fathom-api.jar").toString());
        Stream.of(more).forEach(entry -> path.append(File.pathSeparator).append(entry));
        List<String> args = new ArrayList<>(List.of(
                "-g",
                "-proc:none",
                "-nowarn",
                "-cp",
                "" + path,
                "-d",
                folder.resolve(into).toString()));
        try (Stream<Path> files = Files.walk(folder.resolve(sources))) {
            files.filter(Files::isRegularFile).forEach(file -> args.add(file.toString()));
        }
        assertEquals(
                0,
                ToolProvider.findFirst("javac").orElseThrow().run(System.out, System.err, args.toArray(String[]::new)));
    }

    private void edit(String from, String to) throws IOException {
        Path file = folder.resolve("src/main/java/mybot/MyBot.java");
        String source = Files.readString(file);
        assertTrue(source.contains(from));
        Files.writeString(file, source.replace(from, to));
        compile("src/main/java", "target/classes");
    }
}
