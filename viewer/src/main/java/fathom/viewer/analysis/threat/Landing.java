package fathom.viewer.analysis.threat;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Reply;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.DebugOutput;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Game;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What comes of one action, played by the engine on a copy of the board. It has either a death or a danger.
 *
 * @param path the head before the action, then the tile of each step that it survives
 */
public record Landing(
        Action action,
        List<Integer> path,
        @Nullable Death death,
        @Nullable Danger danger) {
    /**
     * @param other the other dragon in the collision, or {@link Board#NOBODY}
     * @param why for people, such as {@code step 2 hits dragon 7 at (3,1)}
     */
    public record Death(DeathReason reason, int other, String why) {}

    public Landing {
        path = List.copyOf(path);
    }

    /** @param before a board from a round under way, on which the dragon is alive */
    public static Landing of(Board before, int dragon, Action action) {
        Witness witness = new Witness(dragon, action, before.copy());
        witness.play();
        Danger danger = witness.death == null ? Danger.of(witness.board, dragon) : null;
        return new Landing(action, witness.path, witness.death, danger);
    }

    /** The board as it would be after an action, which the caller owns. */
    public static Board boardAfter(Board before, int dragon, Action action) {
        Witness witness = new Witness(dragon, action, before.copy());
        witness.play();
        return witness.board;
    }

    /** Where the head ends, or dies. */
    public int tile() {
        return path.get(path.size() - 1);
    }

    public DangerLevel level() {
        return danger == null ? DangerLevel.FATAL : danger.level();
    }

    private static final class Witness implements EventSink {
        private final int dragon;
        private final Action action;
        private final Board board;
        private final List<Integer> path = new ArrayList<>();
        private String complaint = "it gives no valid action";
        private int struck = Board.NOBODY;
        private @Nullable Death death;

        Witness(int dragon, Action action, Board board) {
            this.dragon = dragon;
            this.action = action;
            this.board = board;
        }

        // No round begins here, so the beds need not be known.
        void play() {
            if (board.round() < 0) {
                throw new IllegalArgumentException("no dragon acts before round 0");
            }
            path.add(board.dragon(dragon).head());
            Game game = Game.resume(board, dragon - 1, new DebugOutput(DebugSwitches.NONE), this);
            game.nextTurn();
            game.play(new Reply().action(action));
        }

        @Override
        public void dragonUpdate(int id, Direction facing, int head, int tail) {
            path.add(head);
        }

        @Override
        public void engineLog(int id, byte[] text, int length) {
            complaint = "it " + new String(text, 0, length, StandardCharsets.UTF_8);
        }

        @Override
        public void dragonDeath(int id, DeathReason reason) {
            if (id != dragon) {
                struck = id;
            } else if (reason != DeathReason.NO_VALID_ACTION && action instanceof Action.Move move) {
                death = collision(reason, move.step(path.size() - 1));
            } else {
                death = new Death(reason, Board.NOBODY, complaint);
            }
        }

        private Death collision(DeathReason reason, Direction step) {
            int head = board.dragon(dragon).head();
            int tile = board.map().terrain().next(head, step);
            String hits = "step " + path.size() + " hits ";
            if (tile == Terrain.BLOCKED) {
                return new Death(reason, Board.NOBODY, hits + "the kelp " + step + " of " + name(head));
            }
            String at = " at " + name(tile);
            return switch (reason) {
                case HIT_SELF -> new Death(reason, Board.NOBODY, hits + "its own body" + at);
                case HIT_HEAD_TO_HEAD ->
                    new Death(reason, struck, hits + "the head of dragon " + struck + at + ", and both die");
                default -> new Death(reason, board.occupant(tile), hits + "dragon " + board.occupant(tile) + at);
            };
        }

        private String name(int tile) {
            return board.map().torus().name(tile);
        }
    }
}
