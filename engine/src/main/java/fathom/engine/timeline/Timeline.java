package fathom.engine.timeline;

import fathom.engine.api.Action;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.map.GameMap;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugOutput;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Game;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.Observer;
import fathom.engine.rules.Timetable;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A game as its events, with the board and any observation at any moment. It never changes, so any thread may read it;
 * a live game is a succession of ever longer timelines.
 *
 * <p>A <i>moment</i> is a number of events applied, so the moment {@code e} lies just before the event {@code e}. A
 * <i>turn</i> is numbered from 0 across the whole game.
 */
public final class Timeline {
    /** No such event or turn. */
    public static final int NONE = -1;

    private final Replay replay;
    private final Indexer.Index index;
    private final Annex annex;
    private final boolean oldRules;

    Timeline(Replay replay, Indexer.Index index, Annex annex, boolean oldRules) {
        this.replay = replay;
        this.index = index;
        this.annex = annex;
        this.oldRules = oldRules;
    }

    /** Indexes a replay, with the beds that it records. An impossible event is an {@code InputException}. */
    public static Timeline of(Replay replay) {
        return of(replay, Rules.FULL_PROTOCOL);
    }

    /** @param protocol the level to assume once a dragon has replied, since a file does not say */
    public static Timeline of(Replay replay, int protocol) {
        return of(replay, RecordedBeds.of(replay), protocol);
    }

    /** Indexes a replay with beds from elsewhere, such as its original map and seed. */
    public static Timeline of(Replay replay, Timetable timetable, int protocol) {
        return new Indexer(replay.header(), timetable, protocol).timeline(replay, Annex.NONE);
    }

    public Replay replay() {
        return replay;
    }

    /** What to save: the replay without a turn that is held. */
    public Replay played() {
        return new Replay(header(), events().before(edge()), result());
    }

    public Header header() {
        return replay.header();
    }

    public GameMap map() {
        return replay.header().map();
    }

    public Events events() {
        return replay.events();
    }

    public GameResult result() {
        return replay.result();
    }

    public Timetable timetable() {
        return index.keyframes().get(0).board().timetable();
    }

    /** Whether the game was played before queens and free sprints. Such a game is shown, never simulated. */
    public boolean isUnderOldRules() {
        return oldRules;
    }

    /** Under old rules no dragon is. */
    public boolean isQueen(int id) {
        return !oldRules && Rules.isQueen(id);
    }

    /** In order. Only a game played here has any. */
    public List<Notice> notices() {
        return annex.notices();
    }

    /** The turns on which a fork or a person played in the bot's place. */
    public Set<Integer> overridden() {
        return annex.overridden();
    }

    public Timeline withOverridden(Set<Integer> turns) {
        return new Timeline(replay, index, new Annex(notices(), Set.copyOf(turns), held()), oldRules);
    }

    /** The reply of a live game's last turn, if that is decided and its action is not yet played. It must not be changed. */
    public @Nullable Reply held() {
        return annex.held();
    }

    public boolean isHeld(int turn) {
        return held() != null && turn == turns() - 1;
    }

    /** The last moment that can be shown, which is the {@link #end} unless a reply is held. */
    public int edge() {
        return held() == null ? end() : turnStart(turns() - 1);
    }

    /** The level of a dragon that has replied, where the events do not say. */
    public int assumedProtocol() {
        return index.keyframes().get(0).assumedProtocol();
    }

    /** Every dragon that ever lives, by id. */
    public List<Life> lives() {
        return index.lives();
    }

    public Life life(int id) {
        return index.lives().get(id);
    }

    /** The moment before round 0. */
    public int start() {
        return rounds() == 0 ? end() : roundStart(0);
    }

    public int end() {
        return events().size();
    }

    /** How many rounds have begun. */
    public int rounds() {
        return index.rounds().size();
    }

    /** The moment before a round's beds tick, which is also the end of the round before. */
    public int roundStart(int round) {
        return index.rounds().get(round);
    }

    public int roundEnd(int round) {
        return round + 1 < rounds() ? roundStart(round + 1) : end();
    }

    /** The round under way or just ended at a moment; -1 before play. */
    public int roundAt(int moment) {
        return index.rounds().countBefore(moment) - 1;
    }

    /** The round that an event belongs to; -1 before play. */
    public int roundOf(int event) {
        return roundAt(event + 1);
    }

    public RoundSummary summary(int round) {
        return index.summaries().get(round);
    }

    public int turns() {
        return index.turns().size();
    }

    /** The moment just before a turn. */
    public int turnStart(int turn) {
        return index.turns().get(turn);
    }

    /** The moment just after a turn. */
    public int turnEnd(int turn) {
        int roundEnd = roundEnd(roundOf(turnStart(turn)));
        return turn + 1 < turns() ? Math.min(turnStart(turn + 1), roundEnd) : roundEnd;
    }

    public int turnDragon(int turn) {
        return events().dragon(turnStart(turn));
    }

    /** How many turns have begun by a moment, which is the number of the next one. */
    public int turnsBefore(int moment) {
        return index.turns().countBefore(moment);
    }

    /** A dragon's turn in a round, or {@link #NONE}. */
    public int turnOf(int round, int dragon) {
        if (round < 0 || round >= rounds()) {
            return NONE;
        }
        int low = turnsBefore(roundStart(round));
        int high = turnsBefore(roundEnd(round)) - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            if (turnDragon(middle) == dragon) {
                return middle;
            }
            if (turnDragon(middle) < dragon) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return NONE;
    }

    /** A dragon's latest turn to have begun by a moment, or {@link #NONE}. */
    public int lastTurn(int dragon, int moment) {
        Life life = life(dragon);
        int round = roundAt(life.isDeadAt(moment) ? life.death() : moment);
        int turn = turnOf(round, dragon);
        return turn != NONE && turnStart(turn) < moment ? turn : turnOf(round - 1, dragon);
    }

    /** A dragon's first turn to begin at or after a moment, or {@link #NONE}. */
    public int nextTurn(int dragon, int moment) {
        int round = roundAt(Math.max(moment, life(dragon).birth()));
        int turn = turnOf(round, dragon);
        return turn != NONE && turnStart(turn) >= moment ? turn : turnOf(round + 1, dragon);
    }

    /** A turn's action event, or {@link #NONE} while a live game waits for the reply. */
    public int actionEvent(int turn) {
        for (int event = turnStart(turn), end = turnEnd(turn); event < end; event++) {
            if (events().kind(event) == EventKind.DRAGON_ACTION) {
                return event;
            }
        }
        return NONE;
    }

    /** What was played on a turn, or is about to be on one that is held. */
    public Action action(int turn) {
        Reply held = held();
        return held != null && isHeld(turn) ? held.action() : events().action(actionEvent(turn));
    }

    /** The state at a moment, which the caller owns. It never depends on what was asked for before. */
    public Position at(int moment) {
        List<Position> keyframes = index.keyframes();
        int nearest = keyframes.size() - 1;
        while (keyframes.get(nearest).moment() > moment) {
            nearest--;
        }
        Position position = keyframes.get(nearest).copy();
        advance(position, moment);
        return position;
    }

    /** Moves a position of this game forwards, which is cheaper than {@link #at} for a scan. */
    public void advance(Position position, int moment) {
        if (moment < position.moment() || moment > end()) {
            throw new IllegalArgumentException("cannot advance from " + position.moment() + " to " + moment);
        }
        while (position.moment() < moment) {
            position.advance(events());
        }
    }

    /** What the dragon was told on a turn. For many turns, {@link #advance} one position and keep an observer. */
    public Observation observation(int turn) {
        Board board = at(turnStart(turn)).board();
        return new Observer(map().terrain()).observe(board, board.dragon(turnDragon(turn)));
    }

    /** The nearest moment between turns: the start of the turn that a moment is in, or the end of a bed tick. */
    public int boundary(int moment) {
        if (moment <= start()) {
            return start();
        }
        int next = turnsBefore(moment);
        int round = roundAt(moment);
        if (next == 0 || turnStart(next - 1) < roundStart(round)) {
            return next < turns() ? Math.min(turnStart(next), roundEnd(round)) : end();
        }
        boolean finished = moment == turnEnd(next - 1) && isResolved(next - 1);
        return finished ? moment : turnStart(next - 1);
    }

    /**
     * A game that carries on from the {@link #boundary} of a moment, with this timeline's timetable, or the seed's if
     * that only repeats a file. Its events follow on from those before that boundary.
     */
    public Game resume(int moment, DebugSwitches switches, EventSink sink) {
        if (oldRules || !timetable().isKnown()) {
            throw new IllegalStateException("this game cannot be simulated");
        }
        int boundary = boundary(moment);
        Position position = at(boundary);
        Board board = timetable().isPlayable()
                ? position.board()
                : position.board().copy(Timetable.seeded(map(), header().seed().orElseThrow()));
        return Game.resume(board, position.mover(), outputSpentBy(boundary, switches), sink);
    }

    // Every action has an effect, so a turn that ends at its action or before it is still being held.
    private boolean isResolved(int turn) {
        int action = actionEvent(turn);
        return action != NONE && action + 1 < turnEnd(turn);
    }

    private DebugOutput outputSpentBy(int moment, DebugSwitches switches) {
        DebugOutput output = new DebugOutput(switches);
        for (int event = 0; switches.limits() && event < moment; event++) {
            EventKind kind = events().kind(event);
            if (kind.hasText() || kind == EventKind.DEBUG_DRAW) {
                Team team = life(events().dragon(event)).team();
                output.spend(team, kind.hasText() ? events().textLength(event) : 0);
                if (kind == EventKind.ENGINE_LOG && events().text(event).equals(DebugOutput.LIMIT_REACHED)) {
                    output.exhaust(team);
                }
            }
        }
        return output;
    }
}
