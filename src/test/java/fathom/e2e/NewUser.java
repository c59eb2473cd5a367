package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.engine.replay.ReplayReader;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Someone in a folder of their own, with the official toolkit and Fathom. */
record NewUser(Path folder) {
    static final String BOT = "my bot";
    static final String DOWNLOAD = "81234.replay";

    private static final Path ROOT = Path.of(System.getProperty("fathom.root"));

    /** Has the toolkit play a game with all debug output off, and rewrites its replay as the contest server does. */
    void playOnTheLadder(String opponent, String... flags) throws Exception {
        List<String> words = new ArrayList<>(
                List.of("run", map(), BOT, opponent, "--seed", "7", "--no-debug", "-o", "played.replay"));
        words.addAll(List.of(flags));
        toolkit(words.toArray(String[]::new));
        Timeline played = Timeline.of(ReplayReader.read(folder.resolve("played.replay")));
        ReplayWriter.write(Rewrites.download(played), folder.resolve(DOWNLOAD));
    }

    static String map() {
        return ROOT.resolve("maps/tidepool.map").toString();
    }

    /** Copies a trace helper into a bot. */
    void take(String helper, String bot) throws IOException {
        Files.copy(
                ROOT.resolve("assets").resolve(helper),
                Files.createDirectories(folder.resolve(bot)).resolve(helper));
    }

    /** Adds lines to one of the bot's files, before the first that has some text. */
    void insert(String file, String before, String lines) throws IOException {
        Path source = folder.resolve(BOT).resolve(file);
        String text = Files.readString(source);
        assertTrue(text.contains(before), before);
        int at = text.lastIndexOf('\n', text.indexOf(before)) + 1;
        Files.writeString(source, text.substring(0, at) + lines + text.substring(at));
    }

    String toolkit(String... args) throws Exception {
        return output(Launch.toolkit(folder, args));
    }

    String fathom(String... args) throws Exception {
        return output(Launch.fathom(folder, args));
    }

    JsonNode why(String file, int round, int dragon, String bot, String... flags) throws Exception {
        List<String> words = new ArrayList<>(
                List.of("why", file, "--round", "" + round, "--dragon", "" + dragon, "--bot", bot, "--json"));
        words.addAll(List.of(flags));
        return new ObjectMapper().readTree(fathom(words.toArray(String[]::new)));
    }

    private static String output(Launch launch) throws Exception {
        assertEquals(0, launch.code(), launch.err());
        return launch.out();
    }
}
