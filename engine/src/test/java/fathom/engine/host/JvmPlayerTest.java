package fathom.engine.host;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.io.InputException;
import fathom.engine.testing.Boards;
import fathom.engine.testing.JavaBots;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class JvmPlayerTest {
    // It asks to split off its step for each turn that it has seen, and misbehaves as the round number says.
    private static final String SOURCE = """
            public class Counter implements BotProvider {
                static final Weight STEP = Weight.of("step", 1, 0, 100);
                static final List<Object> HOARD = new ArrayList<>();
                public String name() { return "counter"; }
                public List<Weight> weights() { return List.of(STEP); }
                public List<Level> levels() { return List.of(new Level("big", "", Map.of("step", 10.0))); }
                public Bot newBot(Settings settings) {
                    return new Bot() {
                        int round, count;
                        public void observe(Observation view, Trace trace) { round = view.round(); count += settings.get(STEP); }
                        public void commit(Reply played) {}
                        public Reply decide(Trace trace) {
                            try { misbehave(round); } catch (Exception e) { throw new IllegalStateException(e.toString()); }
                            return new Reply().split(count).log(round == 8 ? "x".repeat(99_999) : "");
                        }
                    };
                }
                static void misbehave(int round) throws Exception {
                    switch (round) {
                        case 1 -> throw new Exception("oops");
                        case 2 -> System.exit(7);
                        case 3 -> { while (true) {} }
                        case 4 -> { while (true) HOARD.add(new long[Integer.MAX_VALUE / 4]); }
                        case 5 -> Class.forName("fathom.engine.host.Match");
                        case 6 -> System.out.println("MOVE N " + System.in.read());
                        case 7 -> new java.io.FileOutputStream(java.io.FileDescriptor.out).write(new byte[99_999]);
                        default -> {}
                    }
                }
            }
            """;

    @TempDir
    static Path folder;

    private static String jar;

    @BeforeAll
    static void build() throws IOException {
        jar = JavaBots.jar(
                        JavaBots.compile(folder.resolve("classes"), "my.Counter", SOURCE), folder.resolve("my bot.jar"))
                .toString();
    }

    @Test
    void whateverOneDragonDoesTheOthersKeepTheirMemory() {
        Map<Integer, String> causes = new TreeMap<>(
                Map.of(
                        1, "threw java.lang.IllegalStateException: java.lang.Exception: oops, at my.Counter",
                        2, "exited with code 7",
                        3, "ran out of time: at my.Counter.misbehave",
                        4, "exited with code 3: Terminating due to java.lang.OutOfMemoryError",
                        5,
                                "threw java.lang.IllegalStateException: java.lang.ClassNotFoundException: fathom.engine.host.Match"));
        try (Player player = Players.find(jar).open(Duration.ofSeconds(3))) {
            Pilot bystander = player.newPilot();
            assertEquals("SPLIT 1", action(bystander));
            causes.forEach((round, cause) -> {
                Pilot culprit = player.newPilot();
                String problem = ask(culprit, round).problems().get(0).toString();
                assertTrue(problem.startsWith(cause), problem);
                culprit.stop();
                assertEquals("SPLIT " + (round + 1), action(bystander));
            });
        }
    }

    @Test
    void printsAndFloodsCorruptNothing() {
        try (Player player = Players.open(folder.resolve("classes").toString())) {
            Pilot pilot = player.newPilot();
            assertEquals("MOVE N -1", new String(ask(pilot, 6).stderr(), UTF_8).strip());
            assertEquals("SPLIT 2", ask(pilot, 7).reply().action().toString());
            Answer flood = ask(pilot, 8);
            assertEquals(List.of(Problem.CUT), flood.problems());
            assertEquals("SPLIT 3", flood.reply().action().toString());
        }
    }

    @Test
    void levelsAndWeightsReachIt() throws IOException {
        Path weights = Files.writeString(folder.resolve("w.json"), "{\"step\": 42}");
        Map.of(":big", "SPLIT 10", ":big:" + weights, "SPLIT 42", ":big:" + weights + ":step=7", "SPLIT 7")
                .forEach((options, action) -> {
                    try (Player player = Players.open(jar + options)) {
                        assertEquals(jar + options, player.name());
                        assertEquals(action, action(player.newPilot()));
                    }
                });
        Files.writeString(weights, "{\"stpe\": 42}");
        assertEquals(
                jar + ":" + weights + ": " + weights + ": counter has no weight 'stpe'; did you mean 'step'?",
                refusal(jar + ":" + weights));
    }

    @Test
    void aJarWithNoBotGetsOneLine() throws IOException {
        Path other = JavaBots.compile(folder.resolve("other"), "Other", "public class Other {}");
        assertTrue(refusal(other.toString()).contains("has no public BotProvider or Bot"));
        assertTrue(refusal(Files.writeString(folder.resolve("bad.jar"), "text").toString())
                .contains("bad.jar: cannot be read"));
    }

    private static String refusal(String name) {
        return assertThrows(InputException.class, () -> Players.open(name)).getMessage();
    }

    private static String action(Pilot pilot) {
        Answer answer = ask(pilot, 0);
        assertEquals(List.of(), answer.problems());
        return answer.reply().action().toString();
    }

    private static Answer ask(Pilot pilot, int round) {
        return pilot.ask(Boards.parse("a A").round(round).observation('A'));
    }
}
