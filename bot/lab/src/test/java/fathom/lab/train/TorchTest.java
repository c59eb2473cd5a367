package fathom.lab.train;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.io.InputException;
import fathom.engine.map.Maps;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class TorchTest {
    @Test
    void aSystemWithNoPyTorchIsToldSo() {
        assertEquals("linux-x86_64", Torch.platform("Linux", "amd64"));
        assertEquals("osx-aarch64", Torch.platform("Mac OS X", "aarch64"));
        assertEquals("win-x86_64", Torch.platform("Windows 11", "amd64"));
        assertThrows(InputException.class, () -> Torch.platform("Mac OS X", "x86_64"));
    }

    @Test
    @EnabledIfSystemProperty(named = "fathom.training", matches = "true")
    void bothNetworksLearnAndTheBotAgreesWithPyTorch(@TempDir Path folder) {
        Lessons.save(
                IntStream.range(0, 10)
                        .mapToObj(seed -> Lessons.play(Maps.load("keyhole", warning -> {}), seed, "builtin:fast", 3000))
                        .toList(),
                folder);
        Lessons console = new Lessons();
        // A width that is no multiple of 8 takes both of the bot's loops.
        Plan plan = new Plan(List.of(folder), List.of(Plan.ALL), List.of(), 20_000, 6, 11, 1);

        Training.Report report = new Training(plan, folder.resolve("nets"), console, Duration.ofSeconds(5))
                .run(() -> Torch.load(1, console));

        assertEquals(2, report.networks().size());
        for (Result result : report.networks()) {
            assertTrue(result.accuracy() > result.baseline() + 0.1, result.toString());
            assertEquals(0, result.largestDifference(), 1e-5);
        }
    }
}
