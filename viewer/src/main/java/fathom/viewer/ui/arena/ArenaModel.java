package fathom.viewer.ui.arena;

import fathom.engine.arena.Arena;
import fathom.engine.arena.ArenaPlan;
import fathom.engine.arena.ArenaReport;
import fathom.engine.arena.GameRecord;
import fathom.engine.arena.Score;
import fathom.engine.arena.Sprt;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.ArenaText;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.ui.common.Services;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Runs an arena behind the window, and says how it stands. */
public final class ArenaModel {
    private static final long UPDATE_GAP_NANOS = 300_000_000;

    /** @param replay plays the game again, which is slow */
    public record Row(GameRecord game, String a, String b, String winner, Supplier<Timeline> replay) {}

    /** @param report what {@code fathom arena} would print */
    public record Progress(int total, String headline, String report, List<Row> rows) {
        static final Progress NONE = new Progress(0, "Choose the bots, and press Start", "", List.of());
    }

    private final Services services;
    private final ObjectProperty<Progress> progress = new SimpleObjectProperty<>(Progress.NONE);
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final AtomicBoolean stopping = new AtomicBoolean();
    private volatile @Nullable Arena arena;

    public ArenaModel(Services services) {
        this.services = services;
    }

    public ObservableValue<Progress> progressProperty() {
        return progress;
    }

    public ObservableValue<Boolean> runningProperty() {
        return running;
    }

    public void start(ArenaPlan plan) {
        running.set(true);
        stopping.set(false);
        services.workers().background().execute(() -> {
            try {
                play(plan);
            } catch (RuntimeException | OutOfMemoryError e) {
                services.fail(e);
            } finally {
                services.workers().window().execute(this::finish);
            }
        });
    }

    /** Keeps the games that have ended. */
    public void stop() {
        stopping.set(true);
        Arena playing = arena;
        if (playing != null) {
            services.workers().background().execute(playing::cancel);
        }
    }

    private void finish() {
        if (progress.get().rows().isEmpty()) {
            progress.set(Progress.NONE);
        }
        running.set(false);
    }

    private void play(ArenaPlan plan) {
        try (Arena opened = new Arena(plan, services.report())) {
            arena = opened;
            publish(opened, plan);
            long[] published = {0};
            if (!stopping.get()) {
                opened.play((game, done) -> {
                    if (done == 1 || System.nanoTime() - published[0] > UPDATE_GAP_NANOS) {
                        publish(opened, plan);
                        published[0] = System.nanoTime();
                    }
                });
            }
            publish(opened, plan);
        }
    }

    private void publish(Arena source, ArenaPlan plan) {
        ArenaReport report = source.report();
        List<String> lines = new ArrayList<>();
        String headline = "Playing the first games…";
        if (!report.games().isEmpty()) {
            Score score = report.score(0);
            headline = report.run().bot(0) + " scores " + score.shareText() + ", Elo " + score.eloText();
            // First, since a score against a bot that crashes means nothing.
            report.warnOfFailures(warning -> lines.add("warning: " + warning));
            new ArenaText(report, lines::add).print();
            Sprt test = plan.sprt();
            if (test != null) {
                source.sprt().ifPresent(state -> ArenaText.printVerdict(test, state, lines::add));
            }
            lines.add("");
            lines.add("seed " + Long.toUnsignedString(report.run().seed()));
        }
        Progress now = new Progress(
                source.total(),
                SafeText.escape(headline),
                String.join("\n", lines.stream().map(SafeText::escape).toList()),
                report.games().stream().map(game -> row(source, report, game)).toList());
        services.workers().window().execute(() -> progress.set(now));
    }

    private static Row row(Arena source, ArenaReport report, GameRecord game) {
        String a = report.run().bot(game.a().bot());
        String b = report.run().bot(game.b().bot());
        String winner = game.winner() == null
                ? "draw"
                : game.winner() + "  " + (game.points(game.a().bot()) == 1 ? a : b);
        return new Row(game, a, b, winner, () -> source.open(game));
    }
}
