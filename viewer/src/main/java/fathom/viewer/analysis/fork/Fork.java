package fathom.viewer.analysis.fork;

import fathom.engine.api.Action;
import fathom.engine.api.Team;
import fathom.engine.host.Match;
import fathom.engine.host.Player;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.RecordedReply;
import fathom.viewer.analysis.Verifier;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.notes.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * A change to one turn of a game, after which both teams play on.
 *
 * @param line what that turn's dragon plays on it and on its next turns; empty if only a bot is changed
 * @param botA a bot's name, as the user gave it, or a {@link StandIn}'s
 * @param isEscape the line is followed only while it lands out of reach, and the safest landings are taken after that
 */
public record Fork(Timeline parent, int turn, List<Action> line, String botA, String botB, boolean isEscape) {
    public Fork {
        line = List.copyOf(line);
    }

    public Fork(Timeline parent, int turn, List<Action> line, String botA, String botB) {
        this(parent, turn, line, botA, botB, false);
    }

    /** The built-in level that a file names for a team, or else a stand-in. Nothing else that it names is opened. */
    public static String defaultBot(Timeline timeline, Team team) {
        String named = timeline.header().bot(team);
        boolean builtin = named.equals(Explainer.defaultBot(timeline, team));
        return builtin ? named : StandIn.NAME;
    }

    public int round() {
        return parent.roundOf(parent.turnStart(turn));
    }

    public int dragon() {
        return parent.turnDragon(turn);
    }

    public String bot(Team team) {
        return team == Team.A ? botA : botB;
    }

    public Origin origin() {
        List<String> changes = new ArrayList<>();
        if (!line.isEmpty()) {
            changes.add("#" + dragon() + " plays " + line.get(0)
                    + (line.size() > 1 ? " and " + (line.size() - 1) + " more" : ""));
        }
        for (Team team : Team.BOTH) {
            if (!StandIn.isNamed(bot(team)) && !bot(team).equals(parent.header().bot(team))) {
                changes.add(bot(team) + " plays " + team);
            }
        }
        List<Team> standIns =
                Team.BOTH.stream().filter(team -> StandIn.isNamed(bot(team))).toList();
        return new Origin(
                "", round(), dragon(), changes.isEmpty() ? "no change" : String.join(", ", changes), standIns);
    }

    /** The replies before the turn. A game that cannot be simulated that far is an {@link InputException} that says why. */
    public List<RecordedReply> past() {
        return Verifier.verify(parent, turn);
    }

    /**
     * Plays the {@link #past} again, which brings each living dragon's bot up to date, and makes the change. An interrupt
     * cancels it.
     *
     * @param players opens a bot by its name
     */
    public Director open(List<RecordedReply> past, Function<String, Player> players, DoubleConsumer progress) {
        Player a = player(botA, players);
        Match match;
        try {
            match = new Match(
                    parent.map(), parent.header().seed().orElseThrow(), a, player(botB, players), DebugSwitches.ALL);
        } catch (RuntimeException e) {
            a.close();
            throw e;
        }
        try {
            new Prefix(this, match).play(past, progress);
            return new Director(match, new Script(this));
        } catch (RuntimeException | OutOfMemoryError e) {
            match.close();
            throw e;
        }
    }

    private Player player(String name, Function<String, Player> players) {
        return StandIn.isNamed(name) ? new StandIn(name, parent) : players.apply(name);
    }
}
