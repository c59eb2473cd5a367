package fathom.lab.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Observation;
import fathom.engine.api.Team;
import fathom.engine.host.Answer;
import fathom.engine.host.ExternalProgram;
import fathom.engine.host.JavaProgram;
import fathom.engine.host.Match;
import fathom.engine.host.Pilot;
import fathom.engine.host.Player;
import fathom.engine.host.Players;
import fathom.engine.host.process.Scripts;
import fathom.engine.io.InputException;
import fathom.engine.map.Maps;
import fathom.engine.protocol.ReplyWriter;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.JavaBots;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class ExportTest {
    private static final String QUICK_WITH_NETWORKS = "budget.work=3000,prior.openingNet=1,prior.moveNet=1";
    private static final int LEAST_TURNS = 1000;
    private static final int AWKWARD_TURNS = 7;
    private static final int EVERYDAY_TURNS = 2;

    @TempDir
    Path folder;

    @Test
    void theBuiltInBotPlaysWholeGamesAsInTheJvm() throws Exception {
        // The judge's level, with less work so that the games are quick. The sandbox's tests play it in full.
        Export export = export("builtin:" + QUICK_WITH_NETWORKS);
        assertEquals("builtin:judge:" + QUICK_WITH_NETWORKS, export.bot());
        assertEquals(List.of(), export.warnings());
        String program = compile(export);

        for (int seed = 1, turns = 0; turns < LEAST_TURNS; seed++) {
            List<String> expected = replies(export.bot(), seed);
            assertEquals(expected, replies(program, seed), "seed " + seed);
            turns += expected.size();
        }
    }

    @Test
    void aUsersJavaMeansTheSameInC() throws Exception {
        Export export = awkward();
        assertPlaysAsInTheJvm(export, compile(export), AWKWARD_TURNS);
    }

    @Test
    void theLibrarysCollectionsAndFormatsWorkAsInTheJvm() throws Exception {
        Path classes =
                JavaBots.compile(folder.resolve("classes"), "my.Everyday", Scripts.text(getClass(), "Everyday.txt"));
        Export export = export(classes.toString());
        assertEquals(List.of(), export.warnings());
        assertPlaysAsInTheJvm(export, compile(export), EVERYDAY_TURNS);
    }

    @Test
    @EnabledIfSystemProperty(named = "fathom.sandbox", matches = "true")
    void aUsersJavaMeansTheSameWhenOptimisedAndInTheSandbox() throws Exception {
        Export export = awkward();
        assertPlaysAsInTheJvm(export, export.folder(), AWKWARD_TURNS);
        assertPlaysAsInTheJvm(export, ExternalProgram.Place.SANDBOX.name(export.folder()), AWKWARD_TURNS);
    }

    @Test
    void whatCannotBeExportedIsNamedByClassAndCall() throws IOException {
        InputException refusal = assertThrows(InputException.class, () -> export(plainBot("""
                Runnable later = () -> new java.io.File("notes").delete();
                later.run();
                new Thread().start();
                java.lang.management.ManagementFactory.getThreadMXBean();
                """)));
        assertTrue(
                refusal.getMessage()
                        .endsWith("plain: cannot be exported: my.Plain.decide (Plain.java:7) calls"
                                + " java.lang.Thread.start(), but the judge allows one thread"),
                refusal.getMessage());
        assertTrue(refusal.output().contains("(Plain.java:5) calls new java.io.File(String), but the judge has no"));
        assertTrue(
                refusal.output().contains("(Plain.java:8) uses java.lang.management.ManagementFactory, which"),
                refusal.output());
        assertFalse(Files.exists(folder.resolve("entry")));
    }

    @Test
    void onlyAnEarlierExportIsReplaced() throws IOException {
        Path entry = folder.resolve("entry");
        new ProjectFolder(entry).write("old");
        Files.writeString(entry.resolve("notes.txt"), "mine");
        Files.writeString(entry.resolve("bot.toml"), "output = \"mine\"", StandardOpenOption.APPEND);
        new ProjectFolder(entry).write("new");
        assertTrue(Files.readString(entry.resolve("main.c")).endsWith("new"));
        assertEquals("mine", Files.readString(entry.resolve("notes.txt")));
        assertTrue(Files.readString(entry.resolve("bot.toml")).endsWith("output = \"mine\""));

        Files.writeString(entry.resolve("main.c"), "int main() {}");
        assertRefused("holds files and is not an earlier export", entry);
        assertEquals("int main() {}", Files.readString(entry.resolve("main.c")));
        assertRefused("holds files and is not an earlier export", folder);
        assertRefused("not a folder", entry.resolve("notes.txt"));
    }

    @Test
    void whatLiesAmongTheClassesByChanceIsNotAResource() throws IOException {
        for (String name :
                List.of("my/Bot.class", "my/book.txt", "Bot.java", ".git/config", "my/.env", "entry/main.c")) {
            write(name, 0);
        }
        try (BotFiles files = new BotFiles(folder)) {
            assertEquals(List.of("my/book.txt"), files.resources());
        }
    }

    @Test
    void aSourceThatWasNotCompiledIsNamed() throws IOException {
        Path classes = folder.resolve("target/classes");
        write("target/classes/my/Bot.class", 2000);
        write("src/main/java/my/Bot.java", 1000);
        assertEquals(Optional.empty(), Sources.editedSince(classes));

        Path edited = write("src/main/java/my/Plan.java", 3000);
        assertEquals(Optional.of(edited.toRealPath()), Sources.editedSince(classes));
    }

    @Test
    void anExportTooLargeToSubmitIsNotWritten() {
        byte[] noise = new byte[ProjectFolder.MOST_ZIP_BYTES];
        new Random(1).nextBytes(noise);
        ProjectFolder project = new ProjectFolder(folder.resolve("entry"));
        String source = new String(noise, StandardCharsets.ISO_8859_1);
        assertTrue(assertThrows(InputException.class, () -> project.write(source))
                .getMessage()
                .contains("the contest takes"));
        assertFalse(Files.exists(folder.resolve("entry")));
    }

    private Path write(String name, long millis) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.setLastModifiedTime(Files.createFile(file), FileTime.fromMillis(millis));
    }

    private Export awkward() throws IOException {
        Path classes =
                JavaBots.compile(folder.resolve("classes"), "my.Awkward", Scripts.text(getClass(), "Awkward.txt"));
        byte[] table = new byte[300_000];
        new Random(1).nextBytes(table);
        Files.write(classes.resolve("my/table.bin"), table);
        Path weights = Files.writeString(folder.resolve("mine.json"), "{\"fear\": 0.3}");
        Export export = export(JavaBots.jar(classes, folder.resolve("my bot.jar")) + ":bold:" + weights);
        assertFalse(Boolean.getBoolean("awkward.loaded"), "the bot's code ran in this JVM");
        assertEquals(
                List.of(
                        "java.lang.Math.exp(double)",
                        "java.util.TreeMap$MapView.floorKey(Object)",
                        "new java.util.HashSet()"),
                export.warnings().stream()
                        .map(text ->
                                text.replaceAll("my.Awkward.Mind.library \\(Awkward.java:\\d+\\) calls |, wh.*", ""))
                        .sorted()
                        .toList());
        return export;
    }

    /** Optimising is slow, so arithmetic that C leaves undefined is made to trap. Collecting often tries the collector. */
    private String compile(Export export) throws Exception {
        String program = folder.resolve("bot").toString();
        ProcessBuilder compiler = new ProcessBuilder(
                "cc",
                "-std=c17",
                "-fsanitize=signed-integer-overflow,shift,float-cast-overflow,integer-divide-by-zero",
                "-fsanitize-undefined-trap-on-error",
                "-DFATHOM_BYTES_BETWEEN_COLLECTIONS=100000",
                export.folder() + "/main.c",
                "-o",
                program);
        Process process = compiler.redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), said);
        return program;
    }

    private static void assertPlaysAsInTheJvm(Export export, String program, int turns) {
        Observation view = firstObservation();
        try (Player original = ((JavaProgram) Players.find(export.bot())).open();
                Player exported = Players.open(program)) {
            Pilot expected = original.newPilot();
            Pilot actual = exported.newPilot();
            for (int turn = 0; turn < turns; turn++) {
                Answer answer = expected.ask(view);
                assertEquals(List.of(), answer.problems());
                assertEquals(text(answer), text(actual.ask(view)), "turn " + turn);
            }
            Answer last = actual.ask(view);
            assertEquals(Action.SUICIDE, last.reply().action());
            assertTrue(text(last).contains("LOG threw java.lang.IllegalStateException: out of ideas"), text(last));
        }
    }

    private static void assertRefused(String cause, Path entry) {
        String message = assertThrows(InputException.class, () -> Export.of("builtin", entry, note -> {}))
                .getMessage();
        assertTrue(message.startsWith(entry + ": " + cause), message);
    }

    private String plainBot(String body) throws IOException {
        return JavaBots.compile(folder.resolve("plain"), "my.Plain", """
                public class Plain implements Bot {
                public void observe(Observation view, Trace trace) {}
                public void commit(Reply played) {}
                public Reply decide(Trace trace) {
                """ + body + "return new Reply(); } }")
                .toString();
    }

    private Export export(String bot) {
        return Export.of(bot, folder.resolve("entry"), note -> {});
    }

    private static Observation firstObservation() {
        try (Match match = match("builtin:fast", 1)) {
            match.playTurn();
            return match.timeline().observation(0);
        }
    }

    private static List<String> replies(String bot, int seed) {
        List<String> replies = new ArrayList<>();
        try (Match match = match(bot, seed)) {
            match.playOut(new Match.Listener() {
                @Override
                public void answered(int dragon, Team team, Answer answer) {
                    replies.add(text(answer));
                }
            });
        }
        return replies;
    }

    private static Match match(String bot, int seed) {
        return new Match(
                Maps.load("keyhole", warning -> {}), seed, Players.open(bot), Players.open(bot), DebugSwitches.ALL);
    }

    private static String text(Answer answer) {
        return new String(ReplyWriter.write(answer.reply()), StandardCharsets.UTF_8);
    }
}
