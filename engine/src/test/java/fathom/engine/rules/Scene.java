package fathom.engine.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Observation;
import fathom.engine.protocol.ReplyParser;
import fathom.engine.testing.Boards;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.EventLog;
import fathom.engine.timeline.Events;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A drawn position being played, with its outcome as text. */
final class Scene {
    private final EventLog log = new EventLog();
    final Game game;

    Scene(Boards boards) {
        game = boards.game(log);
    }

    Scene(String drawing) {
        this(Boards.parse(drawing));
    }

    /** One turn for each reply, whose lines are separated by a slash. */
    Scene play(String... replies) {
        for (String reply : replies) {
            assertTrue(game.nextTurn());
            game.play(ReplyParser.parse((reply.replace('/', '\n') + "\n").getBytes(UTF_8)));
        }
        return this;
    }

    /** What the next dragon to move is told. */
    Observation nextView() {
        Game ahead = game.copy(EventSink.NONE);
        assertTrue(ahead.nextTurn());
        return ahead.observe();
    }

    String body(char letter) {
        return names(Arrays.stream(game.board().dragon(Boards.id(letter)).body()));
    }

    String pearls() {
        return names(IntStream.range(0, game.board().map().torus().tiles()).filter(game.board()::hasPearl));
    }

    List<String> deaths() {
        return all(
                EventKind.DRAGON_DEATH,
                (events, e) -> (char) ('A' + events.dragon(e)) + " "
                        + events.deathReason(e).words());
    }

    List<String> complaints() {
        return all(EventKind.ENGINE_LOG, Events::text);
    }

    List<String> pings() {
        return all(EventKind.SONAR_PING, Events::ping).stream()
                .map(ping -> ping.value() + " " + ping.heading() + " " + names(IntStream.of(ping.origin(), ping.end()))
                        + " " + ping.kind().words())
                .toList();
    }

    private <T> List<T> all(EventKind kind, BiFunction<Events, Integer, T> reading) {
        Events events = log.snapshot();
        return IntStream.range(0, events.size())
                .filter(event -> events.kind(event) == kind)
                .mapToObj(event -> reading.apply(events, event))
                .toList();
    }

    private String names(IntStream tiles) {
        return tiles.mapToObj(game.board().map().torus()::name).collect(Collectors.joining());
    }
}
