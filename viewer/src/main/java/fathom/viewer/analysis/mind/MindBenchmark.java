package fathom.viewer.analysis.mind;

import fathom.engine.api.Team;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** Times what browsing a game asks of an explainer, with the bots that the file's teams get by default. */
public final class MindBenchmark {
    private static final int AGE = 400;
    private static final int FIRST_ANSWERS = 9;
    private static final int STEPS = 40;
    private static final int BROWSED = 100;
    /** About the pace of a held key. */
    private static final long PAUSE_NANOS = 33_000_000;

    private final Timeline timeline;
    private final Map<String, Object> figures = new LinkedHashMap<>();

    private MindBenchmark(Timeline timeline) {
        this.timeline = timeline;
    }

    /** Medians and worst cases in milliseconds, and the heap. Empty for a game with no turns. */
    public static Map<String, Object> run(Timeline timeline) {
        MindBenchmark benchmark = new MindBenchmark(timeline);
        List<Integer> turns = benchmark.oldestTurns();
        if (!turns.isEmpty()) {
            benchmark.browse(turns);
            benchmark.firstAnswers(turns);
            benchmark.steps(turns.get(0));
            benchmark.strips();
        }
        return benchmark.figures;
    }

    /** A turn of each dragon, at an age of 400 or as near as it comes, oldest first. */
    private List<Integer> oldestTurns() {
        List<Integer> turns = new ArrayList<>();
        for (Life life : timeline.lives()) {
            int last = timeline.lastTurn(life.id(), timeline.end());
            if (Explainer.canExplain(timeline, last)) {
                turns.add(shifted(last, Math.min(0, AGE - History.age(timeline, last))));
            }
        }
        turns.sort(Comparator.comparingInt(turn -> -History.age(timeline, turn)));
        return turns.subList(0, Math.min(BROWSED, turns.size()));
    }

    // This comes first, and so warms the JVM as a running window is.
    private void browse(List<Integer> turns) {
        try (Explainer a = open(Team.A);
                Explainer b = open(Team.B)) {
            for (int turn : turns) {
                Explainer explainer = team(turn) == Team.A ? a : b;
                explainer.worldModel(timeline, explainer.explain(timeline, turn));
                explainer.verify(timeline, turn);
            }
            System.gc();
            Runtime runtime = Runtime.getRuntime();
            figures.put("browsed_heap_mb", (runtime.totalMemory() - runtime.freeMemory()) >> 20);
        }
    }

    private void firstAnswers(List<Integer> turns) {
        List<Double> times = new ArrayList<>();
        for (int turn : turns.subList(0, Math.min(FIRST_ANSWERS, turns.size()))) {
            try (Explainer explainer = open(team(turn))) {
                times.add(millis(() -> explainer.explain(timeline, turn)));
            }
        }
        figures.put("first_answer_age", History.age(timeline, turns.get(times.size() - 1)));
        report("first_answer", times);
    }

    private void steps(int turn) {
        for (int direction : new int[] {1, -1}) {
            List<Double> times = new ArrayList<>();
            try (Explainer explainer = open(team(turn))) {
                explainer.worldModel(timeline, explainer.explain(timeline, turn));
                for (int i = 1; i <= STEPS && Explainer.canExplain(timeline, shifted(turn, direction * i)); i++) {
                    int next = shifted(turn, direction * i);
                    LockSupport.parkNanos(PAUSE_NANOS);
                    times.add(millis(() -> explainer.worldModel(timeline, explainer.explain(timeline, next))));
                }
            }
            report(direction > 0 ? "next_turn" : "previous_turn", times);
        }
    }

    private void strips() {
        figures.put(
                "tier_strips_ms",
                millis(() -> Team.BOTH.parallelStream().forEach(team -> {
                    try (Explainer explainer = open(team)) {
                        explainer.scanTiers(timeline, strip -> {});
                    }
                })));
    }

    private void report(String name, List<Double> times) {
        if (!times.isEmpty()) {
            Collections.sort(times);
            figures.put(name + "_ms", times.get(times.size() / 2));
            figures.put(name + "_worst_ms", times.get(times.size() - 1));
        }
    }

    private int shifted(int turn, int rounds) {
        return timeline.turnOf(timeline.roundOf(timeline.turnStart(turn)) + rounds, timeline.turnDragon(turn));
    }

    private Team team(int turn) {
        return timeline.life(timeline.turnDragon(turn)).team();
    }

    private Explainer open(Team team) {
        return Explainer.open(team, Explainer.defaultBot(timeline, team));
    }

    private static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return Math.round((System.nanoTime() - start) / 1e5) / 10.0;
    }
}
