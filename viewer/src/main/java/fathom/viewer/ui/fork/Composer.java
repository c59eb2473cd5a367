package fathom.viewer.ui.fork;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Caption;
import fathom.viewer.analysis.fork.Trial;
import fathom.viewer.paint.Sketch;
import fathom.viewer.ui.common.Query;
import fathom.viewer.ui.common.Signal;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Hand;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.mind.MindModel;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;

/** The action that a person is making up for the focused dragon's next turn, and what would come of it. */
public final class Composer implements Hand {
    private static final int NO_TILE = -1;

    /** Of these two, the tile counts if there is one. */
    private record Question(int turn, @Nullable Action draft, int tile) {}

    private final GameModel game;
    private final Playback playback;
    private final MindModel mind;
    private final Runnable onPlay;
    private final Signal changed = new Signal();
    private final Query<Question, Optional<Trial>> trials;
    private @Nullable Action draft;
    private int hovered = NO_TILE;
    private boolean clicked;

    public Composer(GameModel game, Playback playback, MindModel mind, Workers workers, Runnable onPlay) {
        this.game = game;
        this.playback = playback;
        this.mind = mind;
        this.onPlay = onPlay;
        trials = new Query<>(workers, this::answered);
        game.positionProperty().addListener((property, before, now) -> {
            // With no turn to draw, it would only swallow the arrow keys.
            if (turn() == Timeline.NONE) {
                release();
            }
            clear();
        });
        game.focusProperty().addListener((property, before, now) -> {
            release();
            clear();
        });
    }

    public Signal changed() {
        return changed;
    }

    /** The focused dragon's turn if it begins at the playhead, or else {@link Timeline#NONE}. */
    public int turn() {
        boolean next =
                game.focus() != Board.NOBODY && Caption.nextMover(game.timeline(), game.moment()) == game.focus();
        return next ? game.timeline().turnsBefore(game.moment()) : Timeline.NONE;
    }

    public boolean isInHand() {
        return game.hand() != null;
    }

    /** Goes to a turn of the dragon, and takes the board's mouse and keys until {@link #release}. */
    public void takeOver() {
        playback.toTurn(() -> {
            mind.stepper().out();
            game.giveTo(this);
            ask();
        });
    }

    public void release() {
        if (isInHand()) {
            game.giveTo(null);
            hovered = NO_TILE;
            ask();
        }
    }

    public @Nullable Action draft() {
        return draft;
    }

    public void draft(@Nullable Action action) {
        draft = action;
        hovered = NO_TILE;
        clicked = false;
        ask();
    }

    /** Of the hovered tile or else the draft. Empty if there is neither, and while it is worked out. */
    public Optional<Trial> trial() {
        return Objects.requireNonNullElse(trials.answer(question()), Optional.empty());
    }

    public boolean isWorking() {
        return trials.isWorking();
    }

    @Override
    public void hover(int tile) {
        if (tile != hovered && !clicked) {
            hovered = Math.max(NO_TILE, tile);
            ask();
        }
    }

    /** The first click on a tile drafts the way there, and a second plays it. */
    @Override
    public void click(int tile) {
        hovered = tile;
        clicked = true;
        ask();
    }

    @Override
    public boolean press(KeyCode key) {
        switch (key) {
            case UP -> add(Direction.N);
            case RIGHT -> add(Direction.E);
            case DOWN -> add(Direction.S);
            case LEFT -> add(Direction.W);
            case BACK_SPACE -> undo();
            case ENTER -> onPlay.run();
            case ESCAPE -> release();
            default -> {
                if (!key.isDigitKey()) {
                    return false;
                }
                String digit = key.getName().substring(key.getName().length() - 1);
                draft(new Action.Split(Integer.parseInt(digit)));
            }
        }
        return true;
    }

    public void add(Direction step) {
        draft(new Action.Move((draft instanceof Action.Move move ? move.letters() : "") + step.letter()));
    }

    public void undo() {
        draft(
                draft instanceof Action.Move move && move.steps() > 1
                        ? new Action.Move(move.letters().substring(0, move.steps() - 1))
                        : null);
    }

    private void clear() {
        if (draft != null || hovered != NO_TILE) {
            draft(null);
        }
    }

    private Question question() {
        return hovered == NO_TILE ? new Question(turn(), draft, NO_TILE) : new Question(turn(), null, hovered);
    }

    private void ask() {
        Question question = question();
        Board board = game.position().board();
        int dragon = game.focus();
        boolean tried = question.turn() != Timeline.NONE && !game.timeline().isUnderOldRules();
        trials.ask(
                question,
                () -> (!tried
                                ? Optional.<Action>empty()
                                : question.tile() == NO_TILE
                                        ? Optional.ofNullable(question.draft())
                                        : Trial.towards(board, dragon, question.tile()))
                        .map(action -> Trial.of(board, dragon, action)));
        answered();
    }

    private void answered() {
        Optional<Trial> answer = trials.answer(question());
        if (answer == null) {
            return;
        }
        if (clicked) {
            clicked = false;
            Action action = answer.map(trial -> trial.landing().action()).orElse(draft);
            if (answer.isPresent() && Objects.equals(action, draft)) {
                onPlay.run();
            } else {
                draft(action);
            }
            return;
        }
        mind.look(lens ->
                lens.sketching(answer.map(trial -> Sketch.of(trial.landing())).orElse(null)));
        changed.fire();
    }
}
