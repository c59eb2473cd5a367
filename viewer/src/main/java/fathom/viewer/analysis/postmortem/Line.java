package fathom.viewer.analysis.postmortem;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Reply;
import fathom.engine.api.Team;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugOutput;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Game;
import fathom.engine.rules.Timetable;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.threat.Sentry;
import fathom.viewer.analysis.threat.Space;
import fathom.viewer.analysis.threat.Strike;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game that has parted from the record, waiting at a turn of the one dragon that is played differently. Every other
 * dragon strikes that one if it can, and otherwise repeats its action of the same round. One that has none, since it
 * was dead or unborn in the record or the record has ended, keeps straight on, or takes its first open side.
 */
final class Line {
    enum Fate {
        /** It stands at its next turn. */
        ALIVE,
        /** It has lived to the end of the last round asked for, or of the game. */
        SAVED,
        DEAD,
        /** Whether an enemy could strike it was not settled. */
        UNDECIDED
    }

    private static final long HASH_FACTOR = 0x9E3779B97F4A7C15L;

    private final Timeline record;
    private final int hero;
    // The ids of those born before the line parted are the record's. A later one stands for the child of the same
    // split.
    private final int firstNewborn;
    private final Map<Integer, Integer> newborns;
    private final Game game;
    private @Nullable Sentry sentry;
    private int turnsPlayed;

    /** At a turn of the record, with these beds from then on. */
    Line(Timeline record, int turn, Timetable beds) {
        this.record = record;
        hero = record.turnDragon(turn);
        Board board = record.at(record.turnStart(turn)).board().copy(beds);
        firstNewborn = board.nextId();
        newborns = new HashMap<>();
        game = Game.resume(board, hero - 1, new DebugOutput(DebugSwitches.NONE), EventSink.NONE);
        game.nextTurn();
    }

    private Line(Line from) {
        record = from.record;
        hero = from.hero;
        firstNewborn = from.firstNewborn;
        newborns = new HashMap<>(from.newborns);
        game = from.game.copy(new EventSink() {
            @Override
            public void tileChange(int tile, boolean hasPearl) {
                if (hasPearl && sentry != null) {
                    sentry.pearlAppeared();
                }
            }
        });
    }

    Line copy() {
        return new Line(this);
    }

    Board board() {
        return game.board();
    }

    /**
     * Plays the hero's action, and then the others' turns up to its next one. Only a copy may be played.
     *
     * @param onLanding is given the strikes on where it lands
     */
    Fate play(Action action, int lastRound, Consumer<List<Strike>> onLanding) {
        act(action);
        if (!board().isAlive(hero)) {
            return Fate.DEAD;
        }
        Sentry watch = new Sentry(board(), hero);
        sentry = watch;
        Team team = board().dragon(hero).team();
        Sentry.Alarm alarm = watch.all();
        onLanding.accept(watch.strikes());
        while (alarm == Sentry.Alarm.NONE && board().isAlive(hero)) {
            if ((game.isRoundOver() && board().round() >= lastRound) || !game.nextTurn()) {
                return Fate.SAVED;
            }
            Dragon mover = board().dragon(game.mover());
            if (mover.id() == hero) {
                return Fate.ALIVE;
            }
            alarm = mover.team() == team ? Sentry.Alarm.NONE : watch.by(mover);
            if (alarm == Sentry.Alarm.NONE) {
                int event = recordedAction(mover.id());
                act(event == Timeline.NONE ? keepOn(mover) : record.events().action(event));
            }
        }
        return alarm == Sentry.Alarm.UNDECIDED ? Fate.UNDECIDED : Fate.DEAD;
    }

    /** Whether the hero runs out of steps soon, with more of the game to come. */
    boolean isTrapped() {
        return !game.result().terminated()
                && !game.isLastTurnPlayed()
                && Space.around(board(), board().dragon(hero)).stepsLeft() < Space.HORIZON;
    }

    /** Equal for two lines with the same future, and all but never otherwise. */
    long key() {
        Board board = board();
        long key = board.round();
        for (Dragon dragon : board.dragons()) {
            key = mix(
                    mix(mix(key, dragon.id()), recordedId(dragon.id())),
                    dragon.facing().ordinal());
            key = mix(mix(key, dragon.team().ordinal()), dragon.length());
            for (int i = 0; i < dragon.length(); i++) {
                key = mix(key, dragon.segment(i));
            }
        }
        for (int tile = 0, tiles = board.map().torus().tiles(); tile < tiles; tile++) {
            key = board.hasPearl(tile) ? mix(key, tile) : key;
        }
        return key;
    }

    /** By this copy, since it was made. */
    int turnsPlayed() {
        return turnsPlayed;
    }

    private void act(Action action) {
        turnsPlayed++;
        int event = action instanceof Action.Split ? recordedAction(game.mover()) : Timeline.NONE;
        int child = board().nextId();
        game.play(new Reply().action(action));
        Events events = record.events();
        if (event != Timeline.NONE
                && board().nextId() > child
                && event + 1 < events.size()
                && events.kind(event + 1) == EventKind.DRAGON_SPLIT
                && events.action(event).equals(action)) {
            newborns.put(child, events.split(event + 1).child());
        }
    }

    private int recordedId(int id) {
        return id < firstNewborn ? id : newborns.getOrDefault(id, Board.NOBODY);
    }

    private int recordedAction(int id) {
        int turn = record.turnOf(board().round(), recordedId(id));
        return turn == Timeline.NONE ? Timeline.NONE : record.actionEvent(turn);
    }

    private Action keepOn(Dragon dragon) {
        List<Direction> exits = Space.exits(Space.blocks(board(), dragon));
        if (exits.isEmpty()) {
            return Action.SUICIDE;
        }
        return Action.move(exits.contains(dragon.facing()) ? dragon.facing() : exits.get(0));
    }

    private static long mix(long key, int value) {
        long mixed = (key + value + 2) * HASH_FACTOR;
        return mixed ^ (mixed >>> Integer.SIZE);
    }
}
