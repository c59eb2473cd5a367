package fathom.engine.host;

import fathom.engine.api.Team;
import fathom.engine.map.GameMap;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Game;
import fathom.engine.rules.Timetable;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Recorder;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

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

    private static final Listener NOBODY = new Listener() {};

    private final Player a;
    private final Player b;
    private final Recorder recorder;
    private final Game game;
    private final Map<Integer, Pilot> pilots = new HashMap<>();
    private final List<Team> teams = new ArrayList<>();
    private volatile boolean closed;

    public Match(GameMap map, long seed, Player a, Player b, DebugSwitches switches) {
        this.a = a;
        this.b = b;
        Timetable timetable = Timetable.seeded(map, seed);
        recorder = new Recorder(new Header(map, a.name(), b.name(), seed), timetable);
        game = Game.start(map, timetable, switches, recorder.events());
    }

    /** Returns false, having played nothing, once the game is over or the match is closed. */
    public boolean playTurn() {
        return playTurn(NOBODY);
    }

    public boolean playTurn(Listener listener) {
        if (closed || !game.nextTurn()) {
            pilots.values().forEach(Pilot::stop);
            pilots.clear();
            return false;
        }
        int mover = game.mover();
        while (teams.size() < game.board().nextId()) {
            // A dragon is still alive when the turn after its birth begins.
            teams.add(game.board().dragon(teams.size()).team());
        }
        Answer answer = pilots.computeIfAbsent(mover, this::newPilot).ask(game.observe());
        if (closed) {
            return false;
        }
        for (Problem problem : answer.problems()) {
            recorder.notice(mover, problem.kind(), problem.toString());
        }
        listener.answered(mover, teams.get(mover), answer);
        game.play(answer.reply());
        // Nobody dies on a turn that its mover survives.
        if (!game.board().isAlive(mover)) {
            buryTheDead(listener);
        }
        return true;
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

    public Game game() {
        return game;
    }

    /** The game so far, with its notices. */
    public Timeline timeline() {
        return recorder.timeline(game.result());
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

    private Pilot newPilot(int dragon) {
        return (teams.get(dragon) == Team.A ? a : b).newPilot();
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
