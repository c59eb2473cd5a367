package fathom.viewer.cli;

import static fathom.viewer.cli.FileCommandsTest.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import fathom.engine.host.Match;
import fathom.engine.host.Players;
import fathom.engine.map.GameMap;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Skimmer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WhyCommandTest {
    @TempDir
    static Path folder;

    private static String file;
    private static String skimmer;

    @BeforeAll
    static void play() throws IOException {
        skimmer = Skimmer.install(folder.resolve("skimmer"));
        GameMap map = Boards.parse("""
                a A . 1 . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . . . . . .
                . . . . . b B . . .
                """).map();
        try (Match match = new Match(map, 1, Players.open(skimmer), Players.open("builtin:fast"), DebugSwitches.ALL)) {
            for (int turn = 0; turn < 6; turn++) {
                match.playTurn();
            }
            file = folder.resolve("game.replay").toString();
            ReplayWriter.write(match.replay(), Path.of(file));
        }
    }

    @Test
    void theFileSelectsTheBuiltinLevel() throws IOException {
        JsonNode why = run("why", file, "--round", "2", "--dragon", "1", "--instead", "suicide", "--json")
                .json();
        assertEquals("builtin:fast", why.get("bot").asText());
        assertEquals("verified", why.get("status").asText());
        assertEquals(why.get("played"), why.get("action"));
        assertEquals(why.get("playedTier"), why.get("tier"));
        assertTrue(why.get("tier").asInt() >= 1 && why.get("tier").asInt() <= 6);
        assertTrue(why.get("stages").findValuesAsText("verdict").contains("right"));
        assertEquals("never considered", why.at("/instead/reason").asText());
        assertTrue(why.at("/instead/fatal").asBoolean());
    }

    @Test
    void aUsersBotInTheFileIsNeverRun() throws IOException {
        JsonNode why =
                run("why", file, "--round", "2", "--dragon", "0", "--json").json();
        assertEquals("builtin", why.get("bot").asText());
        assertEquals("advice", why.get("status").asText());
        assertEquals(0, why.at("/firstMismatch/round").asInt(-1));
    }

    @Test
    void theTextGivesTheAnswerFirst() {
        String text = run("why", file, "--round", "0", "--dragon", "0", "--bot", skimmer, "--instead", "n")
                .out();
        assertEquals(
                """
                Round 0, queen 0 (A), explained by BOT
                Status   verified: every turn of this dragon up to this one was decided again, and matches the record
                Played   MOVE E
                Chooses  MOVE E (the same), set by stage skim
                Says     skimming
                Tier     played calm: no enemy head is known within 4 steps

                Why not MOVE N?
                  Bot    in stage skim it was graded calm with -3, and MOVE E was graded calm with -0.75 (highest total)
                  Line   (1,6)
                  Truth  not fatal
                          MOVE N  MOVE E
                  hunger      -3      -1
                  habit        0    0.25

                Stage skim, choice of step: highest total
                > MOVE E  (2,0)    calm       -0.75  hunger -1, habit 0.25, nerves 0
                """.lines().toList(),
                text.replace(skimmer, "BOT")
                        .replaceAll("(not fatal).*", "$1")
                        .lines()
                        .limit(17)
                        .toList());
    }

    @Test
    void badRequestsGetOneLine() {
        FileCommandsTest.Run noTurn = run("why", file, "--round", "9", "--dragon", "0");
        assertEquals(1, noTurn.code());
        assertEquals("error: " + file + ": there is no round 9; the game has rounds 0 to 2\n", noTurn.err());
        FileCommandsTest.Run noAction = run("why", file, "--round", "0", "--dragon", "0", "--instead", "fly");
        assertEquals(2, noAction.code());
        assertTrue(noAction.err().contains("'fly' is not an action"), noAction.err());
    }
}
