package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import fathom.engine.host.process.Scripts;
import fathom.engine.replay.ReplayReader;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.rules.Metering;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.Timeline;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The judge's compiler and interpreter take minutes to prepare, so these run only under {@code ./check --sandbox}. */
@EnabledIfSystemProperty(named = "fathom.sandbox", matches = "true")
class SandboxTest {
    @TempDir
    Path folder;

    @Test
    void aCppStartersLadderGameIsExplainedAndFiveLinesShowItsScores() throws Exception {
        NewUser user = new NewUser(folder);
        user.toolkit("init", "cpp", NewUser.BOT);
        user.playOnTheLadder(NewUser.BOT, "--sandbox");

        JsonNode turn = user.why(NewUser.DOWNLOAD, 5, 0, NewUser.BOT);
        assertEquals(
                List.of("verified", "sandbox"),
                List.of(turn.get("status").asText(), turn.get("ranIn").asText()));
        assertTrue(turn.at("/log/0").asText().startsWith("Moving in "));

        user.take("fathom_trace.hpp", NewUser.BOT);
        user.insert("main.cpp", "#include <algorithm>", "#include \"fathom_trace.hpp\"\n");
        user.insert("main.cpp", "ct.output_log", """
                if (trace::on()) {
                    trace::Choice choice("step");
                    for (int luck = 4; auto d : directions) choice.add(d, here.add_dir(d)).term("luck", luck--).pick(d == direction);
                }
                """);
        turn = user.why(NewUser.DOWNLOAD, 5, 0, NewUser.BOT);
        assertEquals("verified", turn.get("status").asText());
        assertEquals(
                List.of("4.0", "3.0", "2.0", "1.0"),
                turn.at("/stages/0/items/0").findValuesAsText("total"));
    }

    @Test
    void botsThatSearchUntilADeadlinePlayAndAreExplainedAsUnderTheToolkit() throws Exception {
        NewUser user = new NewUser(folder);
        user.take("fathom_trace.hpp", NewUser.BOT);
        user.take("fathom_trace.py", "rival");
        Path patience = Files.writeString(folder.resolve("my bot/patience.hpp"), "#define PATIENCE 4000\n");
        Files.writeString(folder.resolve("my bot/main.cpp"), Scripts.text(getClass(), "deadline/main.cpp"));
        Files.writeString(folder.resolve("rival/main.py"), Scripts.text(getClass(), "deadline/deadline.py"));
        List<String> game = List.of("run", NewUser.map(), NewUser.BOT, "rival", "--seed", "7", "--sandbox", "-v", "-o");

        String theirs = user.toolkit(with(game, "theirs.replay"));
        String ours = user.fathom(with(game, "ours.replay"));
        String traced = user.fathom(with(game, "traced.replay", "--record"));

        assertTrue(ours.contains("round 3: bot 1 (team B) exceeded CPU limit"), ours);
        assertEquals(turns(theirs), turns(ours));
        assertEquals(turns(theirs), turns(traced));
        Timeline saved = Timeline.of(ReplayReader.read(folder.resolve("ours.replay")));
        assertEquals(new Metering(Metering.LIMIT, true, true), metering(saved, 3, 1));
        for (int dragon = 0; dragon < 2; dragon++) {
            JsonNode turn = user.why("ours.replay", 2, dragon, dragon == 0 ? NewUser.BOT : "rival");
            assertEquals("verified", turn.get("status").asText());
            assertEquals(metering(saved, 2, dragon).points(), turn.get("points").asLong());
            assertEquals(
                    "counted " + turn.findValue("total").asInt(),
                    turn.at("/log/0").asText());
        }
        assertEquals(
                "advice",
                user.why("ours.replay", 2, 1, "rival", "--no-sandbox")
                        .get("status")
                        .asText());

        ReplayWriter.write(
                Rewrites.download(Timeline.of(ReplayReader.read(folder.resolve("theirs.replay")))),
                folder.resolve(NewUser.DOWNLOAD));
        Files.writeString(patience, "#define PATIENCE 5000\n");
        assertEquals(
                "advice",
                user.why(NewUser.DOWNLOAD, 2, 0, NewUser.BOT).get("status").asText());
        assertEquals(
                "verified",
                user.why(NewUser.DOWNLOAD, 2, 0, NewUser.BOT, "--find-build")
                        .get("status")
                        .asText());
    }

    @Test
    void theTracedExamplesPlayAlikeInTheToolkitsSandbox() throws Exception {
        NewUser user = new NewUser(folder);
        user.fathom("init", "cpp", NewUser.BOT);
        user.fathom("init", "python", "rival");
        user.playOnTheLadder("rival", "--sandbox");

        for (int dragon = 0; dragon < 2; dragon++) {
            JsonNode turn = user.why(NewUser.DOWNLOAD, 30, dragon, dragon == 0 ? NewUser.BOT : "rival");
            assertEquals(
                    List.of("verified", "sandbox", "steer"),
                    Stream.of("status", "ranIn", "decidedBy")
                            .map(field -> turn.get(field).asText())
                            .toList());
        }
    }

    private static Metering metering(Timeline game, int round, int dragon) {
        return game.events().metering(game.actionEvent(game.turnOf(round, dragon)));
    }

    private static String[] with(List<String> words, String... more) {
        return Stream.concat(words.stream(), Stream.of(more)).toArray(String[]::new);
    }

    /** Every reply, point count and line of stderr, and the result, without what depends on the machine. */
    private static String turns(String output) {
        return output.substring(output.indexOf("seed 0x"))
                .replaceAll("(?m)^(running round|wrote|preparing).*\n| memory \\d+$| \\([\\d.ms]+\\)$", "");
    }
}
