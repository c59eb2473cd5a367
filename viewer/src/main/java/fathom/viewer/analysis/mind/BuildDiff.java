package fathom.viewer.analysis.mind;

import fathom.engine.api.Team;
import fathom.engine.api.trace.Kind;
import fathom.engine.host.Thought;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The turns of one team on which two builds decide differently. Both are told what the record says and what was really
 * played, so one difference never causes another.
 *
 * @param rounds how many have been compared
 * @param turns how many have been compared
 * @param changes those with another action
 * @param sonarOnly those with the same action and other sonar values
 */
public record BuildDiff(int rounds, int turns, List<Change> changes, List<Change> sonarOnly) {
    public static final BuildDiff NONE = new BuildDiff(0, 0, List.of(), List.of());

    private static final Set<Kind> CHOICES = Set.of(Kind.CHOICE);
    private static final int ROUNDS_PER_REPORT = 5;

    /** It can be cancelled. {@code progress} is given the result so far, on this thread. */
    public static BuildDiff scan(Timeline timeline, Team team, String old, String now, Consumer<BuildDiff> progress) {
        try (Explainer first = Explainer.open(team, old);
                Explainer second = Explainer.open(team, now)) {
            Crew oldCrew = new Crew(first.cast(timeline));
            Crew newCrew = new Crew(second.cast(timeline));
            List<Change> changes = new ArrayList<>();
            List<Change> sonarOnly = new ArrayList<>();
            int turns = 0;
            for (int round = 0; round < timeline.rounds(); round++) {
                Map<Integer, Thought> before = new HashMap<>();
                oldCrew.traceRound(timeline, round, CHOICES, (turn, board, thought) -> before.put(turn, thought));
                newCrew.traceRound(timeline, round, CHOICES, (turn, board, after) -> {
                    Thought earlier = Objects.requireNonNull(before.get(turn));
                    Change change = compare(turn, timeline.turnDragon(turn), board, earlier, after);
                    if (change.changesAction() || change.changesSonar()) {
                        (change.changesAction() ? changes : sonarOnly).add(change);
                    }
                });
                turns += before.size();
                if (round % ROUNDS_PER_REPORT == 0) {
                    progress.accept(new BuildDiff(round + 1, turns, List.copyOf(changes), List.copyOf(sonarOnly)));
                }
            }
            return new BuildDiff(timeline.rounds(), turns, List.copyOf(changes), List.copyOf(sonarOnly));
        }
    }

    /** Such as {@code 3 of 120 turns differ}. */
    public String summary() {
        return changes.size() + " of " + turns + " turns differ"
                + (sonarOnly.isEmpty() ? "" : ", and " + sonarOnly.size() + " more in sonar only");
    }

    private static Change compare(int turn, int dragon, Board board, Thought before, Thought after) {
        Change.Decision old = decision(before, board, dragon);
        Change.Decision now = decision(after, board, dragon);
        List<Change.Moved> moved =
                old.equals(now) ? List.of() : Change.moved(old, before.stages(), now, after.stages());
        return new Change(turn, board.round(), dragon, old, now, moved);
    }

    private static Change.Decision decision(Thought thought, Board board, int dragon) {
        return new Change.Decision(
                Play.of(thought.reply(), board.dragon(dragon).facing()), Objects.toString(thought.failure(), null));
    }
}
