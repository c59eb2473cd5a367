package fathom.viewer.analysis.postmortem;

import fathom.engine.api.Action;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.threat.ThreatText;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A post-mortem's findings as sentences, for the window and the command alike. */
public final class PostMortemText {
    private PostMortemText() {}

    public static String escape(Timeline timeline, PostMortem found) {
        Escape escape = found.lastEscape();
        if (escape == null) {
            return found.cause().choiceTurn() == Timeline.NONE
                    ? "It died before its first turn, so it had no escape."
                    : found.searched() == 0 ? "Its last escape cannot be known." : "No escape was found.";
        }
        int back = found.cause().round() - escape.round();
        String when = back == 0 ? "" : ", " + back + (back == 1 ? " round" : " rounds") + " before its death";
        return "Its last escape was " + instead(timeline, escape) + when
                + ". From there it can keep clear of every strike up to round " + escape.lastRound() + "."
                + (escape.endsTrapped() ? " It is cornered by then, and may die later." : "");
    }

    public static Optional<String> delay(Timeline timeline, PostMortem found) {
        return Optional.ofNullable(found.delay())
                .map(delay -> instead(timeline, delay) + ", is only a delay: it has no safe landing in round "
                        + (delay.lastRound() + 1) + ".");
    }

    /** How far the search went, and what it proved; empty if there was none. */
    public static Optional<String> reach(Timeline timeline, PostMortem found) {
        if (found.searched() == 0) {
            return Optional.empty();
        }
        int dragon = found.cause().dragon();
        int last = timeline.roundOf(timeline.turnStart(
                timeline.lastTurn(dragon, timeline.life(dragon).death())));
        int first = last + 1 - found.searched();
        String turns = found.searched() == 1
                ? "its last turn, in round " + last
                : "its last " + found.searched() + " turns, back to round " + first;
        boolean all = timeline.turnOf(first - 1, dragon) == Timeline.NONE && found.lastEscape() == null;
        String reach = "Searched " + turns + (all ? ", which is all of its life" : "");
        if (!found.undecided().isEmpty()) {
            List<String> rounds =
                    found.undecided().stream().map(String::valueOf).toList();
            return Optional.of(reach + ". The search reached its bound in round" + (rounds.size() == 1 ? " " : "s ")
                    + ThreatText.list(rounds) + ", which may hold an escape too.");
        }
        boolean proves = found.lastEscape() == null || found.searched() > 1;
        String later = found.lastEscape() == null ? "" : " on the later ones";
        return Optional.of(reach + (proves ? ": every step, sprint and split fails" + later : "") + ".");
    }

    public static String line(Escape escape) {
        return escape.line().stream().map(Action::toString).collect(Collectors.joining(", "));
    }

    private static String instead(Timeline timeline, Escape escape) {
        int event = timeline.actionEvent(escape.turn());
        String played = timeline.events().metering(event).timedOut()
                ? "its timeout"
                : timeline.events().action(event).toString();
        return escape.action() + " in round " + escape.round() + ", in place of " + played;
    }
}
