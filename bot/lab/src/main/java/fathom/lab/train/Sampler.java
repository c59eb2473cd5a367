package fathom.lab.train;

import fathom.bot.prior.Features;
import fathom.bot.prior.Policy;
import fathom.engine.api.Action;
import fathom.engine.api.Observation;
import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.rules.Observer;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import java.util.Set;
import java.util.SplittableRandom;

/** Offers the turns of one game to a reservoir, each with the observation that its dragon was really given. */
final class Sampler {
    private static final int RARE_ACTION = 4;
    private static final int EARLY_ROUNDS = 100;

    private final Timeline game;
    private final int index;
    private final Set<Team> teams;
    private final Observer observer;
    private final byte[] features = new byte[Features.SIZE];

    Sampler(Timeline game, int index, Set<Team> teams) {
        this.game = game;
        this.index = index;
        this.teams = teams;
        observer = new Observer(game.map().terrain());
    }

    void offer(Policy policy, Reservoir reservoir, SplittableRandom random) {
        Position position = game.at(0);
        for (int turn = 0; turn < game.turns(); turn++) {
            int id = game.turnDragon(turn);
            int round = game.roundOf(game.turnStart(turn));
            if (!policy.covers(game.isQueen(id), round)
                    || !teams.contains(game.life(id).team())
                    || game.actionEvent(turn) == Timeline.NONE) {
                continue;
            }
            Action action = game.action(turn);
            int importance = importance(action, round);
            double ticket = random.nextDouble() / importance;
            if (reservoir.admits(ticket)) {
                game.advance(position, game.turnStart(turn));
                Board board = position.board();
                Observation view = observer.observe(board, board.dragon(id));
                int played = policy.classOf(action, view.facing());
                if (played != Policy.NO_CLASS) {
                    Features.write(view, features);
                    Team winner = game.result().winner();
                    boolean lost = winner != null && winner != view.team();
                    reservoir.add(
                            new Sample(index, played, second(action), lost, importance, ticket, Sample.pack(features)));
                }
            }
        }
    }

    /** Nearly all turns are single steps, and most are late, when the teams are large. */
    private static int importance(Action action, int round) {
        int early = round < EARLY_ROUNDS ? 4 : round < Policy.OPENING_ROUNDS ? 2 : 1;
        return action instanceof Action.Move move && move.steps() == 1 ? early : RARE_ACTION * early;
    }

    private static int second(Action action) {
        return action instanceof Action.Move move && move.steps() > 1
                ? Features.relative(move.step(1), move.step(0))
                : Sample.NO_STEP;
    }
}
