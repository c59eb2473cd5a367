package fathom.viewer.ui.live;

import fathom.engine.api.Action;
import fathom.engine.api.Team;
import fathom.engine.host.Match;
import fathom.engine.host.Player;
import fathom.engine.host.Players;
import fathom.engine.host.Program;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Game;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.StepUnit;
import fathom.viewer.analysis.fork.Director;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.LiveEdge;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A match on a thread of its own, which hands the window ever longer timelines. The window's thread calls it. */
public final class LiveGame implements LiveEdge, AutoCloseable {
    private static final long PUBLISH_GAP_NANOS = 250_000_000;

    private final Director director;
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
    private Runnable onBusy = () -> {};
    private boolean busy;
    private boolean closed;
    private volatile boolean halted;

    public LiveGame(Director director, boolean waits, Workers workers) {
        this.director = director;
        match = director.match();
        this.waits = waits;
        this.workers = workers;
        timeline = match.timeline();
    }

    /** Loads the map and the bots, which can be slow and can fail. Nothing is played yet. */
    public static LiveGame open(GameSpec spec, Workers workers, Consumer<String> warnings) {
        GameMap map = Maps.load(spec.map(), warnings);
        // Both are found first, since opening one changes which build was the last to play.
        Program second = Players.find(spec.botB());
        Player a = Players.open(spec.botA());
        try {
            Match match = new Match(map, spec.seed(), a, second.open(), DebugSwitches.ALL);
            return new LiveGame(new Director(match), spec.waits(), workers);
        } catch (RuntimeException e) {
            a.close();
            throw e;
        }
    }

    public Timeline timeline() {
        return timeline;
    }

    /** The bot that plays a team, as the user named it. */
    public String bot(Team team) {
        return match.player(team).name();
    }

    /** To be called before anything is played, whether by {@link #start} or by a step. */
    public void listen(Consumer<Timeline> longer, Consumer<Throwable> failed) {
        onLonger = longer;
        onFailure = failed;
    }

    /** Is told each time that a waiting engine is set going. */
    public void onBusy(Runnable action) {
        onBusy = action;
    }

    /** Plays the game out, unless it waits for steps. */
    public void start() {
        if (!waits && !closed) {
            run(() -> {
                playWhile(() -> true);
                publish(() -> {}, () -> {});
            });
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
    public boolean isBusy() {
        return busy;
    }

    @Override
    public void request(StepUnit unit, int dragon, Runnable then) {
        step(() -> advance(unit, dragon), then);
    }

    @Override
    public void play(Action action, Runnable then) {
        step(() -> director.play(action), then);
    }

    @Override
    public void runUntil(Predicate<Timeline> stop, Runnable then) {
        step(() -> playWhile(() -> !stop.test(match.timeline()) && !halted), then);
    }

    @Override
    public void halt() {
        halted = true;
    }

    @Override
    public void close() {
        closed = true;
        busy = false;
        engine.shutdown();
        director.close();
    }

    private void step(Runnable playing, Runnable then) {
        if (!waits() || busy) {
            return;
        }
        busy = true;
        halted = false;
        onBusy.run();
        run(() -> {
            playing.run();
            if (match.held() == null && match.game().isLastTurnPlayed()) {
                match.playTurn();
            }
            publish(() -> busy = false, then);
        });
    }

    // Stepping by turn ends with a decision made and its move not yet played, so that it can be looked into or changed.
    private void advance(StepUnit unit, int dragon) {
        Game game = match.game();
        if (unit == StepUnit.ROUND) {
            playWhile(() -> !game.isRoundOver());
            return;
        }
        if (match.held() != null) {
            director.playTurn();
        }
        boolean any = unit != StepUnit.DRAGON;
        while ((any || game.board().isAlive(dragon)) && match.decide() && !any && game.mover() != dragon) {
            director.playTurn();
        }
    }

    private void playWhile(BooleanSupplier more) {
        long published = System.nanoTime() - (waits ? 0 : PUBLISH_GAP_NANOS);
        while (director.playTurn() && more.getAsBoolean()) {
            if (match.game().isRoundOver() && System.nanoTime() - published >= PUBLISH_GAP_NANOS) {
                publish(() -> {}, () -> {});
                published = System.nanoTime();
            }
        }
    }

    private void publish(Runnable first, Runnable then) {
        Timeline longer = match.timeline();
        workers.window().execute(() -> {
            if (!closed) {
                timeline = longer;
                first.run();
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
