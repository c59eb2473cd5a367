package fathom.viewer.cli;

import static fathom.viewer.cli.FileCommandsTest.run;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import fathom.engine.map.GameMap;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.testing.Boards;
import fathom.viewer.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForkCommandTest {
    @TempDir
    Path folder;

    private String game;

    @BeforeEach
    void save() {
        GameMap map = Boards.parse("""
                a a A . . . . . . . . .
                . . . . . . . . . . . .
                . . . . . . . . . . . .
                . . . . . . . . . . . .
                b b B . . . . . . . . .
                . . . . . . . . . . . .
                . . . . . . . . . . . .
                """).map();
        game = folder.resolve("game.replay").toString();
        ReplayWriter.write(
                Games.scripted(map, "MOVE E", "MOVE E", "MOVE E", "MOVE E", "MOVE E")
                        .replay(),
                Path.of(game));
    }

    @Test
    void aForkVerifiesAndReopensAsAFork() throws IOException {
        String out = folder.resolve("tries/one.replay").toString();
        JsonNode made = fork("--play", "suicide", "--bots", "builtin:fast,", "-o", out, "--json")
                .json();
        assertEquals("B", made.get("winner").asText());
        assertEquals("A", made.get("parentWinner").asText());
        assertEquals(0, run("verify", out).code());
        JsonNode origin = run("info", out, "--json").json().get("fork");
        assertEquals("../game.replay", origin.get("parent").asText());
        assertEquals(
                "#0 plays SUICIDE, builtin:fast plays A", origin.get("change").asText());
        assertEquals("[\"B\"]", origin.get("standIns").toString());
        assertTrue(run("info", game, "--json").json().get("fork").isNull());
    }

    @Test
    void noFileIsWrittenOverUnasked() throws IOException {
        byte[] original = Files.readAllBytes(Path.of(game));
        Path link = Files.createSymbolicLink(folder.resolve("link.replay"), Path.of(game));
        for (String same : List.of(game, link.toString(), game + ".gz")) {
            assertTrue(fork("--play", "SUICIDE", "-o", same, "--force").err().contains("never altered"));
        }
        assertArrayEquals(original, Files.readAllBytes(Path.of(game)));
        Path other = Files.writeString(folder.resolve("other.replay"), "mine");
        assertEquals(1, fork("--play", "SUICIDE", "-o", other.toString()).code());
        assertEquals("mine", Files.readString(other));
        assertEquals(
                0, fork("--play", "SUICIDE", "-o", other.toString(), "--force").code());
    }

    @Test
    void mistakesAreNamedAndWriteNothing() {
        String out = folder.resolve("fork.replay").toString();
        assertEquals(2, fork("--play", "JUMP", "-o", out).code());
        assertEquals(2, fork("--bots", "builtin", "-o", out).code());
        assertTrue(fork("--bots", "builtin,nobody", "-o", out).err().startsWith("error: nobody: no such file"));
        assertEquals(List.of("game.replay"), List.of(folder.toFile().list()));
    }

    private FileCommandsTest.Run fork(String... options) {
        return run(Stream.concat(Stream.of("fork", game, "--round", "1", "--dragon", "0"), Stream.of(options))
                .toArray(String[]::new));
    }
}
