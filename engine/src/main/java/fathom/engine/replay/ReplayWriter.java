package fathom.engine.replay;

import static fathom.engine.replay.MessageBuilder.pair;

import fathom.engine.api.Team;
import fathom.engine.io.AtomicFiles;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.Standing;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Replay;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Writes plain, packed replays in the newest format, which is what the official viewer opens. */
public final class ReplayWriter {
    private static final int USUAL_WORDS_PER_EVENT = 8;

    private ReplayWriter() {}

    /** Writes the whole file or leaves it as it was. */
    public static void write(Replay replay, Path file) {
        AtomicFiles.write(file, encode(replay)::writePacked);
    }

    public static byte[] bytes(Replay replay) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            encode(replay).writePacked(out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    private static MessageBuilder encode(Replay replay) {
        Header header = replay.header();
        Events events = replay.events();
        MessageBuilder out = new MessageBuilder(USUAL_WORDS_PER_EVENT * events.size());
        int root = out.struct(
                MessageBuilder.ROOT,
                2,
                5,
                pair(Header.FORMAT_VERSION, header.seed().isPresent() ? 1 : 0));
        out.set(root + 1, header.seed().orElse(0));
        out.text(root + 2, header.map().text(), header.map().text().length);
        for (Team team : Team.BOTH) {
            byte[] name = header.bot(team).getBytes(StandardCharsets.UTF_8);
            out.text(root + 3 + team.ordinal(), name, name.length);
        }
        EventEncoder encoder =
                new EventEncoder(out, root + 5, events.size(), header.map().torus());
        for (int event = 0; event < events.size(); event++) {
            events.send(event, encoder);
        }
        encodeResult(out, root + 6, replay.result());
        return out;
    }

    private static void encodeResult(MessageBuilder out, int pointer, GameResult result) {
        Team winner = result.winner();
        int end = (result.terminated() ? 1 : 0) | result.endReason().ordinal() << 16;
        int start = out.struct(pointer, 1, 2, pair(end, winner == null ? 0 : 1 | winner.ordinal() << 16));
        for (Team team : Team.BOTH) {
            Standing standing = result.standing(team);
            int at = out.struct(
                    start + 1 + team.ordinal(), 2, 0, pair(standing.dragonCount(), standing.longestDragon()));
            out.set(at + 1, pair(standing.totalLength(), standing.queenLength()));
        }
    }
}
