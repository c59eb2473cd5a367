package fathom.engine.replay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Output;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.io.InputException;
import fathom.engine.rules.Board;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.HitKind;
import fathom.engine.rules.Metering;
import fathom.engine.rules.Standing;
import fathom.engine.testing.Played;
import fathom.engine.testing.Replays;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.EventLog;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Ping;
import fathom.engine.timeline.Replay;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.capnproto.MessageBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds our codec to the Cap'n Proto runtime, in both directions. */
class RuntimeCrossCheckTest {
    private static final List<Replay> GAMES = LongStream.range(0, 12)
            .mapToObj(seed -> metered(Played.random(seed, 300).timeline().replay()))
            .toList();

    @Test
    void theRuntimeReadsWhatWeWrite() throws IOException {
        Set<EventKind> kinds = EnumSet.noneOf(EventKind.class);
        for (Replay game : GAMES) {
            Capnp.Reader root = Capnp.read(ReplayWriter.bytes(game));
            assertArrayEquals(game.header().map().text(), root.text(0));
            assertEquals("ab", new String(root.text(1), UTF_8) + new String(root.text(2), UTF_8));
            assertEquals(List.of(2, 1), List.of(root.i32(0), root.u16(4)));
            assertEquals(game.header().seed(), OptionalLong.of(root.u64(8)));
            assertEquals(game.result(), result(root.struct(4)));
            EventLog log = new EventLog();
            for (Capnp.Reader event : root.structs(3)) {
                kinds.add(EventKind.of(event.u16(0)));
                send(event.u16(0), event.struct(0), game.header().map().torus(), log);
            }
            Replays.assertSameEvents(game.events(), 0, log.snapshot(), "the runtime's reading");
        }
        assertEquals(EnumSet.allOf(EventKind.class), kinds);
    }

    @Test
    void weReadWhatTheRuntimeWritesInManySegments() throws IOException {
        for (Replay game : GAMES) {
            MessageBuilder copy = new MessageBuilder(32);
            copy.setRoot(new Capnp.Shape(2, 5), Capnp.read(ReplayWriter.bytes(game)));
            assertTrue(copy.getSegmentsForOutput().length > 1);
            Replays.assertSameGame(game, ReplayReader.read(Capnp.write(copy)), "the runtime's copy");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void oldFilesHaveSmallerStructsAndNarrowSonar(int version) throws IOException {
        Replay old = ReplayReader.read(file(
                version, event -> event.u16(0, 12).struct(0, 2, 2).u16(4, 3).i32(8, -1)));
        assertEquals(version, old.header().formatVersion());
        assertEquals(OptionalLong.empty(), old.header().seed());
        assertEquals(
                new Ping(0, Direction.W, 0xFFFFFFFFL, 0, 0, Board.NOBODY, HitKind.UNKNOWN),
                old.events().ping(0));
    }

    @Test
    void whatTheOfficialViewerRefusesIsRefused() {
        assertRefused(3, event -> event.u16(0, 13), "format version 3");
        assertRefused(2, event -> event.u16(0, 13), "event 0 has an unknown kind (13)");
        assertRefused(
                2, event -> event.u16(0, 4).struct(0, 1, 2).struct(0, 1, 1).u16(0, 3), "unknown action (3)");
        assertRefused(2, event -> event.u16(0, 4).struct(0, 1, 2).struct(0, 1, 1), "a move with no steps");
        assertRefused(
                2, event -> event.u16(0, 8).struct(0, 1, 1).struct(0, 1, 2).u16(0, 2), "unknown shape (2)");
        assertRefused(2, event -> event.u16(0, 9).struct(0, 1, 2).u16(4, 4), "unknown direction (4)");
        assertRefused(2, event -> event.u16(0, 10).struct(0, 2, 2).u16(8, 2), "unknown team (2)");
        assertRefused(2, event -> event.u16(0, 11).struct(0, 1, 0).u16(4, 5), "unknown cause of death (5)");
        assertRefused(
                2, event -> event.u16(0, 3).struct(0, 1, 1).struct(0, 1, 0).i32(4, 7), "(0,7), which is off the board");
    }

    private static void assertRefused(int version, Consumer<Capnp.Builder> event, String cause) {
        String message = assertThrows(InputException.class, () -> ReplayReader.read(file(version, event)))
                .getMessage();
        assertTrue(message.contains(cause), message);
    }

    private static byte[] file(int version, Consumer<Capnp.Builder> event) throws IOException {
        MessageBuilder message = new MessageBuilder();
        Capnp.Builder root =
                message.initRoot(new Capnp.Shape(1, 5)).i32(0, version).text(0, "MAP 7 7");
        event.accept(root.structs(3, 1, 1, 1).get(0));
        return Capnp.write(message);
    }

    /** The game as the online judge would have recorded it. */
    private static Replay metered(Replay game) {
        Events events = game.events();
        EventLog log = new EventLog();
        for (int event = 0; event < events.size(); event++) {
            if (events.kind(event) == EventKind.DRAGON_ACTION) {
                boolean timedOut = events.action(event).equals(Action.SUICIDE) && event % 2 == 0;
                Metering metering = event % 3 == 0
                        ? new Metering(-1, false, timedOut)
                        : new Metering((long) event << 30, event % 5 == 0, timedOut);
                log.dragonAction(events.dragon(event), events.action(event), metering, EventSink.UNKNOWN_PROTOCOL);
            } else {
                events.send(event, log);
            }
        }
        return new Replay(game.header(), log.snapshot(), game.result());
    }

    private static void send(int tag, Capnp.Reader body, Torus torus, EventSink sink) {
        int id = body.i32(0);
        switch (tag) {
            case 0 -> sink.roundStart(id);
            case 1 -> sink.turnStart(id);
            case 2 -> sink.pearlCountdown(tile(body.struct(0), torus), body.i32(0));
            case 3 -> sink.tileChange(tile(body.struct(0), torus), body.bit(0));
            case 4 -> {
                assertEquals(body.bit(32), body.isNull(0));
                Capnp.Reader usage = body.struct(1);
                Metering metering = new Metering(body.isNull(1) ? -1 : usage.u64(0), usage.bit(64), body.bit(32));
                sink.dragonAction(id, body.isNull(0) ? Action.SUICIDE : action(body.struct(0)), metering, 0);
            }
            case 5 -> sink.engineLog(id, body.text(0), body.text(0).length);
            case 6 -> sink.dragonLog(id, body.text(0), body.text(0).length);
            case 7 -> sink.dragonIndicator(id, body.text(0), body.text(0).length);
            case 8 -> sink.debugDraw(id, drawing(body.struct(0)));
            case 9 ->
                sink.dragonUpdate(
                        id, Direction.of(body.u16(4)), tile(body.struct(0), torus), tile(body.struct(1), torus));
            case 10 ->
                sink.dragonSplit(
                        id,
                        body.i32(4),
                        Team.of(body.u16(8)),
                        Direction.of(body.u16(10)),
                        tiles(body, 0, torus),
                        tiles(body, 1, torus));
            case 11 -> sink.dragonDeath(id, DeathReason.of(body.u16(4)));
            default ->
                sink.sonarPing(
                        id,
                        Direction.of(body.u16(4)),
                        body.u64(16),
                        tile(body.struct(0), torus),
                        tile(body.struct(1), torus),
                        body.u16(6) == 1 ? body.i32(12) : Board.NOBODY,
                        HitKind.of(body.u16(24)));
        }
    }

    private static Action action(Capnp.Reader action) {
        Direction[] steps = new Direction[action.shorts(0).size()];
        Arrays.setAll(steps, i -> Direction.of(action.shorts(0).get(i)));
        return switch (action.u16(0)) {
            case 0 -> Action.move(steps);
            case 1 -> new Action.Split(action.i32(4));
            default -> Action.SUICIDE;
        };
    }

    private static Output.Drawing drawing(Capnp.Reader shape) {
        Capnp.Reader from = shape.struct(0);
        Capnp.Reader to = shape.struct(1);
        int rgb = shape.u8(2) << 16 | shape.u8(3) << 8 | shape.u8(4);
        return new Output.Drawing(shape.u16(0) == 1, from.i32(0), from.i32(4), to.i32(0), to.i32(4), rgb);
    }

    private static GameResult result(Capnp.Reader result) {
        return new GameResult(
                result.bit(0),
                GameResult.EndReason.values()[result.u16(2)],
                result.u16(4) == 1 ? Team.of(result.u16(6)) : null,
                standing(result.struct(0)),
                standing(result.struct(1)));
    }

    private static Standing standing(Capnp.Reader standing) {
        return new Standing(standing.i32(0), standing.i32(4), standing.i32(8), standing.i32(12));
    }

    private static int[] tiles(Capnp.Reader parent, int slot, Torus torus) {
        return parent.structs(slot).stream()
                .mapToInt(point -> tile(point, torus))
                .toArray();
    }

    private static int tile(Capnp.Reader point, Torus torus) {
        return torus.tile(point.i32(0), point.i32(4));
    }
}
