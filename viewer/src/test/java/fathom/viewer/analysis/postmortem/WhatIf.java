package fathom.viewer.analysis.postmortem;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Reply;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Game;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.threat.BruteForce;
import fathom.viewer.analysis.threat.Landing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The definition of an escape, played out plainly on the engine with brute force for every strike and every action. */
final class WhatIf {
    /** The brute force has gone on for too long. */
    static final class TooBig extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    private static final int LONGEST = 9;

    private final Timeline record;
    private final int hero;
    private final int lastRound;
    private int nodesLeft = 400;

    WhatIf(Timeline record, int hero) {
        this.record = record;
        this.hero = hero;
        lastRound = record.roundOf(record.life(hero).death()) + 5;
    }

    /** Whether the hero lives by playing these actions from a turn on. */
    boolean saves(int turn, List<Action> line) {
        World world = new World(turn);
        for (Action action : line) {
            if (world.saved || !world.play(action)) {
                return false;
            }
        }
        return world.saved;
    }

    boolean hasEscape(int turn) {
        return canLive(new World(turn), record.events().action(record.actionEvent(turn)));
    }

    private boolean canLive(World world, Action barred) {
        List<Action> actions = new ArrayList<>();
        world.addMoves("", actions);
        actions.sort(Comparator.comparingInt(action -> action.toString().length()));
        for (int size = 2; size < world.game.board().dragon(hero).length(); size++) {
            actions.add(new Action.Split(size));
        }
        actions.remove(barred);
        for (Action action : actions) {
            World next = new World(world);
            if (next.play(action) && (next.saved || canLive(next, Action.SUICIDE))) {
                return true;
            }
        }
        return false;
    }

    private final class World {
        final Game game;
        // By id, the dragon of the record that it stands for.
        final List<Integer> twins = new ArrayList<>();
        boolean saved;

        World(int turn) {
            game = record.resume(record.turnStart(turn), DebugSwitches.NONE, EventSink.NONE);
            game.nextTurn();
            IntStream.range(0, game.board().nextId()).forEach(twins::add);
        }

        World(World other) {
            game = other.game.copy(EventSink.NONE);
            twins.addAll(other.twins);
        }

        void addMoves(String letters, List<Action> moves) {
            for (Direction step : Direction.ALL) {
                Action move = new Action.Move(letters + step);
                if (Landing.boardAfter(game.board(), hero, move).isAlive(hero)) {
                    spend();
                    moves.add(move);
                    addMoves(letters + step, moves);
                }
            }
        }

        boolean play(Action action) {
            act(action);
            Board board = game.board();
            if (!board.isAlive(hero) || board.dragons().stream().anyMatch(this::strikes)) {
                return false;
            }
            while (board.isAlive(hero)) {
                saved = (game.isRoundOver() && board.round() == lastRound) || !game.nextTurn();
                if (saved || game.mover() == hero) {
                    return true;
                }
                Dragon mover = board.dragon(game.mover());
                if (strikes(mover)) {
                    return false;
                }
                int turn = record.turnOf(board.round(), twins.get(mover.id()));
                act(turn == Timeline.NONE ? straightOn(mover) : record.events().action(record.actionEvent(turn)));
            }
            return false;
        }

        private void act(Action action) {
            int turn = record.turnOf(game.board().round(), twins.get(game.mover()));
            game.play(new Reply().action(action));
            if (game.board().nextId() > twins.size()) {
                twins.add(record.lives().stream()
                        .filter(life -> turn != Timeline.NONE && life.birth() == record.actionEvent(turn) + 1)
                        .filter(life -> record.events().action(life.birth() - 1).equals(action))
                        .map(Life::id)
                        .findAny()
                        .orElse(Board.NOBODY));
            }
        }

        private Action straightOn(Dragon mover) {
            return Stream.concat(Stream.of(mover.facing()), Direction.ALL.stream())
                    .<Action>map(Action::move)
                    .filter(move ->
                            Landing.boardAfter(game.board(), mover.id(), move).isAlive(mover.id()))
                    .findFirst()
                    .orElse(Action.SUICIDE);
        }

        private boolean strikes(Dragon dragon) {
            if (dragon.team() == record.life(hero).team()) {
                return false;
            }
            if (dragon.length() > LONGEST) {
                throw new TooBig();
            }
            return BruteForce.victims(game.board(), dragon.id()).contains(hero);
        }

        private void spend() {
            if (nodesLeft-- < 0) {
                throw new TooBig();
            }
        }
    }
}
