package fathom.viewer.paint;

import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Stage;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Roster;
import fathom.viewer.analysis.mind.TeamView;
import fathom.viewer.analysis.mind.WorldModel;
import fathom.viewer.analysis.threat.Strikes;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The analyses that one frame draws. Each is null if it is not wanted, or not ready for this very frame. */
public record Thoughts(
        Lens lens,
        @Nullable Insight insight,
        @Nullable Strikes strikes,
        @Nullable Roster roster,
        @Nullable TeamView team) {
    public static final Thoughts NONE = new Thoughts(Lens.PLAIN, null, null, null, null);

    public static Insight.Depth depth(Set<Overlay> overlays, Lens lens) {
        boolean world = overlays.contains(Overlay.BELIEFS) || overlays.contains(Overlay.DIFFERENCE);
        return new Insight.Depth(world || lens.layer().equals(Lens.AGE), overlays.contains(Overlay.LANDINGS));
    }

    /** Unless it is switched by name, a target goes with the moves, and what a grading stage marks goes with the landings. */
    public static boolean shows(Mark mark, Stage stage, Set<Overlay> overlays, Lens lens) {

        boolean usual = overlays.contains(Overlay.MARKS)
                || (grades(stage) && overlays.contains(Overlay.LANDINGS))
                || (mark.name().equals(Roster.TARGET) && overlays.contains(Overlay.MOVES));
        return lens.marks().getOrDefault(mark.name(), usual);
    }

    public static boolean grades(Stage stage) {
        return stage.items().stream().anyMatch(item -> item instanceof Choice choice && choice.scale() != null);
    }

    public static boolean wantsRoster(Set<Overlay> overlays, Lens lens) {
        return !lens.labelBy().isEmpty() || overlays.contains(Overlay.TARGETS);
    }

    /** The strikes that a frame shows: those on the focused dragon, or on every head if all are asked for. */
    public static Strikes strikes(Board board, int victim) {
        return victim == Board.NOBODY
                ? Strikes.of(board)
                : board.isAlive(victim) ? Strikes.on(board, victim) : new Strikes(List.of(), List.of());
    }

    /** Works out, and waits for, all that a frame's overlays call for. */
    public static Thoughts of(Frame frame, Lens lens, Explainer explainer) {
        Timeline timeline = frame.timeline();
        int moment = frame.position().moment();
        int turn = Insight.turnAt(timeline, frame.focus(), moment);
        boolean thinks = !lens.equals(Lens.PLAIN) || frame.overlays().stream().anyMatch(Overlay.THOUGHTS::contains);
        boolean struck = frame.has(Overlay.STRIKES) && !timeline.isUnderOldRules();
        return new Thoughts(
                lens,
                thinks && turn != Timeline.NONE
                        ? Insight.of(timeline, turn, explainer, depth(frame.overlays(), lens), true)
                        : null,
                struck ? strikes(frame.board(), frame.has(Overlay.ALL) ? Board.NOBODY : frame.focus()) : null,
                wantsRoster(frame.overlays(), lens) ? explainer.roster(timeline, moment) : null,
                frame.has(Overlay.TEAM) && timeline.rounds() > 0
                        ? explainer.teamView(timeline, Math.max(0, timeline.roundAt(moment)))
                        : null);
    }

    @Nullable
    Explanation explanation() {
        return insight == null ? null : insight.explanation();
    }

    @Nullable
    WorldModel world() {
        return insight == null ? null : insight.world();
    }
}
