package fathom.engine.arena;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Team;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.Standing;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Notice;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.RoundSummary;
import fathom.engine.timeline.Tally;
import fathom.engine.timeline.Timeline;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Measures each {@link Indicator} of a finished game. A round that it did not reach counts as its last. */
final class Indicators {
    private static final int EARLY = 50;
    private static final int OPENING = 100;

    private final Timeline timeline;
    private final Terrain terrain;
    private final int[] noExitTurns = new int[2];
    private final int[] nearerSpawns = new int[2];
    private final int[] distances;
    // By tile, a bit for each team that has a head as near as any.
    private final byte[] nearest;
    private final int[] queue;

    Indicators(Timeline timeline) {
        this.timeline = timeline;
        terrain = timeline.map().terrain();
        distances = new int[terrain.torus().tiles()];
        nearest = new byte[distances.length];
        queue = new int[distances.length + timeline.lives().size()];
        Position position = timeline.at(0);
        for (int round = 0; round < timeline.rounds(); round++) {
            countSpawns(position, round);
            countNoExit(position, timeline.turnOf(round, 0));
            countNoExit(position, timeline.turnOf(round, 1));
        }
    }

    /** By {@link Indicator#key}. */
    Map<String, Double> of(Team team) {
        Map<Indicator, Number> values = new EnumMap<>(Indicator.class);
        values.put(Indicator.UNITS_AT_50, units(EARLY, team));
        values.put(Indicator.UNIT_LEAD_AT_50, units(EARLY, team) - units(EARLY, team.other()));
        values.put(Indicator.UNITS_AT_100, units(OPENING, team));
        values.put(Indicator.UNIT_LEAD_AT_100, units(OPENING, team) - units(OPENING, team.other()));
        values.put(Indicator.PEARLS_BY_100, before(OPENING).tally().of(team, Tally.Count.PEARLS));
        double spawns = nearerSpawns[0] + nearerSpawns[1];
        values.put(
                Indicator.SPAWN_SHARE,
                spawns == 0 ? 0.5 : Math.round(1e4 * nearerSpawns[team.ordinal()] / spawns) / 1e4);
        Standing standing = timeline.result().standing(team);
        values.put(Indicator.ELIMINATED, standing.dragonCount() == 0 ? 1 : 0);
        values.put(Indicator.QUEEN_ALIVE, standing.queenLength() > 0 ? 1 : 0);
        values.put(Indicator.QUEEN_DEAD_BY_100, before(OPENING).standing(team).queenLength() == 0 ? 1 : 0);
        values.put(Indicator.QUEEN_NO_EXIT, noExitTurns[team.ordinal()]);
        values.put(Indicator.QUEEN_LENGTH, standing.queenLength());
        values.put(Indicator.LONGEST, standing.longestDragon());
        for (Life life : timeline.lives()) {
            if (life.team() == team && life.dies()) {
                values.merge(cause(life), 1, (sum, one) -> sum.intValue() + 1);
            }
        }
        Map<String, Double> byKey = new LinkedHashMap<>();
        for (Indicator indicator : Indicator.values()) {
            byKey.put(indicator.key(), values.getOrDefault(indicator, 0).doubleValue());
        }
        return byKey;
    }

    private Indicator cause(Life life) {
        DeathReason reason = timeline.events().deathReason(life.death());
        return switch (reason) {
            case HIT_WALL -> Indicator.HIT_WALL;
            case HIT_SELF -> Indicator.HIT_SELF;
            case HIT_OTHER_BODY -> Indicator.HIT_OTHER_BODY;
            case HIT_HEAD_TO_HEAD -> Indicator.HIT_HEAD_TO_HEAD;
            case NO_VALID_ACTION -> {
                Action action = timeline.action(timeline.lastTurn(life.id(), life.death()));
                boolean failed = timeline.notices().stream()
                        .anyMatch(notice -> notice.dragon() == life.id() && notice.kind() == Notice.Kind.FAILED);
                yield failed
                        ? Indicator.FAILURES
                        : action.equals(Action.SUICIDE) ? Indicator.SUICIDES : Indicator.INVALID_ACTIONS;
            }
        };
    }

    private int units(int round, Team team) {
        return before(round).standing(team).dragonCount();
    }

    private RoundSummary before(int round) {
        return timeline.summary(Math.min(round, timeline.rounds()) - 1);
    }

    private void countNoExit(Position position, int queensTurn) {
        if (queensTurn == Timeline.NONE) {
            return;
        }
        timeline.advance(position, timeline.turnStart(queensTurn));
        Board board = position.board();
        Dragon queen = board.dragon(timeline.turnDragon(queensTurn));
        boolean exit = Direction.ALL.stream()
                .mapToInt(way -> terrain.next(queen.head(), way))
                .anyMatch(tile -> tile != Terrain.BLOCKED && !board.isOccupied(tile));
        noExitTurns[queen.team().ordinal()] += exit ? 0 : 1;
    }

    private void countSpawns(Position position, int round) {
        Events events = timeline.events();
        boolean flooded = false;
        for (int event = timeline.roundStart(round);
                event < timeline.roundEnd(round) && events.kind(event) != EventKind.TURN_START;
                event++) {
            if (events.kind(event) == EventKind.TILE_CHANGE) {
                if (!flooded) {
                    timeline.advance(position, event);
                    floodFromHeads(position.board());
                    flooded = true;
                }
                int teams = nearest[events.tile(event)];
                if (teams == 1 || teams == 2) {
                    nearerSpawns[teams - 1]++;
                }
            }
        }
    }

    // Round kelp and through portals, but over dragons, which will have moved.
    private void floodFromHeads(Board board) {
        Arrays.fill(nearest, (byte) 0);
        int queued = 0;
        for (Dragon dragon : board.dragons()) {
            nearest[dragon.head()] |= (byte) (1 << dragon.team().ordinal());
            distances[dragon.head()] = 0;
            queue[queued++] = dragon.head();
        }
        for (int done = 0; done < queued; done++) {
            int tile = queue[done];
            for (int way = 0; way < 4; way++) {
                int next = terrain.next(tile, Direction.of(way));
                if (next != Terrain.BLOCKED && nearest[next] == 0) {
                    distances[next] = distances[tile] + 1;
                    queue[queued++] = next;
                }
                if (next != Terrain.BLOCKED && distances[next] == distances[tile] + 1) {
                    nearest[next] |= nearest[tile];
                }
            }
        }
    }
}
