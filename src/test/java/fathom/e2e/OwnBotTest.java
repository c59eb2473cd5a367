package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import fathom.engine.replay.ReplayReader;
import fathom.engine.testing.Processes;
import fathom.engine.testing.Replays;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The guide to bringing your own bot, as far as it needs no sandbox. */
class OwnBotTest {
    @TempDir
    Path folder;

    @Test
    void aPythonStartersLadderGameIsExplainedAndFiveLinesShowItsScores() throws Exception {
        NewUser user = new NewUser(folder);
        user.toolkit("init", "python", NewUser.BOT);
        user.playOnTheLadder(NewUser.BOT);

        JsonNode turn = user.why(NewUser.DOWNLOAD, 5, 0, NewUser.BOT, "--no-sandbox");
        assertEquals("verified", turn.get("status").asText());
        assertEquals(
                "Moving in " + turn.get("played").asText().substring("MOVE ".length()),
                turn.at("/log/0").asText());

        user.take("fathom_trace.py", NewUser.BOT);
        user.insert("main.py", "import random", "import fathom_trace as trace\n");
        user.insert("main.py", "ct.output_log", """
                        if trace.on:
                            moves = [trace.candidate(d, here.add_dir(d), {"luck": 4 - n})
                                     for n, d in enumerate(directions)]
                            trace.choice("step", moves, picked=directions.index(direction))
                """);
        turn = user.why(NewUser.DOWNLOAD, 5, 0, NewUser.BOT, "--no-sandbox");
        JsonNode choice = turn.at("/stages/0/items/0");
        assertEquals("verified", turn.get("status").asText());
        assertEquals(List.of("4.0", "3.0", "2.0", "1.0"), choice.findValuesAsText("total"));
        assertEquals(turn.get("played"), choice.at("/candidates/" + choice.get("picked") + "/action"));
    }

    @Test
    void theUntouchedCAndCppStartersPlayAsUnderTheToolkit() throws Exception {
        NewUser user = new NewUser(folder);
        user.toolkit("init", "c", "in c");
        user.toolkit("init", "cpp", "in c++");

        String played = user.fathom("run", NewUser.map(), "in c", "in c++", "--seed", "7", "-o", "ours.replay");
        user.toolkit("run", NewUser.map(), "in c", "in c++", "--seed", "7", "-o", "theirs.replay");

        assertTrue(played.startsWith("loaded c/c++ vs c/c++\n"), played);
        Replays.assertSameGame(
                ReplayReader.read(folder.resolve("theirs.replay")),
                ReplayReader.read(folder.resolve("ours.replay")),
                "starters");
    }

    @Test
    void withAnotherToolkitOnlyTheSandboxIsLost() throws Exception {
        NewUser user = new NewUser(folder);
        user.fathom("init", "python", NewUser.BOT);
        user.playOnTheLadder(NewUser.BOT);
        Path python = Processes.shellBot(folder.resolve("python"), "echo 0.9.0; turn");
        Map<String, String> older = Map.of("FATHOM_TOOLKIT_PYTHON", python.toString());

        Launch refused = Launch.fathom(folder, older, "run", "tidepool", NewUser.BOT, "builtin", "--sandbox");
        Launch why = Launch.fathom(
                folder, older, "why", NewUser.DOWNLOAD, "--round", "5", "--dragon", "0", "--bot", NewUser.BOT);

        assertEquals(1, refused.code());
        assertTrue(
                refused.err().matches("error: my bot: .*but 0.9.0 is installed.*uv tool install.*unswbc==1.2.11'\n"),
                refused.err());
        assertEquals(0, why.code());
        assertTrue(
                why.out().matches("(?s).*on this machine\nStatus +verified.*Warning.*judge's clock.*Stage steer.*"),
                why.out());
    }
}
