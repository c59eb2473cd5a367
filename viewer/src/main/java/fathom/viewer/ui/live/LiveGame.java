package fathom.viewer.ui.live;

import fathom.engine.host.Match;
import fathom.engine.host.Player;
import fathom.engine.host.Players;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Game;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.StepUnit;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.LiveEdge;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A match on a thread of its own, which hands the window ever longer timelines. The window's thread calls it. */
public final class LiveGame implements LiveEdge, AutoCloseable {
    private static final long PUBLISH_GAP_NANOS = 250_000_000;

    private final Match match;
    private final boolean waits;
    private final Workers workers;
    private final ExecutorService engine = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "fathom-game");
        thread.setDaemon(true);
        return thread;
    });
    private Timeline timeline;
    private Consumer<Timeline> onLonger = longer -> {};
    private Consumer<Throwable> onFailure = failure -> {};
    private boolean busy;
    private boolean closed;
    private volatile boolean halted;

    public LiveGame(Match match, boolean waits, Workers workers) {
        this.match = match;
        this.waits = waits;
        this.workers = workers;
        timeline = match.timeline();
    }

    /** Loads the map and the bots, which can be slow and can fail. Nothing is played yet. */
    public static LiveGame open(GameSpec spec, Workers workers, Consumer<String> warnings) {
        GameMap map = Maps.load(spec.map(), warnings);
        Player a = Players.open(spec.botA());
        try {
            Match match = new Match(map, spec.seed(), a, Players.open(spec.botB()), DebugSwitches.ALL);
            return new LiveGame(match, spec.waits(), workers);
        } catch (RuntimeException e) {
            a.close();
            throw e;
        }
    }

    public Timeline timeline() {
        return timeline;
    }

    /** To be called before anything is played, whether by {@link #start} or by a step. */
    public void listen(Consumer<Timeline> longer, Consumer<Throwable> failed) {
        onLonger = longer;
        onFailure = failed;
    }

    /** Plays the game out, unless it waits for steps. */
    public void start() {
        if (!waits && !closed) {
            run(this::playOut);
        }
    }

    @Override
    public boolean isOpen() {
        return !closed && !timeline.result().terminated();
    }

    @Override
    public boolean waits() {
        return waits && isOpen();
    }

    @Override
    public void request(StepUnit unit, int dragon, Runnable then) {
        if (!waits() || busy) {
            return;
        }
        busy = true;
        run(() -> {
            Game game = match.game();
            boolean more = match.playTurn();
            while (more && !isDone(game, unit, dragon)) {
                more = match.playTurn();
            }
            if (more && game.isLastTurnPlayed()) {
                match.playTurn();
            }
            publish(() -> {
                busy = false;
                then.run();
            });
        });
    }

    @Override
    public void runUntil(Predicate<Timeline> stop, Runnable then) {
        if (!waits() || busy) {
            return;
        }
        busy = true;
        halted = false;
        run(() -> {
            long published = System.nanoTime();
            while (match.playTurn() && !stop.test(match.timeline()) && !halted) {
                if (System.nanoTime() - published >= PUBLISH_GAP_NANOS) {
                    publish(() -> {});
                    published = System.nanoTime();
                }
            }
            publish(() -> {
                busy = false;
                then.run();
            });
        });
    }

    @Override
    public void halt() {
        halted = true;
    }

    @Override
    public void close() {
        closed = true;
        engine.shutdown();
        match.close();
    }

    private static boolean isDone(Game game, StepUnit unit, int dragon) {
        return switch (unit) {
            case TURN, EVENT -> true;
            case ROUND -> game.isRoundOver();
            case DRAGON -> game.mover() == dragon || !game.board().isAlive(dragon);
        };
    }

    private void playOut() {
        long published = System.nanoTime() - PUBLISH_GAP_NANOS;
        while (match.playTurn()) {
            if (match.game().isRoundOver() && System.nanoTime() - published >= PUBLISH_GAP_NANOS) {
                publish(() -> {});
                published = System.nanoTime();
            }
        }
        publish(() -> {});
    }

    private void publish(Runnable then) {
        Timeline longer = match.timeline();
        workers.window().execute(() -> {
            if (!closed) {
                timeline = longer;
                if (!isOpen()) {
                    close();
                }
                onLonger.accept(longer);
                then.run();
            }
        });
    }

    private void run(Runnable work) {
        engine.execute(() -> {
            try {
                work.run();
            } catch (RuntimeException | OutOfMemoryError e) {
                workers.window().execute(() -> {
                    // Closing a game pulls its bots from under it, which is nothing to report.
                    if (!closed) {
                        close();
                        onLonger.accept(timeline);
                        onFailure.accept(e);
                    }
                });
            }
        });
    }
}
