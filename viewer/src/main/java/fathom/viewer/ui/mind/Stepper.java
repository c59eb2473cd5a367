package fathom.viewer.ui.mind;

import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Mark;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.StepUnit;
import fathom.viewer.analysis.Walk;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.paint.Frame;
import fathom.viewer.paint.Lens;
import fathom.viewer.paint.Overlay;
import fathom.viewer.paint.Sketch;
import fathom.viewer.paint.Thoughts;
import fathom.viewer.ui.common.Signal;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Playback;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Steps into the focused dragon's decision, through its stages, and out again. Leaving the turn steps out too. */
public final class Stepper {
    private static final int OUTSIDE = -1;

    private final GameModel game;
    private final MindModel mind;
    private final Signal entered = new Signal();
    private int index = OUTSIDE;
    private @Nullable String awaited;

    Stepper(GameModel game, MindModel mind) {
        this.game = game;
        this.mind = mind;
        mind.changed().listen(this::findAwaited);
        game.positionProperty().addListener((property, before, now) -> out());
        game.focusProperty().addListener((property, before, now) -> out());
    }

    public Signal entered() {
        return entered;
    }

    public boolean isInside() {
        return index != OUTSIDE;
    }

    /** Empty until the turn has been explained. */
    public List<Walk.Step> steps() {
        Insight insight = isInside() ? mind.insight(game.moment()) : null;
        Explanation explanation = insight == null ? null : insight.explanation();
        return explanation == null ? List.of() : Walk.of(explanation).steps();
    }

    public Optional<Walk.Step> step() {
        List<Walk.Step> steps = steps();
        return steps.isEmpty() ? Optional.empty() : Optional.of(steps.get(Math.min(index, steps.size() - 1)));
    }

    public int index() {
        return index;
    }

    /** Enters the decision, or goes to its next step. Past the reply, the move is made and the next turn comes. */
    public void forward(Playback playback) {
        int steps = steps().size();
        if (!isInside()) {
            playback.toTurn(() -> {
                go(0);
                entered.fire();
            });
        } else if (index + 1 < steps) {
            go(index + 1);
        } else if (steps > 0) {
            out();
            playback.step(playback.unitProperty().get() == StepUnit.TURN ? StepUnit.TURN : StepUnit.DRAGON, 1);
        }
    }

    /** Enters the decision, and goes to the stage of this name, if it has one, once it has been explained. */
    public void enterAt(String stage, Playback playback) {
        playback.toTurn(() -> {
            go(0);
            awaited = stage;
            findAwaited();
        });
    }

    public void back() {
        if (isInside()) {
            go(index - 1);
        }
    }

    public void out() {
        if (isInside()) {
            go(OUTSIDE);
        }
    }

    public void go(int step) {
        index = step;
        awaited = null;
        mind.rethink();
    }

    private void findAwaited() {
        List<Walk.Step> steps = awaited == null ? List.of() : steps();
        if (!steps.isEmpty()) {
            go(IntStream.range(0, steps.size())
                    .filter(i -> steps.get(i).title().equalsIgnoreCase(awaited))
                    .findFirst()
                    .orElse(0));
        }
    }

    /** A stage's own marks are shown, unless they would hide its beliefs or the user has switched them. */
    boolean isShown(String mark, Walk.Step step) {
        return mind.lens().marks().getOrDefault(mark, step.own(Belief.class).isEmpty());
    }

    /** The board as the dragon knew it by this step: its view, and from its first belief on, its beliefs. */
    Frame narrow(Frame frame, @Nullable Insight whole) {
        Walk.Step step = step().orElse(null);
        Lens lens = Lens.PLAIN
                .previewing(mind.lens().preview())
                .sketching(Sketch.soFar(step == null ? null : step.action()));
        if (step == null || whole == null) {
            return frame.showing(Set.of(Overlay.VIEW)).thinking(new Thoughts(lens, null, null, null, null));
        }
        Insight known = step.narrow(whole);
        boolean believes = known.world() != null && !known.world().beliefs().isEmpty();
        Set<Overlay> overlays = EnumSet.of(believes ? Overlay.BELIEFS : Overlay.VIEW, Overlay.MOVES, Overlay.TIERS);
        if (index >= steps().size() - 1) {
            overlays.addAll(Set.of(Overlay.SONAR, Overlay.INDICATOR, Overlay.DOT, Overlay.LINE));
        }
        for (Mark mark : step.own(Mark.class)) {
            lens = lens.withMark(mark.name(), isShown(mark.name(), step));
        }
        return frame.showing(overlays)
                .thinking(new Thoughts(lens.withLayer(mind.lens().layer()), known, null, null, null));
    }
}
