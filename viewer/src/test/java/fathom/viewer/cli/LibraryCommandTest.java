package fathom.viewer.cli;

import static fathom.viewer.cli.FileCommandsTest.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.rules.Metering;
import fathom.engine.testing.Boards;
import fathom.engine.testing.JavaBots;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import fathom.viewer.analysis.library.Library;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibraryCommandTest {
    private static final String OPEN = """
            a A . . . . . . . .
            . . . . . . . . . .
            . . . . . b B . . .
            . . . . . . . . . .
            . . . . . . . . . .
            """;
    // A's queen has her own body on one side, and B's on the other three.
    private static final String BOX = """
            . . . . . . . . . .
            . . b b . . . . . .
            . a A b . . . . . .
            . . B b . . . . . .
            . . . . . . . . . .
            """;

    @TempDir
    Path folder;

    private Path shelf;

    @BeforeEach
    void fillAShelf() throws IOException {
        shelf = Files.createDirectory(folder.resolve("games"));
        save(
                "boxed.replay",
                Games.scripted(Boards.parse(BOX).map(), "MOVE N", "MOVE S").replay(),
                "me",
                "=1+1,\"x\"");
        save(
                "deep/won.replay.gz",
                Games.scripted(Boards.parse(OPEN).map(), "", "MOVE E").replay(),
                "them",
                "me");
        Files.writeString(shelf.resolve("bad.replay"), "<html>");
        Files.writeString(shelf.resolve("boxed.replay.traces"), "no game");
        String boxed = shelf.resolve("boxed.replay").toString();
        assertEquals(0, run("rematch", boxed, "hunter").code());
    }

    @Test
    void aFolderAndItsZipGiveTheSameTableAndSummary() throws IOException {
        JsonNode library = run("library", shelf.toString(), "--json").json();

        assertEquals(
                List.of("unreadable", "fork", "loss", "win"),
                library.get("games").findValuesAsText("result"));
        assertEquals("B", library.at("/games/3/side").asText());
        assertEquals("boxed in", library.at("/games/2/queenCause").asText());
        assertTrue(library.at("/games/0/error").asText().startsWith("this is a web page"));
        assertEquals("{\"wins\":1,\"draws\":0,\"losses\":1}", "" + library.at("/summary/total"));
        assertEquals("{\"queen boxed in\":[\"boxed.replay\"]}", "" + library.at("/summary/losses"));
        assertEquals(library, run("library", shelf.toString(), "--json").json(), "from the cache");
        assertEquals(library, run("library", zip(), "--json").json());
    }

    @Test
    void csvIsFilteredAndNeverHoldsAFormula() {
        List<String> lines = run("library", shelf.toString(), "--csv", "--filter", "result:LOSS me")
                .out()
                .lines()
                .toList();
        assertEquals(2, lines.size());
        assertTrue(lines.get(1).contains(",me,\"'=1+1,\"\"x\"\"\",A,loss,elimination,1,0,boxed in,"), lines.get(1));
    }

    @Test
    void findSearchesEveryGameButTheForks() throws IOException {
        FileCommandsTest.Run found = run("find", zip(), "dragon.queen && died", "--json");
        assertEquals(
                List.of("boxed.replay", "deep/won.replay.gz"),
                found.json().get("hits").findValuesAsText("file"));
        assertTrue(found.err().contains("bad.replay: this is a web page"), found.err());
    }

    @Test
    void itFollowsFilesThatComeChangeAndGo() throws IOException {
        Library library = new Library(shelf);
        List<Library.Progress> reports = new ArrayList<>();
        library.refresh(progress -> {});
        library.refresh(reports::add);
        assertEquals(List.of(), reports);

        Timeline game = Games.scripted(Boards.parse(OPEN).map(), "", "MOVE E");
        Replay late = Rewrites.replacing(
                game.replay(),
                game.actionEvent(0),
                log -> log.dragonAction(0, game.action(0), new Metering(Metering.LIMIT, true, true), 3));
        save("bad.replay", late, "me", "them");
        Files.delete(shelf.resolve("boxed.replay"));
        library.refresh(reports::add);

        List<Library.Entry> entries = reports.get(reports.size() - 1).entries();
        assertEquals(3, entries.size());
        assertEquals("timeout", entries.get(0).game().loss().pattern().words());
        assertEquals(Metering.LIMIT, entries.get(0).game().a().points());
    }

    @Test
    void aRematchWithTheSameBotsIsTheSameGameAndCounts() throws IOException {
        Path old = folder.resolve("old.replay");
        run("run", "tidepool", "builtin:fast", "hunter", "--seed", "3", "-o", old.toString());

        JsonNode rematch = run("rematch", old.toString(), "hunter", "--json").json();

        assertEquals("B", rematch.get("team").asText());
        assertEquals(rematch.get("before"), rematch.get("after"));
        assertEquals(-1, Files.mismatch(old, Path.of(rematch.get("file").asText())));
        assertTrue(Files.notExists(folder.resolve("old-rematch.notes.json")));
    }

    private String zip() {
        return JavaBots.jar(shelf, folder.resolve("games.zip")).toString();
    }

    private void save(String name, Replay game, String botA, String botB) {
        Header header = new Header(game.header().map(), botA, botB, 1);
        ReplayWriter.write(new Replay(header, game.events(), game.result()), shelf.resolve(name));
    }
}
