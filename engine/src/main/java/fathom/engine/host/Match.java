package fathom.engine.host;

import fathom.engine.api.Action;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Team;
import fathom.engine.map.GameMap;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Game;
import fathom.engine.rules.Metering;
import fathom.engine.rules.Timetable;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Notice;
import fathom.engine.timeline.Recorder;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * A game between two players, played and recorded one turn at a time. Nothing runs, and no clock ticks, between turns.
 * It belongs to one thread, but any thread may close it, which closes both players.
 * A caller that keeps its players for more games plays each match out, and closes the players itself.
 */
public final class Match implements AutoCloseable {
    /** Hears of a turn while it is played, on the match's thread. */
    public interface Listener {
        /** Nothing has moved yet. */
        default void answered(int dragon, Team team, Answer answer) {}

        default void died(int dragon, Team team, DeathReason reason) {}
    }

    /** A turn whose reply is known beforehand. */
    public record Given(Reply reply, Metering metering, List<Notice> notices, boolean overridden) {}

    private static final Listener NOBODY = new Listener() {};

    private final Player a;
    private final Player b;
    private final Recorder recorder;
    private final Game game;
    private final long seed;
    private final Map<Integer, Pilot> pilots = new HashMap<>();
    private final List<Team> teams = new ArrayList<>();
    private final Map<Integer, Answer> lostInCatchingUp = new HashMap<>();
    private @Nullable Answer held;
    private int turns;
    private volatile boolean closed;

    public Match(GameMap map, long seed, Player a, Player b, DebugSwitches switches) {
        this.a = a;
        this.b = b;
        this.seed = seed;
        Timetable timetable = Timetable.seeded(map, seed);
        recorder = new Recorder(new Header(map, a.name(), b.name(), seed), timetable);
        game = Game.start(map, timetable, switches, recorder.events());
    }

    /** Returns false, having played nothing, once the game is over or the match is closed. */
    public boolean playTurn() {
        return playTurn(NOBODY);
    }

    public boolean playTurn(Listener listener) {
        if (!decide()) {
            return false;
        }
        Answer answer = Objects.requireNonNull(held);
        listener.answered(game.mover(), teams.get(game.mover()), answer);
        finish(answer.reply().action(), answer.metering(), listener);
        return true;
    }

    /**
     * Begins the next turn and asks its bot, unless that has been done, and moves nothing. Returns false once the game
     * is over or the match is closed.
     */
    public boolean decide() {
        if (held != null || !begin()) {
            return held != null && !closed;
        }
        int mover = game.mover();
        Answer lost = lostInCatchingUp.remove(mover);
        Answer answer = lost != null ? lost : pilot(mover).ask(game.observe());
        if (closed) {
            return false;
        }
        for (Problem problem : answer.problems()) {
            recorder.notice(mover, problem.kind(), problem.toString());
        }
        recorder.stderr(mover, answer.stderr());
        game.hold(answer.reply());
        held = answer;
        return true;
    }

    /** The reply that has been {@link #decide decided} and not yet played, or null. */
    public @Nullable Reply held() {
        return held == null ? null : held.reply();
    }

    /**
     * Plays the decided turn with another action, keeping its sonars. Returns whether the dragon has lost its bot by
     * that, and needs a new one to be {@link #tell told} its whole life.
     */
    public boolean playInstead(Action action) {
        int mover = game.mover();
        recorder.override(turns - 1);
        finish(action, Metering.NONE, NOBODY);
        Pilot pilot = pilots.get(mover);
        if (pilot == null || !pilot.heedsWhatWasPlayed()) {
            return false;
        }
        pilots.remove(mover);
        pilot.stop();
        return true;
    }

    /**
     * Plays the next turn without asking for it.
     *
     * @param heeded whether the dragon's bot is to take the turn in, because it will be asked later
     */
    public void repeat(Given turn, boolean heeded) {
        if (!begin()) {
            throw new CancellationException();
        }
        if (heeded) {
            tell(game.observe(), turn.reply());
        }
        turn.notices().forEach(notice -> recorder.notice(game.mover(), notice.kind(), notice.text()));
        if (turn.overridden()) {
            recorder.override(turns - 1);
        }
        game.hold(turn.reply());
        finish(turn.reply().action(), turn.metering(), NOBODY);
    }

    /** Has a dragon's bot take in a past turn. If it fails in that, it fails on its next turn. */
    public void tell(Observation view, Reply played) {
        int dragon = view.id();
        if (!lostInCatchingUp.containsKey(dragon)) {
            pilot(dragon).absorb(view, played).ifPresent(failure -> lostInCatchingUp.put(dragon, failure));
        }
    }

    /** Plays every turn that is left. */
    public void playOut() {
        playOut(NOBODY);
    }

    public void playOut(Listener listener) {
        boolean more = true;
        while (more) {
            more = playTurn(listener);
        }
    }

    public Player player(Team team) {
        return team == Team.A ? a : b;
    }

    public Game game() {
        return game;
    }

    /** The game so far, with its notices. */
    public Timeline timeline() {
        return recorder.timeline(game.result(), held());
    }

    /** The game so far, without the cost of indexing it. */
    public Replay replay() {
        return recorder.replay(game.result());
    }

    @Override
    public void close() {
        closed = true;
        try {
            a.close();
        } finally {
            b.close();
        }
    }

    private boolean begin() {
        if (closed || !game.nextTurn()) {
            pilots.values().forEach(Pilot::stop);
            pilots.clear();
            return false;
        }
        turns++;
        while (teams.size() < game.board().nextId()) {
            // A dragon is still alive when the turn after its birth begins.
            teams.add(game.board().dragon(teams.size()).team());
        }
        return true;
    }

    private void finish(Action action, Metering metering, Listener listener) {
        held = null;
        game.declare(action, metering);
        game.resolve();
        // Nobody dies on a turn that its mover survives.
        if (!game.board().isAlive(game.mover())) {
            buryTheDead(listener);
        }
    }

    private Pilot pilot(int dragon) {
        return pilots.computeIfAbsent(dragon, id -> player(teams.get(id)).newPilot(seed));
    }

    private void buryTheDead(Listener listener) {
        Events events = replay().events();
        int event = events.size() - 1;
        while (events.kind(event) != EventKind.DRAGON_ACTION) {
            event--;
        }
        for (; event < events.size(); event++) {
            if (events.kind(event) == EventKind.DRAGON_DEATH) {
                int dragon = events.dragon(event);
                Pilot pilot = pilots.remove(dragon);
                if (pilot != null) {
                    pilot.stop();
                }
                listener.died(dragon, teams.get(dragon), events.deathReason(event));
            }
        }
    }
}
