package fathom.viewer.ui.shell;

import fathom.engine.api.Team;
import fathom.engine.host.Builds;
import fathom.engine.host.FileTree;
import fathom.engine.host.Players;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Insight;
import fathom.viewer.ui.common.Drawn;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.mind.MindModel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Times a reload, from the last class file's being written to the frame with the new explanation. The user's bot is a
 * copy of the built-in bot's classes, and the turn is that of the oldest dragon in round 400.
 */
final class ReloadBenchmark {
    private static final int ROUND = 400;
    private static final int RELOADS = 5;

    private final Desktop desktop;
    private final GameScreen screen;
    private final GameModel game;
    private final MindModel mind;
    private @Nullable CompletableFuture<Long> shown;
    private boolean reloaded;

    ReloadBenchmark(Desktop desktop, GameScreen screen) {
        this.desktop = desktop;
        this.screen = screen;
        game = screen.game();
        mind = screen.mind();
    }

    void run(Map<String, Object> figures) throws InterruptedException {
        Timeline timeline = game.timeline();
        int round = Math.min(ROUND, timeline.rounds() - 1);
        int dragon = IntStream.range(0, round < 0 ? 0 : timeline.lives().size())
                .filter(id -> timeline.turnOf(round, id) != Timeline.NONE)
                .boxed()
                .min(Comparator.comparingInt(id -> timeline.life(id).birth()))
                .orElse(-1);
        if (dragon < 0 || Insight.turnAt(timeline, dragon, timeline.turnStart(timeline.turnOf(round, dragon))) < 0) {
            return;
        }
        Team team = timeline.life(dragon).team();
        String before = Desktop.ask(() -> mind.bot(team));
        try {
            Path classes = Files.createTempDirectory("fathom-reload");
            try {
                compile(classes, 0);
                Desktop.run(() -> {
                    game.go(Link.dragonAt(dragon, timeline.turnStart(timeline.turnOf(round, dragon))));
                    mind.explainWith(team, classes.toString());
                    mind.botChanged().listen(() -> reloaded = true);
                    mind.changed().listen(this::check);
                });
                figures.put("reload_ms", ViewBenchmark.rounded(ViewBenchmark.median(times(classes))));
            } finally {
                Desktop.run(() -> mind.explainWith(team, before));
                Builds.ofUser().forget(classes.toString());
                FileTree.delete(classes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private double[] times(Path classes) throws IOException, InterruptedException {
        double[] times = new double[RELOADS];
        for (int build = 0; build < RELOADS; build++) {
            desktop.awaitThoughts(screen);
            while (Desktop.ask(screen.strips()::isWorking)) {
                Thread.sleep(10);
            }
            CompletableFuture<Long> frame = new CompletableFuture<>();
            Desktop.run(() -> {
                reloaded = false;
                shown = frame;
            });
            compile(classes, build + 1);
            long start = System.nanoTime();
            times[build] = (Desktop.await(frame) - start) / 1e6;
        }
        return times;
    }

    private void check() {
        CompletableFuture<Long> frame = shown;
        if (frame == null || !reloaded) {
            return;
        }
        String failure = mind.failure(game.moment());
        if (failure != null) {
            frame.completeExceptionally(new IllegalStateException(failure));
        } else if (mind.insight(game.moment()) != null) {
            shown = null;
            Drawn.whenOnScreen(screen.getScene(), () -> frame.complete(System.nanoTime()));
        }
    }

    /** Writes every file again, as Maven does, and one that makes it another build. */
    private static void compile(Path classes, int build) throws IOException {
        FileTree.visit(Players.find(Players.BUILTIN).files().get(0), (name, file) -> {
            Files.createDirectories(classes.resolve(name).getParent());
            Files.copy(file, classes.resolve(name), StandardCopyOption.REPLACE_EXISTING);
        });
        Files.writeString(classes.resolve("build.txt"), "" + build);
    }
}
