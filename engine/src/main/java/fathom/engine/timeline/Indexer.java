package fathom.engine.timeline;

import fathom.engine.api.Action;
import fathom.engine.api.Team;
import fathom.engine.io.InputException;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.Timetable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Walks a growing list of events once, and builds a timeline's indexes and keyframes on the way. */
final class Indexer {
    private static final int MOST_ROUNDS = 10_000;
    private static final int LEAST_KEYFRAME_GAP = 4096;

    private final Position edge;
    private final Marks rounds = new Marks();
    private final Marks turns = new Marks();
    private final List<Position> keyframes = new ArrayList<>();
    private final List<RoundSummary> summaries = new ArrayList<>();
    private final List<Life> lives = new ArrayList<>();
    private final long[] roundPoints = {-1, -1};
    private int lastAction;
    private int stepsTaken;

    /** What a timeline looks things up in. */
    record Index(Marks rounds, Marks turns, List<Position> keyframes, List<RoundSummary> summaries, List<Life> lives) {}

    Indexer(Header header, Timetable timetable, int assumedProtocol) {
        edge = new Position(new Board(header.map(), timetable), assumedProtocol);
        keyframes.add(edge.copy());
        for (Dragon dragon : edge.board().dragons()) {
            lives.add(Life.born(dragon.id(), dragon.team(), Board.NOBODY, Timeline.NONE));
        }
    }

    /** Indexes the events that are new since the last call. */
    Timeline timeline(Replay replay, Annex annex) {
        Events events = replay.events();
        while (edge.moment() < events.size()) {
            index(events, edge.moment());
        }
        List<RoundSummary> soFar = new ArrayList<>(summaries);
        if (rounds.size() > 0) {
            soFar.add(summary());
        }
        Index index = new Index(
                rounds.snapshot(), turns.snapshot(), List.copyOf(keyframes), List.copyOf(soFar), List.copyOf(lives));
        return new Timeline(replay, index, annex, isUnderOldRules(replay));
    }

    private void index(Events events, int event) {
        EventKind kind = events.kind(event);
        if (kind == EventKind.ROUND_START) {
            closeRound(event);
        } else if (kind == EventKind.DRAGON_DEATH && edge.board().isAlive(events.dragon(event))) {
            recordDeath(events, event);
        }
        edge.advance(events);
        switch (kind) {
            case TURN_START -> turns.add(event);
            case DRAGON_ACTION -> {
                int team = lives.get(events.dragon(event)).team().ordinal();
                roundPoints[team] =
                        Math.max(roundPoints[team], events.metering(event).points());
                lastAction = event;
                stepsTaken = 0;
            }
            case DRAGON_UPDATE -> stepsTaken++;
            case DRAGON_SPLIT -> {
                int parent = events.dragon(event);
                lives.add(Life.born(lives.size(), lives.get(parent).team(), parent, event));
            }
            default -> {}
        }
    }

    private void closeRound(int event) {
        if (rounds.size() == MOST_ROUNDS) {
            throw new InputException("the replay has more than " + MOST_ROUNDS + " rounds");
        }
        if (rounds.size() > 0) {
            summaries.add(summary());
        }
        Arrays.fill(roundPoints, -1);
        rounds.add(event);
        // The gap grows with the size of a keyframe, so that together they stay a fraction of the events.
        int gap = Math.max(LEAST_KEYFRAME_GAP, 3 * (edge.board().map().torus().tiles() + lives.size()));
        if (event - keyframes.get(keyframes.size() - 1).moment() >= gap) {
            keyframes.add(edge.copy());
        }
    }

    private RoundSummary summary() {
        Board board = edge.board();
        return new RoundSummary(
                board.standing(Team.A), board.standing(Team.B), edge.tally().copy(), roundPoints[0], roundPoints[1]);
    }

    private void recordDeath(Events events, int event) {
        Dragon dragon = edge.board().dragon(events.dragon(event));
        Life life = lives.get(dragon.id());
        lives.set(dragon.id(), life.ended(event, dragon.length(), dragon.head(), killer(events, event, dragon)));
    }

    private int killer(Events events, int death, Dragon dragon) {
        DeathReason reason = events.deathReason(death);
        if (reason == DeathReason.HIT_HEAD_TO_HEAD && dragon.id() != edge.mover()) {
            return edge.mover();
        }
        if (reason == DeathReason.HIT_HEAD_TO_HEAD) {
            // The victim died first, and only its pearls lie between the two deaths.
            int earlier = death - 1;
            while (earlier > 0 && events.kind(earlier) == EventKind.TILE_CHANGE) {
                earlier--;
            }
            return events.kind(earlier) == EventKind.DRAGON_DEATH ? events.dragon(earlier) : Board.NOBODY;
        }
        if (reason == DeathReason.HIT_OTHER_BODY
                && events.kind(lastAction) == EventKind.DRAGON_ACTION
                && events.action(lastAction) instanceof Action.Move move
                && stepsTaken < move.steps()) {
            int target = edge.board().map().terrain().next(dragon.head(), move.step(stepsTaken));
            return target == Terrain.BLOCKED ? Board.NOBODY : edge.board().occupant(target);
        }
        return Board.NOBODY;
    }

    // The format's version does not say which rules were played, so the game itself has to.
    private boolean isUnderOldRules(Replay replay) {
        GameResult result = replay.result();
        boolean noQueensStored =
                result.terminated() && result.a().queenLength() + result.b().queenLength() == 0;
        boolean queenLives = edge.board().isAlive(0) || edge.board().isAlive(1);
        return replay.header().seed().isEmpty() || edge.hasSeenOldSprintCosts() || (noQueensStored && queenLives);
    }
}
