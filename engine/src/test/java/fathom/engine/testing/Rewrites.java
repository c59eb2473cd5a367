package fathom.engine.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import fathom.engine.api.Team;
import fathom.engine.map.MapParser;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.EventLog;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import java.util.function.Consumer;

/** Replays changed after the game. */
public final class Rewrites {
    private Rewrites() {}

    /** As the contest server hands a game to team A: no countdowns, no beds, and nothing of B's output or name. */
    public static Replay download(Timeline game) {
        Events events = game.events();
        EventLog log = new EventLog();
        for (int event = 0; event < events.size(); event++) {
            EventKind kind = events.kind(event);
            boolean output = kind.hasText() || kind == EventKind.DEBUG_DRAW;
            if (kind != EventKind.PEARL_COUNTDOWN
                    && !(output && game.life(events.dragon(event)).team() == Team.B)) {
                events.send(event, log);
            }
        }
        String map = new String(game.map().text(), UTF_8).replaceAll("(?m)^(TILE \\d+ \\d+) .*$", "$1 0 0");
        Header header = new Header(
                MapParser.parse(map.getBytes(UTF_8)),
                game.header().botA(),
                "",
                game.header().seed().orElseThrow());
        return new Replay(header, log.snapshot(), game.result());
    }

    /** With one event replaced by any number of others. */
    public static Replay replacing(Replay game, int replaced, Consumer<EventLog> replacement) {
        EventLog log = new EventLog();
        for (int event = 0; event < game.events().size(); event++) {
            if (event == replaced) {
                replacement.accept(log);
            } else {
                game.events().send(event, log);
            }
        }
        return new Replay(game.header(), log.snapshot(), game.result());
    }
}
