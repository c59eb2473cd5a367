package fathom.engine.replay;

import fathom.engine.api.Team;
import fathom.engine.io.Cancel;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.map.MapParser;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.Standing;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.function.DoubleConsumer;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * Reads {@code .replay} files of versions 0 to 2, plain or gzip. Any fault is an {@link InputException} that names the
 * file. Interrupting the thread ends a read with a {@code CancellationException}.
 */
public final class ReplayReader {
    private static final int START_BYTES = 64;
    private static final double UNPACKED = 0.4;
    private static final double DECODED = 0.8;

    private ReplayReader() {}

    public static Replay read(Path file) {
        return read(file, done -> {});
    }

    /** @param progress told, on this thread, how much is done, from 0 to 1 */
    public static Replay read(Path file, DoubleConsumer progress) {
        Replay replay = readFile(file, progress);
        progress.accept(1);
        return replay;
    }

    /** Reads a replay that is not in a file. */
    public static Replay read(byte[] content) {
        try {
            return readStream(new ByteArrayInputStream(content), done -> {});
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a file, checks that its events can have happened, and indexes them. */
    public static Timeline timeline(Path file, DoubleConsumer progress) {
        Replay replay = readFile(file, progress);
        try {
            Timeline timeline = Timeline.of(replay);
            Cancel.check();
            progress.accept(1);
            return timeline;
        } catch (InputException e) {
            throw e.in(file);
        }
    }

    private static Replay readFile(Path file, DoubleConsumer progress) {
        if (Files.isDirectory(file)) {
            throw new InputException("this is a folder, not a replay").in(file);
        }
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > Limits.FILE_BYTES) {
                throw Limits.exceeded("the file", Limits.FILE_BYTES);
            }
            return readStream(in, progress);
        } catch (IOException e) {
            Cancel.check();
            throw InputException.of(file, e);
        } catch (InputException e) {
            throw e.in(file);
        } catch (OutOfMemoryError e) {
            // Only this read's own large arrays were at stake, and they are garbage now.
            long heap = Runtime.getRuntime().maxMemory() >> 20;
            throw new InputException("the replay does not fit in what is left of a " + heap + " MiB heap", e).in(file);
        }
    }

    private static Replay readStream(InputStream raw, DoubleConsumer progress) throws IOException {
        PushbackInputStream in = new PushbackInputStream(raw, START_BYTES);
        // No packed message begins like gzip.
        if (!peek(in).startsWith("\u001F\u008B")) {
            return readPacked(in, progress);
        }
        try (PushbackInputStream unzipped = new PushbackInputStream(new GZIPInputStream(in, 1 << 16), START_BYTES)) {
            return readPacked(unzipped, progress);
        } catch (EOFException e) {
            throw new InputException("the gzip data ends too soon, as if a copy or download was cut short", e);
        } catch (ZipException e) {
            throw new InputException("the gzip data is damaged (" + e.getMessage() + ")", e);
        }
    }

    private static Replay readPacked(PushbackInputStream in, DoubleConsumer progress) throws IOException {
        String start = peek(in);
        try {
            Message message = Unpacker.unpack(in, new Progress(progress, 0, UNPACKED));
            return decode(message, new Progress(progress, UNPACKED, DECODED));
        } catch (InputException e) {
            throw ForeignFiles.explain(start, e);
        }
    }

    /** The first bytes, one to a character. */
    private static String peek(PushbackInputStream in) throws IOException {
        byte[] start = in.readNBytes(START_BYTES);
        in.unread(start);
        return new String(start, StandardCharsets.ISO_8859_1);
    }

    private static Replay decode(Message message, Progress progress) {
        long root = message.root();
        long data = message.data(root, 0);
        long version = data & 0xFFFFFFFFL;
        if (version > Header.FORMAT_VERSION) {
            throw new InputException("the replay is in format version " + version + ", and this Fathom reads up to "
                    + Header.FORMAT_VERSION + "; it needs a newer Fathom");
        }
        GameMap map = map(text(message, root, 0, MapParser.MOST_BYTES, "its map"));
        Header header = new Header(
                map,
                name(message, root, 1),
                name(message, root, 2),
                isSecond(data >>> 32, "kind of seed") ? OptionalLong.of(message.data(root, 1)) : OptionalLong.empty(),
                (int) version);
        GameResult result = result(message, message.struct(root, 4));
        Events events = EventDecoder.decode(message, message.list(root, 3, Message.STRUCTS), map.torus(), progress);
        return new Replay(header, events, result);
    }

    private static GameMap map(byte[] text) {
        if (text.length == 0) {
            throw Message.damaged("it has no map");
        }
        try {
            return MapParser.parseEmbedded(text);
        } catch (InputException e) {
            throw e.in("the map inside the replay is damaged");
        }
    }

    private static String name(Message message, long root, int slot) {
        return new String(text(message, root, slot, Limits.NAME_BYTES, "a bot's name"), StandardCharsets.UTF_8);
    }

    private static byte[] text(Message message, long parent, int slot, int mostBytes, String what) {
        long list = message.list(parent, slot, Message.BYTES);
        if (message.textLength(list) > mostBytes) {
            throw Limits.exceeded(what, mostBytes);
        }
        byte[] text = new byte[message.textLength(list)];
        message.copyText(list, text);
        return text;
    }

    private static GameResult result(Message message, long result) {
        long data = message.data(result, 0);
        boolean atLimit = isSecond(data >>> 16, "end reason");
        Team winner = null;
        if (isSecond(data >>> 32, "kind of result")) {
            winner = isSecond(data >>> 48, "winner") ? Team.B : Team.A;
        }
        return new GameResult(
                (data & 1) != 0,
                atLimit ? GameResult.EndReason.ROUND_LIMIT : GameResult.EndReason.TEAM_ELIMINATED,
                winner,
                standing(message, message.struct(result, 0)),
                standing(message, message.struct(result, 1)));
    }

    private static Standing standing(Message message, long standing) {
        long first = message.data(standing, 0);
        long second = message.data(standing, 1);
        return new Standing((int) first, (int) (first >>> 32), (int) second, (int) (second >>> 32));
    }

    /** Reads an enum or a union of two from the low 16 bits. */
    private static boolean isSecond(long bits, String what) {
        long value = bits & 0xFFFF;
        if (value > 1) {
            throw new InputException("the replay is damaged: it has an unknown " + what + " (" + value + ")");
        }
        return value == 1;
    }
}
