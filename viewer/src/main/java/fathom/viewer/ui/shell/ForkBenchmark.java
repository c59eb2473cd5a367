package fathom.viewer.ui.shell;

import static fathom.viewer.ui.shell.ViewBenchmark.median;
import static fathom.viewer.ui.shell.ViewBenchmark.millisSince;
import static fathom.viewer.ui.shell.ViewBenchmark.rounded;

import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.StepUnit;
import fathom.viewer.analysis.fork.Fork;
import fathom.viewer.ui.game.Shortcut;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.locks.LockSupport;

/** Times a fork in the real window, and then steps of the live game that it is. */
final class ForkBenchmark {
    private static final int ROUND = 400;
    private static final int STEPS = 20;
    private static final String BOT = "builtin:fast";

    private final Desktop desktop;
    private final GamePage parent;

    ForkBenchmark(Desktop desktop, GamePage parent) {
        this.desktop = desktop;
        this.parent = parent;
    }

    void run(Map<String, Object> figures) {
        Timeline timeline = Desktop.ask(parent.screen().game()::timeline);
        if (timeline.isUnderOldRules() || !timeline.timetable().isKnown() || timeline.turns() == 0) {
            return;
        }
        int round = Math.max(0, Math.min(ROUND, timeline.rounds() - 2 * STEPS));
        int turn = timeline.turnsBefore(timeline.roundStart(round));
        long start = System.nanoTime();
        GamePage fork = forked(new Fork(timeline, turn, List.of(), BOT, BOT));
        GameScreen screen = fork.screen();
        Desktop.await(screen.panesDrawn());
        awaitFrameWhen(() -> screen.game().hand() != null);
        Desktop.run(() -> {
            screen.press(Shortcut.TAKE_OVER);
            screen.playback().runTo(round);
        });
        awaitFrameWhen(() -> screen.game().moment() == screen.game().timeline().end());
        figures.put("fork_round", round);
        figures.put("fork_ms", rounded(millisSince(start)));
        Desktop.run(() -> screen.showTab("moves"));
        desktop.awaitThoughts(screen);
        awaitFrameWhen(() -> !screen.strips().isWorking());
        figures.put("live_turn_ms", rounded(steps(screen, StepUnit.TURN)));
        figures.put("live_dragon_turn_ms", rounded(steps(screen, StepUnit.DRAGON)));
    }

    private GamePage forked(Fork fork) {
        int pages = Desktop.ask(() -> {
            parent.family().open(fork, true);
            return desktop.window().pages().size();
        });
        awaitFrameWhen(() -> parent.family().progress() < 0);
        List<Page> open = Desktop.ask(desktop.window()::pages);
        if (open.size() == pages) {
            throw new InputException("the game could not be forked; 'fathom verify' says why");
        }
        return (GamePage) open.get(pages);
    }

    /** Each time runs from the key to the frame that shows the new turn with its overlays. */
    private double steps(GameScreen screen, StepUnit unit) {
        double[] times = new double[STEPS];
        AnswerClock clock = new AnswerClock(desktop, screen);
        for (int i = 0; i < STEPS; i++) {
            times[i] = clock.time(arrived -> screen.playback().step(unit, 1, arrived));
        }
        return median(times);
    }

    private void awaitFrameWhen(Callable<Boolean> condition) {
        while (!Desktop.ask(condition)) {
            LockSupport.parkNanos(2_000_000);
        }
        desktop.awaitFrame();
    }
}
