package fathom.viewer.ui.edit;

import fathom.engine.api.Team;
import fathom.engine.host.Build;
import fathom.engine.host.Builds;
import fathom.engine.host.ChangeWatch;
import fathom.engine.host.JavaProgram;
import fathom.engine.host.Players;
import fathom.engine.host.Program;
import fathom.viewer.analysis.Failures;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.mind.MindModel;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The bot that explains one team, through its changes: another choice, a recompile, or edited weights. */
final class Lane {
    // A compiler that pauses looks like two builds, of which the first is not worth comparing with.
    private static final long SAME_BUILD_NANOS = 1_500_000_000;

    /** @param pinned a name for exactly this build and these weights, or empty if it cannot be kept */
    record Found(Program program, String pinned) {
        static Found of(String name) {
            Program program = Players.find(name);
            return new Found(program, Builds.ofUser().pin(program).orElse(""));
        }
    }

    private final Team team;
    private final GameModel game;
    private final MindModel mind;
    private final Workers workers;
    private final Latest job;
    private final Runnable onChange;
    private final Consumer<Lane> onReload;
    private String name = "";
    private String explaining = "";
    private @Nullable Found found;
    private @Nullable ChangeWatch watch;
    private @Nullable Baseline baseline;
    private String trouble = "";
    private boolean reloaded;
    private long reloadedNanos;

    Lane(Team team, GameModel game, MindModel mind, Workers workers, Runnable onChange, Consumer<Lane> onReload) {
        this.team = team;
        this.game = game;
        this.mind = mind;
        this.workers = workers;
        this.onChange = onChange;
        this.onReload = onReload;
        job = new Latest(workers);
    }

    Team team() {
        return team;
    }

    /** As the user gave it, without the weights edited since. */
    String name() {
        return name;
    }

    /** Null while it is looked for, and if there is none. */
    @Nullable
    Found found() {
        return found;
    }

    @Nullable
    Baseline baseline() {
        return baseline;
    }

    /** Why the bot's files cannot be loaded just now, or empty. */
    String trouble() {
        return trouble;
    }

    boolean isEdited() {
        return !explaining.equals(name);
    }

    boolean isWatching() {
        return watch != null;
    }

    boolean isWorking() {
        return job.isRunning();
    }

    /** Takes up a bot that was chosen elsewhere in the window. */
    void follow() {
        if (!mind.bot(team).equals(explaining)) {
            retire(null);
            adopt(mind.bot(team));
        }
    }

    /** Explains with the same bot under other weights, which are compared with those that it was chosen with. */
    void tryOut(String variant) {
        if (!isEdited()) {
            retire(onScreen());
        }
        explaining = variant;
        mind.explainWith(team, variant);
    }

    /** Makes the edited weights the bot's own, under the name of the file that now holds them. */
    void settleOn(String saved) {
        adopt(saved);
        mind.explainWith(team, saved);
    }

    /** At the same level and weights, so that only the code differs. */
    void compareWith(Build build) {
        compareWith(
                found != null && found.program() instanceof JavaProgram java
                        ? java.options().name(build.name(), java.options().weights())
                        : build.name());
    }

    void compareWith(String bot) {
        use(new Baseline(team, bot, bot, null));
        onChange.run();
    }

    void close() {
        job.cancel();
        stopWatching();
        use(null);
    }

    private void adopt(String bot) {
        name = bot;
        explaining = bot;
        found = null;
        trouble = "";
        reloaded = false;
        stopWatching();
        job.cancel();
        if (!bot.isEmpty()) {
            job.run(() -> Found.of(bot), this::watch, this::complain);
        }
        onChange.run();
    }

    private void watch(Found first) {
        found = first;
        Program program = first.program();
        boolean fixed = Builds.isKept(name)
                || (!program.followsFiles() && program.files().size() == 1);
        if (!fixed) {
            watch = new ChangeWatch(program, () -> workers.window().execute(this::lookAgain));
        }
        onChange.run();
    }

    private void lookAgain() {
        String bot = name;
        if (watch != null) {
            job.run(() -> Found.of(bot), this::reload, this::complain);
        }
    }

    private void reload(Found next) {
        trouble = "";
        Objects.requireNonNull(watch).follow(next.program());
        if (next.pinned().isEmpty() || found == null || !next.pinned().equals(found.pinned())) {
            boolean broken = mind.team() == team && mind.failure(game.moment()) != null;
            boolean halfBuilt = reloaded && (broken || System.nanoTime() - reloadedNanos < SAME_BUILD_NANOS);
            if (halfBuilt) {
                discard(next);
            } else {
                retire(isEdited() ? null : onScreen());
            }
            reloaded = true;
            reloadedNanos = System.nanoTime();
            found = next;
            mind.explainWith(team, explaining);
            onReload.accept(this);
        }
        onChange.run();
    }

    /** Takes a build that a compiler had only begun out of the history, unless its code is still wanted. */
    private void discard(Found next) {
        String pinned = found == null ? "" : found.pinned();
        String build = pinned.split(":", 2)[0];
        if (!next.pinned().startsWith(build)
                && (baseline == null || !baseline.bot().startsWith(build))) {
            workers.background().execute(() -> Builds.ofUser().discard(pinned));
        }
    }

    private void complain(Throwable failure) {
        trouble = Failures.describe(failure);
        onChange.run();
    }

    /** The bot so far becomes the old side. */
    private void retire(@Nullable Explanation known) {
        if (found != null && !found.pinned().isEmpty()) {
            String pinned = found.pinned();
            use(new Baseline(team, pinned, Builds.isKept(pinned) ? pinned : name, known));
        }
    }

    private @Nullable Explanation onScreen() {
        Insight insight = mind.team() == team ? mind.insight(game.moment()) : null;
        return insight == null ? null : insight.explanation();
    }

    private void use(@Nullable Baseline next) {
        Baseline old = baseline;
        baseline = next;
        if (old != null) {
            workers.background().execute(old::close);
        }
    }

    private void stopWatching() {
        if (watch != null) {
            watch.close();
            watch = null;
        }
    }
}
