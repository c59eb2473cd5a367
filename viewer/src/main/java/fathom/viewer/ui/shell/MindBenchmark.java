package fathom.viewer.ui.shell;

import static fathom.viewer.ui.shell.ViewBenchmark.median;
import static fathom.viewer.ui.shell.ViewBenchmark.millisSince;
import static fathom.viewer.ui.shell.ViewBenchmark.rounded;

import fathom.engine.rules.Dragon;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.StepUnit;
import fathom.viewer.analysis.threat.ThreatBenchmark;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.Playback;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Times explanations in the real window, with the Moves tab open. A time ends when the board shows the answer. */
final class MindBenchmark {
    private static final int AGE = 400;
    private static final int FIRST_ANSWERS = 7;
    private static final int STEPS = 20;
    private static final int BROWSED = 100;
    private static final long PLAY_MILLIS = 4000;

    private final GameScreen screen;
    private final GameModel game;
    private final Timeline timeline;
    private final AnswerClock clock;

    MindBenchmark(Desktop desktop, GameScreen screen) {
        this.screen = screen;
        game = screen.game();
        timeline = game.timeline();
        clock = new AnswerClock(desktop, screen);
    }

    void run(Map<String, Object> figures) throws InterruptedException {
        int round = Math.min(AGE + STEPS, timeline.rounds() - 1) - STEPS;
        List<Integer> oldest = round < STEPS
                ? List.of()
                : timeline.at(timeline.roundEnd(round + STEPS)).board().dragons().stream()
                        .map(Dragon::id)
                        .filter(id -> timeline.turnOf(round - STEPS, id) != Timeline.NONE)
                        .sorted(Comparator.comparing(id -> id < 2))
                        .limit(FIRST_ANSWERS)
                        .toList();
        if (oldest.isEmpty()) {
            return;
        }
        double[] firsts = new double[oldest.size()];
        for (int i = 0; i < firsts.length; i++) {
            int id = oldest.get(i);
            firsts[i] = answered(() -> {
                game.go(Link.dragonAt(id, timeline.turnStart(timeline.turnOf(round, id))));
                screen.showTab("moves");
            });
        }
        figures.put("explain_round", round);
        figures.put("first_answer_ms", rounded(median(firsts)));
        figures.put("previous_turn_ms", rounded(steps(-1)));
        answered(() -> screen.playback().step(StepUnit.DRAGON, STEPS));
        figures.put("next_turn_ms", rounded(steps(1)));
        answered(() -> screen.playback().step(StepUnit.DRAGON, -2 * STEPS));
        figures.put("overlay_fps", rounded(play()));
        if (!timeline.isUnderOldRules()) {
            ThreatBenchmark strikes = new ThreatBenchmark();
            strikes.add(timeline);
            figures.put("strikes_ms", strikes.figures().getOrDefault("board_median_ms", 0));
            figures.put("strikes_max_ms", strikes.figures().getOrDefault("board_max_ms", 0));
        }
        browse();
        figures.put("browsed_heap_mb", ViewBenchmark.heapMegabytes());
    }

    private double steps(int way) {
        double[] times = new double[STEPS];
        for (int i = 0; i < STEPS; i++) {
            times[i] = answered(() -> screen.playback().step(StepUnit.DRAGON, way));
        }
        return median(times);
    }

    private double play() throws InterruptedException {
        long before = Desktop.ask(() -> {
            screen.playback().toggle(Playback.State.FORWARDS);
            return screen.board().framesPainted();
        });
        long start = System.nanoTime();
        Thread.sleep(PLAY_MILLIS);
        return Desktop.ask(() -> {
            screen.playback().pause();
            return (screen.board().framesPainted() - before) * 1000 / millisSince(start);
        });
    }

    private void browse() {
        for (Life life :
                timeline.lives().subList(0, Math.min(BROWSED, timeline.lives().size()))) {
            int turn = timeline.lastTurn(life.id(), timeline.end());
            if (turn != Timeline.NONE) {
                answered(() -> game.go(Link.dragonAt(life.id(), timeline.turnStart(turn))));
            }
        }
    }

    private double answered(Runnable action) {
        return clock.time(arrived -> {
            action.run();
            arrived.run();
        });
    }
}
