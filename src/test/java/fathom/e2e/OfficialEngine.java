package fathom.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import fathom.engine.host.process.Scripts;
import fathom.engine.protocol.Blocks;
import fathom.engine.replay.ReplayReader;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Observer;
import fathom.engine.testing.Played;
import fathom.engine.testing.Replays;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The toolkit's engine, as an oracle. It takes seconds to start, so all tests share one, which ends with the JVM. */
final class OfficialEngine {
    private static OfficialEngine shared;

    private final DataOutputStream requests;
    private final DataInputStream answers;

    private OfficialEngine() throws IOException {
        Process bridge = new ProcessBuilder(Toolkit.python().toString(), "-c", Scripts.text(getClass(), "oracle.py"))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        requests = new DataOutputStream(bridge.getOutputStream());
        answers = new DataInputStream(new BufferedInputStream(bridge.getInputStream()));
    }

    static synchronized OfficialEngine get() {
        try {
            shared = shared == null ? new OfficialEngine() : shared;
            return shared;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Why it refuses a map; empty if it plays it. */
    Optional<String> refusal(byte[] map) {
        return Optional.of(
                        new String(play(map, 0, DebugSwitches.NONE, List.of()).get(0), UTF_8))
                .filter(error -> !error.isEmpty());
    }

    /** Gives it the same replies, and holds every block and event to ours. Returns its replay. */
    Replay assertSame(Played ours, String game) {
        List<byte[]> replies = ours.turns().stream().map(Played.Turn::reply).toList();
        List<byte[]> answer = play(ours.timeline().map().text(), ours.seed(), ours.switches(), replies);
        assertEquals("", new String(answer.get(0), UTF_8), game);
        Replay official = ReplayReader.read(answer.get(1));
        Replay replay = ours.timeline().replay();
        Replays.assertSameGame(official, replay, game);
        assertArrayEquals(official.header().map().text(), replay.header().map().text(), game);
        assertEquals(official.header().formatVersion(), replay.header().formatVersion(), game);
        assertEquals(2 * replies.size(), answer.size() - 2, game);

        Timeline timeline = ours.timeline();
        Position position = timeline.at(0);
        Observer observer = new Observer(timeline.map().terrain());
        for (int turn = 0; turn < replies.size(); turn++) {
            byte[] block = answer.get(3 + 2 * turn);
            assertBlock(answer.get(2 + 2 * turn), ours.turns().get(turn).init(), game, turn, "init block");
            assertBlock(block, ours.turns().get(turn).block(), game, turn, "round block");
            timeline.advance(position, timeline.turnStart(turn));
            Board board = position.board();
            byte[] scanned = Blocks.round(observer.observe(board, board.dragon(timeline.turnDragon(turn))));
            assertBlock(block, scanned, game, turn, "block from a scan of the timeline");
            assertBlock(block, Blocks.round(timeline.observation(turn)), game, turn, "block from a seek");
        }
        return official;
    }

    /** The reply that the official runner collects from these writes, then the number of the one that ends the turn. */
    List<byte[]> frame(List<byte[]> writes) {
        return ask(List.of(ascii("frame")), writes);
    }

    private List<byte[]> play(byte[] map, long seed, DebugSwitches on, List<byte[]> replies) {
        int debug = (on.logs() ? 1 : 0)
                | (on.indicator() ? 2 : 0)
                | (on.draw() ? 4 : 0)
                | (on.parse() ? 8 : 0)
                | (on.limits() ? 16 : 0);
        return ask(List.of(ascii("play"), map, ascii(Long.toUnsignedString(seed)), ascii("" + debug)), replies);
    }

    private synchronized List<byte[]> ask(List<byte[]> head, List<byte[]> rest) {
        try {
            requests.writeInt(head.size() + rest.size());
            for (List<byte[]> parts : List.of(head, rest)) {
                for (byte[] part : parts) {
                    requests.writeInt(part.length);
                    requests.write(part);
                }
            }
            requests.flush();
            List<byte[]> answer = new ArrayList<>();
            for (int left = answers.readInt(); left > 0; left--) {
                answer.add(answers.readNBytes(answers.readInt()));
            }
            return answer;
        } catch (IOException e) {
            throw new UncheckedIOException("the bridge to the official engine failed; see its stderr", e);
        }
    }

    private static void assertBlock(byte[] official, byte[] ours, String game, int turn, String what) {
        if (!Arrays.equals(official, ours)) {
            fail(game + ", turn " + turn + ": the " + what + " should be\n" + new String(official, UTF_8) + "but is\n"
                    + new String(ours, UTF_8));
        }
    }

    private static byte[] ascii(String text) {
        return text.getBytes(UTF_8);
    }
}
