package fathom.viewer.ui.review;

import fathom.engine.io.InputException;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Failures;
import fathom.viewer.analysis.condition.Minds;
import fathom.viewer.analysis.postmortem.Awareness;
import fathom.viewer.analysis.postmortem.Cause;
import fathom.viewer.analysis.postmortem.Escape;
import fathom.viewer.analysis.postmortem.PostMortem;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Query;
import fathom.viewer.ui.common.Signal;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.mind.MindModel;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The death that the post-mortem pane is about, and what has been found of it so far. */
public final class Autopsy {
    private static final int ROUNDS_THAT_MATTER = 12;

    /** @param end how much of the game is known, as far as it bears on the death */
    private record Case(int dragon, int end, PostMortem.Depth depth) {}

    private final Bench bench;
    private final GameModel game;
    private final MindModel mind;
    private final Signal changed = new Signal();
    private final Query<Case, PostMortem> searches;
    private final Latest reading;
    private int dragon = Board.NOBODY;
    private PostMortem.Depth depth = PostMortem.Depth.USUAL;
    private @Nullable Case asked;
    private @Nullable Cause cause;
    private @Nullable Awareness awareness;
    private @Nullable String trouble;

    public Autopsy(Bench bench, MindModel mind) {
        this.bench = bench;
        this.mind = mind;
        game = bench.game();
        searches = new Query<>(bench.services().workers(), changed::fire);
        reading = new Latest(bench.services().workers());
        game.timelineProperty().addListener((property, before, now) -> ask());
        mind.botChanged().listen(this::readMind);
    }

    public Signal changed() {
        return changed;
    }

    /** A death on the pinned tile, or else the focused dragon's, or else any: the nearest to the playhead. */
    public int pointedAt() {
        Timeline timeline = game.timeline();
        OptionalInt tile = game.pinnedTile();
        Comparator<Life> nearest = Comparator.comparing(
                        (Life life) -> tile.isEmpty() || life.lastHead() != tile.getAsInt())
                .thenComparing(life -> life.id() != game.focus())
                .thenComparingInt(life -> Math.abs(timeline.roundOf(life.death()) - timeline.roundAt(game.moment())))
                .thenComparing(life -> !timeline.isQueen(life.id()))
                .thenComparingInt(life -> Math.abs(life.death() - game.moment()));
        return timeline.lives().stream()
                .filter(Life::dies)
                .min(nearest)
                .map(Life::id)
                .orElse(Board.NOBODY);
    }

    /** The dragon that dies after this one, or before it; {@link Board#NOBODY} if none does. */
    public int neighbour(int way) {
        int death = dragon == Board.NOBODY
                ? game.moment()
                : game.timeline().life(dragon).death();
        return game.timeline().lives().stream()
                .filter(life -> life.dies() && way * (life.death() - death) > 0)
                .min(Comparator.comparingInt(life -> way * life.death()))
                .map(Life::id)
                .orElse(Board.NOBODY);
    }

    /** Takes up the death of a dragon, or of {@link Board#NOBODY}. */
    public void open(int dead) {
        if (dead != dragon) {
            dragon = dead;
            depth = PostMortem.Depth.USUAL;
            ask();
            readMind();
        }
    }

    /** Goes to just before the fatal turn. */
    public void showDeath() {
        if (cause != null) {
            game.go(Link.dragonAt(dragon, game.timeline().turnStart(cause.turn())));
        }
    }

    public void showEscape() {
        escape().ifPresent(
                        escape -> game.go(Link.dragonAt(dragon, game.timeline().turnStart(escape.turn()))));
    }

    public void playEscape() {
        escape().ifPresent(escape -> bench.fork(escape.turn(), escape.line()));
    }

    /** Switches between the usual search and one that is much longer. */
    public void searchDeeply(boolean deeply) {
        depth = deeply ? PostMortem.Depth.DEEP : PostMortem.Depth.USUAL;
        ask();
    }

    public boolean isDeep() {
        return depth.equals(PostMortem.Depth.DEEP);
    }

    public Optional<Cause> cause() {
        return Optional.ofNullable(cause);
    }

    public Optional<PostMortem> found() {
        return Optional.ofNullable(asked).map(searches::answer);
    }

    public Optional<Escape> escape() {
        return found().map(PostMortem::lastEscape);
    }

    public Optional<Awareness> awareness() {
        return Optional.ofNullable(awareness);
    }

    /** Why some part of it is missing. */
    public Optional<String> trouble() {
        return Optional.ofNullable(trouble).or(() -> Optional.ofNullable(asked).map(searches::failure));
    }

    public boolean isReadingMind() {
        return reading.isRunning();
    }

    public boolean isWorking() {
        return searches.isWorking() || reading.isRunning();
    }

    private void ask() {
        Timeline timeline = game.timeline();
        Case next = dragon == Board.NOBODY
                ? null
                : new Case(
                        dragon,
                        timeline.roundEnd(timeline.roundOf(timeline.life(dragon).death()) + ROUNDS_THAT_MATTER),
                        depth);
        if (Objects.equals(next, asked)) {
            return;
        }
        asked = next;
        cause = null;
        if (next == null) {
            searches.cancel();
        } else {
            try {
                cause = Cause.of(timeline, dragon);
            } catch (InputException e) {
                // The search fails in the same way, and says so.
            }
            searches.ask(next, () -> PostMortem.of(timeline, next.dragon(), next.depth()));
        }
        changed.fire();
    }

    private void readMind() {
        awareness = null;
        trouble = null;
        reading.cancel();
        Cause known = cause;
        Timeline timeline = game.timeline();
        Minds minds = mind.minds();
        if (known != null && Awareness.applies(known)) {
            reading.run(
                    () -> Optional.ofNullable(
                                    minds.of(timeline.life(known.dragon()).team()))
                            .flatMap(explainer -> Awareness.of(timeline, known, explainer)),
                    read -> {
                        awareness = read.orElse(null);
                        changed.fire();
                    },
                    failure -> {
                        trouble = Failures.describe(failure);
                        changed.fire();
                    });
        }
        changed.fire();
    }
}
