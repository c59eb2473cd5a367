package fathom.engine.rules;

import fathom.engine.api.Action;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.map.GameMap;
import org.jspecify.annotations.Nullable;

/**
 * The game loop, turned inside out so that its caller can stop anywhere for as long as it likes:
 *
 * <pre>{@code
 * while (game.nextTurn()) {
 *     game.play(replyTo(game.observe()));
 * }
 * }</pre>
 */
public final class Game {
    private enum Phase {
        BETWEEN_TURNS,
        AWAITING_REPLY,
        HOLDING_REPLY,
        ACTION_DECLARED,
        OVER
    }

    private final Board board;
    private final DebugOutput output;
    private final EventSink events;
    private final Actions actions;
    private Phase phase = Phase.BETWEEN_TURNS;
    private int mover;
    private @Nullable Reply held;
    private Action declared = Action.SUICIDE;
    private @Nullable Observer observer;

    private Game(Board board, int mover, DebugOutput output, EventSink events) {
        this.board = board;
        this.mover = mover;
        this.output = output;
        this.events = events;
        actions = new Actions(board, output, events);
    }

    public static Game start(GameMap map, Timetable timetable, DebugSwitches switches, EventSink events) {
        Game game = new Game(new Board(map, timetable), Board.NOBODY, new DebugOutput(switches), events);
        game.tickBeds();
        for (Dragon dragon : game.board.dragons()) {
            events.dragonUpdate(dragon.id(), dragon.facing(), dragon.head(), dragon.tail());
        }
        return game;
    }

    /**
     * Carries on from a board that lies between turns, and takes it over.
     *
     * @param lastMover the latest dragon to have acted in the board's round, or {@link Board#NOBODY}
     */
    public static Game resume(Board board, int lastMover, DebugOutput output, EventSink events) {
        return new Game(board, lastMover, output, events);
    }

    /** An independent game at the same point, even in the middle of a turn. */
    public Game copy(EventSink copyEvents) {
        Game copy = new Game(board.copy(), mover, output.copy(), copyEvents);
        copy.phase = phase;
        copy.held = held;
        copy.declared = declared;
        return copy;
    }

    public Board board() {
        return board;
    }

    /** The id of the dragon whose turn it is, or was last. */
    public int mover() {
        return mover;
    }

    /** Whether the next turn, if there is one, belongs to a new round. Asked between turns. */
    public boolean isRoundOver() {
        return board.round() == Timetable.BEFORE_PLAY || board.nextLiving(mover + 1) == Board.NOBODY;
    }

    /** Whether {@link #nextTurn} would end the game. Asked between turns. */
    public boolean isLastTurnPlayed() {
        return isRoundOver() && hasEnded();
    }

    /** Starts the next turn, and its round if need be. Returns false once the game is over. */
    public boolean nextTurn() {
        if (phase == Phase.OVER) {
            return false;
        }
        expect(Phase.BETWEEN_TURNS);
        int next = board.round() == Timetable.BEFORE_PLAY ? Board.NOBODY : board.nextLiving(mover + 1);
        while (next == Board.NOBODY) {
            if (hasEnded()) {
                phase = Phase.OVER;
                return false;
            }
            board.startRound();
            events.roundStart(board.round());
            tickBeds();
            next = board.nextLiving(0);
        }
        mover = next;
        phase = Phase.AWAITING_REPLY;
        events.turnStart(mover);
        return true;
    }

    /** What the mover is told. It is built only when asked for, and is valid until the next call. */
    public Observation observe() {
        expect(Phase.AWAITING_REPLY);
        if (observer == null) {
            observer = new Observer(board.map().terrain());
        }
        return observer.observe(board, board.dragon(mover));
    }

    public void play(Reply reply) {
        announce(reply, Metering.NONE);
        resolve();
    }

    /** The first half of {@link #play}: records the reply and its output, and moves nothing. */
    public void announce(Reply reply, Metering metering) {
        hold(reply);
        declare(reply.action(), metering);
    }

    /** Records a reply's output and keeps its sonars, but leaves the action open. */
    public void hold(Reply reply) {
        expect(Phase.AWAITING_REPLY);
        Dragon dragon = board.dragon(mover);
        board.replied(dragon, reply.protocol().orElse(dragon.protocol()));
        output.emit(dragon, reply, events);
        held = reply;
        phase = Phase.HOLDING_REPLY;
    }

    /** Records the action of a held reply, which need not be its own. */
    public void declare(Action action, Metering metering) {
        expect(Phase.HOLDING_REPLY);
        events.dragonAction(mover, action, metering, board.dragon(mover).protocol());
        declared = action;
        phase = Phase.ACTION_DECLARED;
    }

    /** The second half of {@link #play}: carries out the announced action, then casts the sonars. */
    public void resolve() {
        Reply reply = held;
        if (reply == null || phase != Phase.ACTION_DECLARED) {
            throw new IllegalStateException("no reply has been announced");
        }
        held = null;
        phase = Phase.BETWEEN_TURNS;
        Dragon dragon = board.dragon(mover);
        actions.carryOut(dragon, declared);
        if (board.isAlive(mover)) {
            Sonar.castAll(board, dragon, reply, events);
        }
    }

    public GameResult result() {
        return phase == Phase.OVER ? GameResult.of(board) : GameResult.unfinished(board);
    }

    private boolean hasEnded() {
        boolean eliminated = board.unitCount(Team.A) == 0 || board.unitCount(Team.B) == 0;
        return board.round() >= Rules.ROUNDS - 1 || (eliminated && board.round() >= 0);
    }

    private void tickBeds() {
        Timetable timetable = board.timetable();
        int round = board.round();
        for (int draw = timetable.firstDraw(round), end = timetable.firstDraw(round + 1); draw < end; draw++) {
            int owner = timetable.owner(draw);
            int mirror = timetable.mirror(draw);
            if (round != Timetable.BEFORE_PLAY) {
                spawn(owner);
                spawn(mirror);
            }
            events.pearlCountdown(owner, timetable.countdown(draw));
            if (mirror != owner) {
                events.pearlCountdown(mirror, timetable.countdown(draw));
            }
        }
    }

    private void spawn(int bed) {
        if (!board.hasPearl(bed) && !board.isOccupied(bed)) {
            board.setPearl(bed, true);
            events.tileChange(bed, true);
        }
    }

    private void expect(Phase expected) {
        if (phase != expected) {
            throw new IllegalStateException("the game is " + phase + ", not " + expected);
        }
    }
}
