package fathom.viewer.analysis.condition;

import fathom.engine.api.Team;
import fathom.engine.api.trace.Value;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Unknowns;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.analysis.mind.Label;
import fathom.viewer.analysis.mind.TierStrip;
import fathom.viewer.analysis.mind.Tracer;
import fathom.viewer.analysis.mind.Verdict;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What one scan's {@link Facts} are read from, and what it has learnt of the gaps in them. */
final class Sources implements AutoCloseable {
    private static final int MOST_NAMES_LISTED = 30;

    private final Expression expression;
    private final Minds minds;
    private final Map<Team, Tracer> tracers = new EnumMap<>(Team.class);
    private final Map<Team, TierStrip> tiers = new EnumMap<>(Team.class);
    private final Set<Variable> missed = EnumSet.noneOf(Variable.class);
    private final Set<Variable> found = EnumSet.noneOf(Variable.class);
    private final Set<String> tracedNames = new TreeSet<>();
    private final Position position;
    private Timeline timeline;
    private boolean whole;
    private boolean waiting;
    // CEL would turn this into a value, and || could then swallow it.
    private @Nullable RuntimeException fault;

    Sources(Expression expression, Minds minds, Timeline timeline) {
        this.expression = expression;
        this.minds = minds;
        this.timeline = timeline;
        position = timeline.at(0);
    }

    /** @param last whether the game will grow no more */
    void take(Timeline longer, boolean last) {
        timeline = longer;
        whole = last || longer.result().terminated();
        waiting = false;
    }

    Timeline timeline() {
        return timeline;
    }

    Board boardBefore(int turn) {
        timeline.advance(position, timeline.turnStart(turn));
        return position.board();
    }

    Board boardAfter(int turn) {
        int end = timeline.turnEnd(turn);
        if (position.moment() > end) {
            return timeline.at(end).board();
        }
        timeline.advance(position, end);
        return position.board();
    }

    /** For what turns that are yet to be played could change. */
    <T> @Nullable T unlessMoreIsToCome(T value) {
        waiting |= !whole;
        return whole ? value : null;
    }

    boolean isWaiting() {
        return waiting;
    }

    @Nullable
    Object noting(Variable variable, Facts facts) {
        try {
            Object value = fault == null ? facts.value(variable) : null;
            if (!waiting && fault == null) {
                (value == null ? missed : found).add(variable);
            }
            return value;
        } catch (RuntimeException e) {
            fault = e;
            return null;
        }
    }

    void throwAnyFault() {
        RuntimeException held = fault;
        fault = null;
        if (held != null) {
            throw held;
        }
    }

    @Nullable
    Long tier(int queen, int round) {
        Team team = timeline.life(queen).team();
        TierStrip strip = tiers.get(team);
        if (strip == null || strip.cells().size() <= round) {
            Explainer explainer = minds.of(team);
            if (explainer == null) {
                return null;
            }
            strip = explainer.scanTiers(timeline, soFar -> {});
            tiers.put(team, strip);
        }
        OptionalInt tier = strip.cells().get(round).tier();
        return tier.isPresent() ? (long) tier.getAsInt() : null;
    }

    @Nullable
    Long beliefs(int turn, Verdict verdict) {
        Tracer.Traced traced = traced(turn);
        return traced == null ? null : Long.valueOf(traced.beliefs().getOrDefault(verdict, 0));
    }

    @Nullable
    Map<String, Object> values(int turn) {
        Tracer.Traced traced = traced(turn);
        if (traced == null) {
            return null;
        }
        Map<String, Object> values = new LinkedHashMap<>();
        traced.values()
                .forEach((name, value) ->
                        values.put(name, value instanceof Value.Numeric number ? number.number() : Items.text(value)));
        tracedNames.addAll(values.keySet());
        return values;
    }

    /** What the reader of the results should know, a sentence each. */
    List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (Variable variable : missed) {
            if (!found.contains(variable)) {
                notes.add(variable.path() + " had no value on any turn that asked for it");
            } else if (variable == Variable.THREATENED) {
                notes.add("threatened had no value on some turns, where the search for strikes reached its bound");
            }
        }
        for (String name : expression.compiled().traced()) {
            if (found.contains(Variable.TRACE) && !tracedNames.contains(name)) {
                String others = tracedNames.stream().limit(MOST_NAMES_LISTED).collect(Collectors.joining(", "));
                notes.add("no turn traced '" + name + "'" + (others.isEmpty() ? "" : "; the values are " + others));
            }
        }
        for (Team team : Team.BOTH) {
            Tracer tracer = tracers.get(team);
            TierStrip strip = tiers.get(team);
            if ((tracer != null && tracer.hasDiffered())
                    || (strip != null && strip.cells().stream().anyMatch(cell -> cell.label() == Label.ADVICE))) {
                notes.add("team " + team + "'s traces are advice, from a bot that does not repeat its record");
            }
        }
        if (!tracers.isEmpty() || !tiers.isEmpty()) {
            Unknowns.of(timeline).forEach(unknown -> notes.add("the bot's input may not be exact: " + unknown));
        }
        return notes;
    }

    @Override
    public void close() {
        tracers.values().forEach(Tracer::close);
    }

    private Tracer.@Nullable Traced traced(int turn) {
        Team team = timeline.life(timeline.turnDragon(turn)).team();
        if (!tracers.containsKey(team)) {
            Explainer explainer = minds.of(team);
            if (explainer == null) {
                return null;
            }
            tracers.put(team, explainer.tracer(expression.variables().stream().anyMatch(Variable::isBelief)));
        }
        return tracers.get(team).trace(timeline, turn);
    }
}
