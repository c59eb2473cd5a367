package fathom.viewer.analysis;

import fathom.engine.api.Observation;
import fathom.engine.api.Team;
import fathom.engine.map.GameMap;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Game;
import fathom.engine.rules.Timetable;
import fathom.engine.timeline.EventLog;
import fathom.engine.timeline.Timeline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Times the engine on a recorded game: its timetable, every observation, every reply and every event. */
public final class EngineBenchmark {
    /** @param turnsPerSecond of the median game */
    public record Result(int turns, int events, int games, long turnsPerSecond) {}

    private final Timeline timeline;
    private final RecordedReply[] replies;
    private long seen;
    private int events;

    /** The game is {@linkplain Verifier verified} first. */
    public EngineBenchmark(Timeline timeline) {
        this.timeline = timeline;
        replies = Verifier.verify(timeline).toArray(new RecordedReply[0]);
    }

    /** Warms up for this long, then measures for as long again. */
    public Result run(Duration each) {
        time(each);
        List<Long> nanos = time(each);
        nanos.sort(null);
        return new Result(
                replies.length, events, nanos.size(), Math.round(1e9 * replies.length / nanos.get(nanos.size() / 2)));
    }

    private List<Long> time(Duration duration) {
        List<Long> nanos = new ArrayList<>();
        long end = System.nanoTime() + duration.toNanos();
        do {
            long start = System.nanoTime();
            playGame();
            nanos.add(System.nanoTime() - start);
        } while (System.nanoTime() < end);
        return nanos;
    }

    private void playGame() {
        GameMap map = timeline.map();
        EventLog log = new EventLog();
        Game game =
                Game.start(map, Timetable.seeded(map, timeline.header().seed().orElseThrow()), DebugSwitches.ALL, log);
        long segments = 0;
        for (RecordedReply turn : replies) {
            segments += playTurn(game, turn);
        }
        boolean same = seen == 0 || seen == segments;
        for (Team team : Team.BOTH) {
            same &= game.board().standing(team).equals(timeline.result().standing(team));
        }
        if (!same) {
            throw new IllegalStateException("a timed game differs from the record");
        }
        seen = segments;
        events = log.size();
    }

    /** Returns something from the observation, so that the compiler cannot leave it out. */
    private static int playTurn(Game game, RecordedReply turn) {
        game.nextTurn();
        Observation observation = game.observe();
        int segments = observation.segmentCount();
        game.announce(turn.reply(), turn.metering());
        game.resolve();
        return segments;
    }
}
