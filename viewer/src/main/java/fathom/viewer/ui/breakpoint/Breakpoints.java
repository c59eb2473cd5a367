package fathom.viewer.ui.breakpoint;

import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.condition.Readings;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.LiveEdge;
import fathom.viewer.ui.game.Marker;
import fathom.viewer.ui.mind.MindModel;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A game's breakpoints, and the runs from one hit to the next. A run stops at a hit only when every breakpoint has
 * been read up to it, so a live game and its file stop at the same turns in the same order.
 */
public final class Breakpoints {
    private static final String STRIP = "Breakpoints";
    private static final int MOST_MARKS = 1000;

    private enum Engine {
        IDLE,
        PLAYING,
        STOPPED
    }

    /** @param from a forward run stops at this turn or a later one, and a backward run at an earlier one */
    private record Run(int number, boolean forwards, int from) {}

    private final Bench bench;
    private final GameModel game;
    private final Probes probes;
    private @Nullable Run run;
    private Engine engine = Engine.IDLE;
    private int runs;
    private boolean moving;
    private List<Integer> hits = List.of();

    public Breakpoints(Bench bench, MindModel mind) {
        this.bench = bench;
        game = bench.game();
        probes = new Probes(bench, mind, "breakpoints", text -> Readings.hits(text, mind.minds()));
        probes.edited().listen(this::stop);
        probes.changed().listen(this::update);
        game.timelineProperty().addListener((property, before, now) -> follow());
        game.positionProperty().addListener((property, before, now) -> {
            if (!moving) {
                stop();
            }
        });
        bench.playback().stateProperty().addListener((property, before, now) -> stop());
    }

    public Probes probes() {
        return probes;
    }

    /** The turns that any of them stops at, in order, as far as they have been found. */
    public List<Integer> hits() {
        return hits;
    }

    public boolean isRunning() {
        return run != null;
    }

    /** The conditions that hold on a turn. */
    public String reasons(int turn) {
        return probes.all().stream()
                .filter(probe -> probe.values().containsKey(turn))
                .map(Probe::text)
                .collect(Collectors.joining("; "));
    }

    /** Goes to the next hit, or the one before. A waiting engine plays on until there is one. */
    public void resume(boolean forwards) {
        if (run != null && run.forwards() == forwards) {
            return;
        }
        stop();
        bench.playback().pause();
        Timeline timeline = game.timeline();
        probes.all().forEach(Probe::resume);
        run = new Run(++runs, forwards, timeline.turnsBefore(game.moment() + (forwards ? 1 : 0)));
        probes.changed().fire();
    }

    /** Ends a run, and leaves the playhead where it is. */
    public void stop() {
        if (run != null) {
            run = null;
            if (engine == Engine.PLAYING) {
                bench.edge().halt();
            }
            engine = Engine.IDLE;
            probes.changed().fire();
        }
    }

    /** Stops with the turn's decision made and its move not yet shown. */
    public void show(int turn) {
        game.go(link(turn));
        game.settle();
    }

    public void close() {
        run = null;
        probes.switchOff();
    }

    private void update() {
        List<Integer> found = probes.all().stream()
                .flatMap(probe -> probe.values().headMap(game.timeline().turns(), false).keySet().stream())
                .sorted()
                .distinct()
                .toList();
        if (!found.equals(hits)) {
            hits = found;
            mark();
        }
        if (run != null && engine != Engine.PLAYING) {
            pursue(run);
        }
    }

    private void pursue(Run current) {
        List<Readings> all = probes.all().stream()
                .flatMap(probe -> probe.readings().stream())
                .toList();
        int hit = current.forwards() ? firstFrom(all, current.from()) : lastBefore(all, current.from());
        if (hit != Timeline.NONE && hit < game.timeline().turns()) {
            stop();
            show(hit);
        } else if (probes.all().stream().anyMatch(Probe::isHalted)) {
            stop();
        } else if (haveAllFailed(all)) {
            stop();
            bench.services().report().accept("No breakpoint can be worked out; mend them or switch them off");
        } else if (!probes.isWorking()) {
            pursueFurther(current, all);
        }
    }

    private void pursueFurther(Run current, List<Readings> all) {
        LiveEdge edge = bench.edge();
        boolean undecided = all.stream().anyMatch(readings -> readings.next() < current.from());
        if (!edge.isOpen() || (!current.forwards() && !undecided)) {
            stop();
            bench.playback().jumpTo(current.forwards() ? game.timeline().end() : 0);
            if (!all.isEmpty()) {
                bench.services()
                        .report()
                        .accept("No breakpoint holds " + (current.forwards() ? "after" : "before") + " that");
            }
        } else if (engine == Engine.STOPPED) {
            stop();
        } else if (edge.waits() && !edge.isBusy()) {
            engine = Engine.PLAYING;
            edge.runUntil(timeline -> isDecided(current, all, timeline), () -> {
                if (current.equals(run)) {
                    engine = Engine.STOPPED;
                }
                update();
            });
        }
    }

    /** On the engine's thread. */
    private static boolean isDecided(Run run, List<Readings> all, Timeline timeline) {
        try {
            all.forEach(readings -> readings.catchUp(timeline, false, () -> {}));
        } catch (CancellationException e) {
            return true;
        }
        return haveAllFailed(all)
                || (run.forwards() ? firstFrom(all, run.from()) != Timeline.NONE : readTo(all) >= run.from());
    }

    // Running on would play a live game to its end, past whatever was to be caught.
    private static boolean haveAllFailed(List<Readings> all) {
        return !all.isEmpty() && all.stream().allMatch(readings -> readings.failure() != null);
    }

    private static int firstFrom(List<Readings> all, int from) {
        int read = readTo(all);
        return all.stream()
                .map(readings -> readings.values().ceilingKey(from))
                .filter(turn -> turn != null && turn < read)
                .min(Comparator.naturalOrder())
                .orElse(Timeline.NONE);
    }

    private static int lastBefore(List<Readings> all, int from) {
        return readTo(all) < from
                ? Timeline.NONE
                : all.stream()
                        .map(readings -> readings.values().lowerKey(from))
                        .filter(Objects::nonNull)
                        .max(Comparator.naturalOrder())
                        .orElse(Timeline.NONE);
    }

    private static int readTo(List<Readings> all) {
        return all.stream().mapToInt(Readings::next).min().orElse(Integer.MAX_VALUE);
    }

    private void follow() {
        if (run != null && run.forwards() && engine == Engine.PLAYING) {
            moving = true;
            try {
                game.seek(game.timeline().edge());
            } finally {
                moving = false;
            }
        } else if (run != null) {
            update();
        }
    }

    private void mark() {
        Timeline timeline = game.timeline();
        Set<Integer> rounds = new HashSet<>();
        game.mark(
                STRIP,
                hits.stream()
                        .filter(turn ->
                                hits.size() <= MOST_MARKS || rounds.add(timeline.roundOf(timeline.turnStart(turn))))
                        .map(turn -> new Marker(link(turn), "#" + timeline.turnDragon(turn) + ": " + reasons(turn)))
                        .toList());
    }

    private Link link(int turn) {
        return Link.dragonAt(game.timeline().turnDragon(turn), game.timeline().turnStart(turn));
    }
}
