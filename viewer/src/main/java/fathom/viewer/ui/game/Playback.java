package fathom.viewer.ui.game;

import fathom.engine.rules.Board;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Caption;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.StepUnit;
import fathom.viewer.analysis.Stops;
import fathom.viewer.paint.Frame;
import fathom.viewer.paint.Overlay;
import fathom.viewer.paint.Tween;
import java.util.function.Predicate;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** Moves a game's playhead: plays it in either direction, and steps it. */
public final class Playback {
    public static final double SLOWEST = 0.125;
    public static final double FASTEST = 32;

    private static final double ROUNDS_A_SECOND = 5;
    private static final double FASTEST_TWEEN = 4;

    public enum State {
        PAUSED,
        FORWARDS,
        BACKWARDS
    }

    private final GameModel game;
    private final LiveEdge edge;
    private final ObjectProperty<State> state = new SimpleObjectProperty<>(State.PAUSED);
    private final ObjectProperty<Double> speed = new SimpleObjectProperty<>(1.0);
    private final ObjectProperty<StepUnit> unit = new SimpleObjectProperty<>(StepUnit.ROUND);
    // The playhead is already at the end of the round that is sliding into place. This is how much has yet to slide.
    private final DoubleProperty remaining = new SimpleDoubleProperty();
    private @Nullable Tween tween;
    // Where a run of steps began. It is an extra stop, so forward N and back N returns there from between two stops.
    private int anchor;
    private StepUnit anchorUnit = StepUnit.ROUND;
    private boolean moving;

    public Playback(GameModel game, LiveEdge edge) {
        this.game = game;
        this.edge = edge;
        anchor = game.moment();
        game.positionProperty().addListener((property, before, now) -> {
            if (!moving) {
                pause();
            }
        });
    }

    public ObservableValue<State> stateProperty() {
        return state;
    }

    public ObjectProperty<Double> speedProperty() {
        return speed;
    }

    public ObjectProperty<StepUnit> unitProperty() {
        return unit;
    }

    /** Changes whenever the picture does between two moments. */
    public ObservableValue<Number> slideProperty() {
        return remaining;
    }

    public Frame frame() {
        Frame frame = tween == null || remaining.get() <= 0
                ? Frame.still(game.timeline(), game.position(), game.overlays())
                : Frame.moving(
                        game.timeline(),
                        tween,
                        state.get() == State.FORWARDS ? 1 - remaining.get() : remaining.get(),
                        game.overlays());
        return frame.attending(game.focus(), game.pointed());
    }

    /** Plays in a direction, or pauses if already playing that way. Playing from the end starts again. */
    public void toggle(State direction) {
        boolean stop = state.get() == direction || (state.get() == State.PAUSED && edge.isBusy());
        edge.halt();
        pause();
        if (!stop) {
            if (direction == State.FORWARDS && game.moment() == game.timeline().end() && !edge.isOpen()) {
                game.seek(game.timeline().start());
            }
            state.set(direction);
        }
    }

    public void playOrPause() {
        toggle(state.get() == State.PAUSED ? State.FORWARDS : state.get());
    }

    public void pause() {
        tween = null;
        remaining.set(0);
        anchor = game.moment();
        state.set(State.PAUSED);
    }

    public void jumpTo(int moment) {
        game.seek(moment);
        pause();
    }

    public void scaleSpeed(double factor) {
        speed.set(Math.max(SLOWEST, Math.min(FASTEST, speed.get() * factor)));
    }

    /** Steps by the chosen unit; backwards if {@code count} is negative. */
    public void step(int count) {
        step(unit.get(), count);
    }

    public void step(StepUnit by, int count) {
        step(by, count, () -> {});
    }

    /** {@code then} runs once the playhead is there, which a live game can delay or prevent. */
    public void step(StepUnit by, int count, Runnable then) {
        if (state.get() != State.PAUSED || by != anchorUnit) {
            pause();
            anchorUnit = by;
        }
        if (by == StepUnit.DRAGON && game.focus() == Board.NOBODY) {
            game.focusQueen();
        }
        if (by != StepUnit.DRAGON || game.focus() != Board.NOBODY) {
            stepFrom(by, count, true, then);
        }
    }

    /**
     * Goes to the moment before a turn and focuses its dragon. It is the turn that the panes show, but the next one when
     * stepping by turn or at the edge of a waiting game.
     */
    public void toTurn(Runnable then) {
        Timeline timeline = game.timeline();
        int mover = Caption.nextMover(timeline, game.moment());
        if (mover != Board.NOBODY && (game.focus() == Board.NOBODY || unit.get() == StepUnit.TURN)) {
            game.go(Link.dragon(mover));
        }
        boolean anyone = game.focus() == Board.NOBODY;
        int shown = Insight.turnAt(timeline, game.focus(), game.moment());
        boolean atEdge = edge.waits() && game.moment() == timeline.edge() && mover != game.focus();
        if (shown != Timeline.NONE && !(atEdge && game.position().board().isAlive(game.focus()))) {
            jumpTo(timeline.turnStart(shown));
            then.run();
            return;
        }
        step(anyone ? StepUnit.TURN : StepUnit.DRAGON, 1, () -> {
            int next = Caption.nextMover(game.timeline(), game.moment());
            if (next != Board.NOBODY && (anyone || next == game.focus())) {
                game.go(Link.dragon(next));
                then.run();
            }
        });
    }

    /** Goes to the end of a round, and first has a waiting engine play that far. */
    public void runTo(int round) {
        Predicate<Timeline> reached = timeline -> timeline.rounds() > round + 1
                || (timeline.rounds() == round + 1
                        && timeline.held() == null
                        && Caption.stillToMove(timeline) == Board.NOBODY);
        Runnable go =
                () -> jumpTo(round < game.timeline().rounds() ? game.timeline().roundEnd(round) : Integer.MAX_VALUE);
        if (edge.waits() && !reached.test(game.timeline())) {
            pause();
            edge.runUntil(reached, go);
        } else {
            go.run();
        }
    }

    /** Plays for a while. */
    public void tick(double seconds) {
        if (state.get() == State.PAUSED) {
            return;
        }
        Stops rounds = new Stops(game.timeline(), StepUnit.ROUND, Board.NOBODY);
        boolean forwards = state.get() == State.FORWARDS;
        double left = remaining.get() - seconds * ROUNDS_A_SECOND * speed.get();
        int moment = game.moment();
        int previous = moment;
        for (; left <= 0; left++) {
            int next = Math.min(
                    nextFrame(rounds, moment, forwards), game.timeline().edge());
            if (next == moment) {
                moveTo(moment);
                reachEnd(forwards);
                return;
            }
            previous = moment;
            moment = next;
        }
        if (moment != game.moment()) {
            Position from = game.position();
            moveTo(moment);
            boolean slides = speed.get() <= FASTEST_TWEEN && previous == from.moment();
            tween = slides ? new Tween(game.timeline().events(), from, game.position()) : null;
        }
        remaining.set(left);
    }

    // A focused dragon's thoughts are about the board that it saw, so play goes from one of its turns to the next.
    private int nextFrame(Stops rounds, int moment, boolean forwards) {
        Timeline timeline = game.timeline();
        int plain = forwards ? rounds.after(moment) : rounds.before(moment);
        if (game.focus() == Board.NOBODY || game.overlays().stream().noneMatch(Overlay.THOUGHTS::contains)) {
            return plain;
        }
        int turn = forwards ? timeline.nextTurn(game.focus(), moment + 1) : timeline.lastTurn(game.focus(), moment);
        boolean near = turn != Timeline.NONE
                && Math.abs(timeline.roundOf(timeline.turnStart(turn)) - timeline.roundAt(moment)) <= 1;
        return near ? timeline.turnStart(turn) : plain;
    }

    private void reachEnd(boolean forwards) {
        tween = null;
        remaining.set(0);
        if (forwards && edge.isOpen()) {
            edge.request(StepUnit.ROUND, Board.NOBODY, () -> {});
        } else {
            pause();
        }
    }

    private void stepFrom(StepUnit by, int count, boolean mayWait, Runnable then) {
        Timeline timeline = game.timeline();
        Stops stops = new Stops(timeline, by, game.focus());
        int moment = game.moment();
        for (int done = 0; done < Math.abs(count); done++) {
            int next = count > 0 ? stops.after(moment) : stops.before(moment);
            if (count > 0 && fallsShort(by, moment, next) && edge.waits() && (mayWait || done > 0)) {
                int rest = count - done;
                int waitingAt = moment;
                // A slow bot may answer after the user has gone elsewhere, or has let go of the dragon.
                int dragon = game.focus();
                edge.request(by, dragon, () -> {
                    if (game.moment() == waitingAt && (by != StepUnit.DRAGON || game.focus() == dragon)) {
                        stepFrom(by, rest, false, then);
                    }
                });
                moveTo(moment);
                return;
            }
            boolean passesAnchor = anchor > Math.min(moment, next) && anchor < Math.max(moment, next);
            boolean onlyAnchorLeft = next == moment && Integer.signum(anchor - moment) == Integer.signum(count);
            moment = passesAnchor || onlyAnchorLeft ? anchor : Math.min(next, timeline.edge());
        }
        moveTo(moment);
        then.run();
    }

    /** Whether a step's true stop has not been played yet. */
    private boolean fallsShort(StepUnit by, int moment, int next) {
        Timeline timeline = game.timeline();
        return switch (by) {
            case TURN, DRAGON -> next == timeline.end();
            case EVENT -> moment == timeline.edge();
            case ROUND ->
                next == timeline.end()
                        && (moment == next || timeline.held() != null || Caption.stillToMove(timeline) != Board.NOBODY);
        };
    }

    private void moveTo(int moment) {
        moving = true;
        try {
            game.seek(moment);
        } finally {
            moving = false;
        }
    }
}
