package fathom.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import fathom.engine.host.Match;
import fathom.engine.host.Players;
import fathom.engine.map.GameMap;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Played;
import fathom.engine.timeline.Timeline;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.game.GameModel;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.LongStream;

/** Games for the viewer's tests. */
public final class Games {
    private Games() {}

    /** The replies are given in turn order, with / between lines. Once they run out, every dragon gives up. */
    public static Timeline scripted(GameMap map, String... replies) {
        Deque<String> left = new ArrayDeque<>(Arrays.asList(replies));
        return Played.play(
                        map,
                        1,
                        DebugSwitches.ALL,
                        game -> left.isEmpty() ? new byte[0] : (left.poll().replace("/", "\n") + "\n").getBytes(UTF_8))
                .timeline();
    }

    /** The first rounds of a game between two bots, with seed 1. */
    public static Timeline between(GameMap map, String botA, String botB, int rounds) {
        try (Match match = new Match(map, 1, Players.open(botA), Players.open(botB), DebugSwitches.ALL)) {
            boolean more = true;
            while (more && !(match.game().isRoundOver() && match.game().board().round() == rounds - 1)) {
                more = match.playTurn();
            }
            return match.timeline();
        }
    }

    /** Seeded random games that last long enough to step through. */
    public static List<Timeline> random(int count) {
        return LongStream.iterate(1, seed -> seed + 1)
                .mapToObj(seed -> Played.random(seed, 400).timeline())
                .filter(game -> game.rounds() >= 15 && game.lives().size() >= 2)
                .limit(count)
                .toList();
    }

    public static GameModel model(Timeline timeline) {
        return new GameModel(timeline, timeline.start(), EnumSet.range(Overlay.SONAR, Overlay.MINIMAP));
    }
}
