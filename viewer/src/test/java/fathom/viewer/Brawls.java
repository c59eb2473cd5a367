package fathom.viewer;

import static java.nio.charset.StandardCharsets.UTF_8;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.map.GameMap;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Game;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Played;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.threat.Moves;
import fathom.viewer.analysis.threat.Strike;
import fathom.viewer.analysis.threat.Strikes;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/** Short games on a small board, between dragons that mostly look where they go, and sprint, split and strike. */
public final class Brawls {
    private static final GameMap MAP = Boards.parse("""
            a a A . . . . 9 .
                    - 1
            . .|. 7 .|. B b b
                - - -
            c c c C . . 6|. .|
              - -         -
            . . .|. . . . . .
              - -       -
            . 8 . . . D d d d
                  1
            e E . . . . .|. .
                          - -
            . . . 9 . . F f f
            """).unitLimit(5).map();

    private Brawls() {}

    public static Timeline of(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return Played.play(
                        MAP,
                        seed,
                        DebugSwitches.ALL,
                        game -> reply(game, random).getBytes(UTF_8))
                .timeline();
    }

    private static String reply(Game game, SplittableRandom random) {
        Board board = game.board();
        List<Moves.Option> options = Moves.of(board, game.mover()).options();
        Optional<Strike> strike = Strikes.of(board).found().stream()
                .filter(found -> found.attacker() == game.mover())
                .findFirst();
        if (options.isEmpty() || random.nextInt(board.round() < 30 ? 80 : 4) == 0) {
            return "MOVE " + Direction.of(random.nextInt(4)) + "\n";
        }
        Action action = strike.isPresent() && random.nextInt(4) == 0
                ? strike.get().actions().get(0)
                : options.get(random.nextInt(Math.min(options.size(), random.nextInt(8) == 0 ? 8 : 3)))
                        .action();
        return action + "\nLOG round " + board.round() + "\nLOG " + action + "\n";
    }
}
