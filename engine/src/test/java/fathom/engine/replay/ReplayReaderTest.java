package fathom.engine.replay;

import static fathom.engine.replay.MessageBuilder.pair;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.io.InputException;
import fathom.engine.rules.DeathReason;
import fathom.engine.testing.Played;
import fathom.engine.testing.Replays;
import fathom.engine.timeline.EventLog;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayReaderTest {
    private static final Replay GAME = Played.random(3, 120).timeline().replay();
    private static final byte[] FILE = ReplayWriter.bytes(GAME);

    @TempDir
    Path folder;

    @Test
    void readsPlainOrGzipWhateverTheName() throws IOException {
        Path plain = folder.resolve("game.gz");
        ReplayWriter.write(GAME, plain);
        Replays.assertSameGame(GAME, ReplayReader.read(plain), "plain");
        Replays.assertSameGame(GAME, ReplayReader.read(save(gzip(FILE))), "gzip");
    }

    @Test
    void progressRisesToOneAndAnInterruptCancels() throws IOException {
        Path file = save(FILE);
        List<Double> reports = new ArrayList<>();
        ReplayReader.timeline(file, reports::add);
        assertEquals(reports.stream().sorted().toList(), reports);
        assertEquals(List.of(0.0, 1.0), List.of(reports.get(0), reports.get(reports.size() - 1)));
        assertThrows(
                CancellationException.class,
                () -> ReplayReader.read(file, done -> Thread.currentThread().interrupt()));
        assertThrows(CancellationException.class, () -> ReplayReader.read(file));
        assertTrue(Thread.interrupted());
    }

    @Test
    void aForeignFileIsCalledWhatItIs() throws IOException {
        assertRefused(folder, "this is a folder");
        assertRefused(folder.resolve("missing"), "no such file");
        assertRefused(save(new byte[0]), "the file is empty");
        assertRefused(save(new byte[4096]), "not a replay");
        assertRefused(save(GAME.header().map().text()), "this is a map");
        assertRefused(save("PK\3\4 and so on".getBytes(UTF_8)), "this is a zip archive");
        assertRefused(save("\uFEFF\n<!DOCTYPE html>".getBytes(UTF_8)), "this is a web page");
        assertRefused(save(gzip("{\"error\": 403}".getBytes(UTF_8))), "this is JSON");
        assertRefused(save("Forbidden".getBytes(UTF_8)), "this is text");
    }

    @Test
    void aFileCutAnywhereIsRefused() throws IOException {
        for (byte[] whole : List.of(FILE, gzip(FILE))) {
            for (int kept = whole.length - 1; kept > 2; kept -= 1 + (whole.length - kept) / 4) {
                assertRefused(save(Arrays.copyOf(whole, kept)), "cut short");
            }
        }
    }

    @Test
    void gzipsChecksumIsTested() throws IOException {
        byte[] zipped = gzip(FILE);
        zipped[zipped.length - 6] ^= 1;
        assertRefused(save(zipped), "the gzip data is damaged");
    }

    @Test
    void anImpossibleEventNamesTheFile() throws IOException {
        EventLog log = new EventLog();
        log.dragonDeath(999, DeathReason.HIT_WALL);
        assertRefused(save(ReplayWriter.bytes(new Replay(GAME.header(), log.snapshot(), GAME.result()))), "dragon 999");
    }

    @Test
    void corruptionIsRefusedOrLeavesAGameThatCanBeShown() {
        int refused = 0;
        for (int seed = 0; seed < 3000; seed++) {
            Random random = new Random(seed);
            byte[] corrupt = FILE.clone();
            for (int left = 1 + random.nextInt(3); left > 0; left--) {
                // The table of segments only sets a size, and a wrong one costs time here without testing anything.
                int at = 4 + random.nextInt(random.nextInt(8) == 0 ? 40 : corrupt.length - 4);
                corrupt[at] =
                        (byte) (random.nextBoolean() ? random.nextInt(256) : corrupt[at] ^ 1 << random.nextInt(8));
            }
            try {
                Timeline timeline = Timeline.of(ReplayReader.read(corrupt));
                for (int turn = 0; turn < timeline.turns(); turn += 17) {
                    assertEquals(
                            timeline.turnDragon(turn),
                            timeline.observation(turn).id());
                }
            } catch (InputException e) {
                refused++;
            } catch (RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertTrue(refused > 1500 && refused < 3000, refused + " were refused");
    }

    @Test
    void sizesPastTheLimitsAreRefusedBeforeTheyAreRead() throws IOException {
        assertRefused(save(raw(pair(0, 1 << 27))), "larger than the limit of 512 MiB");
        Path sparse = save(FILE);
        try (RandomAccessFile file = new RandomAccessFile(sparse.toFile(), "rw")) {
            file.setLength(Limits.FILE_BYTES + 1);
        }
        assertRefused(sparse, "the file is larger than the limit of 512 MiB");
        MessageBuilder out = new MessageBuilder(0);
        out.structs(root(out) + 5, Limits.EVENTS + 1, 1, 0);
        assertRefused(save(out), "more events than the limit of 10000000");
    }

    @Test
    void sharedPointersCannotMultiplyAFile() throws IOException {
        MessageBuilder out = new MessageBuilder(0);
        int events = out.structs(root(out) + 5, 1000, 1, 1);
        int log = out.struct(events + 1, 1, 1, 0);
        out.text(log + 1, "x".repeat(10_000).getBytes(UTF_8), 10_000);
        for (int at = events; at < events + 2000; at += 2) {
            out.set(at, 6);
            out.set(at + 1, pair((log - at - 2) << 2, 1 | 1 << 16));
        }
        assertRefused(save(out), "use the same data again and again");
        out.set(events - 1, pair(5_000_000 << 2, 0));
        assertRefused(save(out), "more elements than room");
    }

    @Test
    void followsADoubleLandingPad() {
        long mapText = ByteBuffer.wrap("MAP 7 9\0".getBytes(UTF_8))
                .order(ByteOrder.LITTLE_ENDIAN)
                .getLong();
        byte[] file = raw(
                pair(2, 1),
                pair(2, 2),
                pair(2 | 4, 1),
                pair(2, 2),
                pair(0, 1 << 16),
                pair(1, 8 << 3 | Message.BYTES),
                mapText);
        assertEquals(9, ReplayReader.read(file).header().map().torus().height());
    }

    private static int root(MessageBuilder out) {
        int root = out.struct(MessageBuilder.ROOT, 2, 5, 2);
        out.text(root + 2, "MAP 7 7".getBytes(UTF_8), 7);
        return root;
    }

    /** Packs words as one raw run. */
    private static byte[] raw(long... words) {
        ByteBuffer packed = ByteBuffer.allocate(2 + 8 * words.length).order(ByteOrder.LITTLE_ENDIAN);
        packed.put((byte) 0xFF).putLong(words[0]).put((byte) (words.length - 1));
        Arrays.stream(words).skip(1).forEach(packed::putLong);
        return packed.array();
    }

    private static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(content);
        }
        return zipped.toByteArray();
    }

    private static void assertRefused(Path file, String cause) {
        String message = assertThrows(InputException.class, () -> ReplayReader.timeline(file, done -> {}))
                .getMessage();
        assertTrue(message.startsWith(file + ": ") && message.contains(cause), message);
    }

    private Path save(MessageBuilder message) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        message.writePacked(out);
        return save(out.toByteArray());
    }

    private Path save(byte[] content) throws IOException {
        return Files.write(folder.resolve("game.replay"), content);
    }
}
