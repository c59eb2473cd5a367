package fathom.viewer.analysis.condition;

import com.google.common.collect.ImmutableList;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Torus;
import fathom.engine.rules.Board;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.mind.Verdict;
import fathom.viewer.analysis.postmortem.Cause;
import fathom.viewer.analysis.threat.Sentry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The variables of one turn. What the board shows as it begins is taken at once, and the rest when asked for. */
final class Facts {
    private final Sources sources;
    private final int turn;
    private final int round;
    private final int id;
    private final int length;
    private final int head;
    private final int units;
    private final Direction facing;
    private @Nullable Facts previous;
    private Sentry.@Nullable Alarm alarm;

    Facts(Sources sources, int turn, Board before, @Nullable Facts previous) {
        this.sources = sources;
        this.turn = turn;
        this.previous = previous;
        Dragon dragon = before.dragon(sources.timeline().turnDragon(turn));
        round = before.round();
        id = dragon.id();
        length = dragon.length();
        head = dragon.head();
        units = before.unitCount(dragon.team());
        facing = dragon.facing();
        if (previous != null) {
            previous.previous = null;
        }
    }

    int turn() {
        return turn;
    }

    /** Null on a dragon's first turn. */
    @Nullable
    Facts previous() {
        return previous;
    }

    /** Null if it is not known. */
    @Nullable
    Object read(Variable variable) {
        return sources.noting(variable, this);
    }

    @Nullable
    Object value(Variable variable) {
        Timeline timeline = sources.timeline();
        Torus torus = timeline.map().torus();
        return switch (variable) {
            case ROUND -> (long) round;
            case ID -> (long) id;
            case TEAM -> timeline.life(id).team().name();
            case QUEEN -> timeline.isQueen(id);
            case LENGTH -> (long) length;
            case X -> (long) torus.x(head);
            case Y -> (long) torus.y(head);
            case FACING -> facing.name();
            case AGE ->
                (long) round - Math.max(0, timeline.roundOf(timeline.life(id).birth()));
            case UNITS -> (long) units;
            case ACTION -> action().toString();
            case STEPS -> action() instanceof Action.Move move ? (long) move.steps() : 0L;
            case SPLIT -> !events(EventKind.DRAGON_SPLIT).isEmpty();
            case ATE ->
                events(EventKind.TILE_CHANGE).stream()
                        .filter(event -> !timeline.events().hasPearl(event))
                        .count();
            case PATH -> tiles(torus);
            case LANDING_X -> (long) torus.x(landing());
            case LANDING_Y -> (long) torus.y(landing());
            case THREATENED -> threatened();
            case DIED -> died();
            case CAUSE -> cause();
            case FAILED ->
                diesOnItsTurn()
                        && timeline.events().deathReason(timeline.life(id).death()) == DeathReason.NO_VALID_ACTION;
            case POINTS -> points();
            case LOG -> text(EventKind.DRAGON_LOG);
            case INDICATOR -> text(EventKind.DRAGON_INDICATOR);
            case TIER -> timeline.isQueen(id) ? sources.tier(id, round) : null;
            case RIGHT -> sources.beliefs(turn, Verdict.RIGHT);
            case STALE -> sources.beliefs(turn, Verdict.STALE);
            case WRONG -> sources.beliefs(turn, Verdict.WRONG);
            case TRACE -> sources.values(turn);
        };
    }

    private Action action() {
        return sources.timeline().action(turn);
    }

    private List<Integer> events(EventKind kind) {
        Timeline timeline = sources.timeline();
        List<Integer> found = new ArrayList<>();
        for (int event = timeline.turnStart(turn), end = timeline.turnEnd(turn); event < end; event++) {
            if (timeline.events().kind(event) == kind) {
                found.add(event);
            }
        }
        return found;
    }

    // In CEL's own kind of list, which it would otherwise copy this into.
    private List<List<Long>> tiles(Torus torus) {
        ImmutableList.Builder<List<Long>> tiles = ImmutableList.builder();
        for (int step : events(EventKind.DRAGON_UPDATE)) {
            int tile = sources.timeline().events().head(step);
            tiles.add(ImmutableList.of((long) torus.x(tile), (long) torus.y(tile)));
        }
        return tiles.build();
    }

    private int landing() {
        List<Integer> steps = events(EventKind.DRAGON_UPDATE);
        return steps.isEmpty() ? head : sources.timeline().events().head(steps.get(steps.size() - 1));
    }

    // The contest server removes an opponent's output along with its name.
    private boolean isMuted() {
        Timeline timeline = sources.timeline();
        return timeline.header().bot(timeline.life(id).team()).isEmpty();
    }

    private @Nullable String text(EventKind kind) {
        List<String> lines = new ArrayList<>();
        events(kind).forEach(event -> lines.add(sources.timeline().events().text(event)));
        return lines.isEmpty() && isMuted() ? null : String.join("\n", lines);
    }

    private @Nullable Long points() {
        Metering metering =
                sources.timeline().events().metering(sources.timeline().actionEvent(turn));
        return metering.metered() ? metering.points() : null;
    }

    private boolean diesOnItsTurn() {
        Life life = sources.timeline().life(id);
        return life.dies() && life.isDeadAt(sources.timeline().turnEnd(turn));
    }

    private @Nullable Boolean threatened() {
        if (alarm == null) {
            alarm = diesOnItsTurn() ? Sentry.Alarm.NONE : new Sentry(sources.boardAfter(turn), id).all();
        }
        return alarm == Sentry.Alarm.UNDECIDED ? null : alarm == Sentry.Alarm.STRIKE;
    }

    private @Nullable Boolean died() {
        Timeline timeline = sources.timeline();
        if (timeline.turnOf(round + 1, id) != Timeline.NONE) {
            return false;
        }
        return timeline.life(id).dies() ? Boolean.TRUE : sources.unlessMoreIsToCome(false);
    }

    private @Nullable String cause() {
        Boolean died = died();
        if (died == null || !died) {
            return died == null ? null : "";
        }
        Cause cause = Cause.of(sources.timeline(), id);
        String words = cause.kind().words();
        return cause.isFinal(sources.timeline()) ? words : sources.unlessMoreIsToCome(words);
    }
}
