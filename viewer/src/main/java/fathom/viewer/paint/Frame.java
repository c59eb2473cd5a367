package fathom.viewer.paint;

import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.TurnReport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that one picture of the board shows. The painter decides nothing else, so equal frames give equal pictures.
 *
 * @param focus a dragon's id, or {@link Board#NOBODY}
 * @param pointed what is hovered or pinned
 */
public record Frame(
        Timeline timeline,
        Position position,
        List<Figure> figures,
        int focus,
        List<Subject> pointed,
        Set<Overlay> overlays,
        Thoughts thoughts) {

    /** A dragon whose overlays are drawn: in full if it is focused or hovered, and otherwise faintly. */
    record Speaker(Figure figure, TurnReport report, boolean faint) {}

    public static Frame still(Timeline timeline, Position position, Set<Overlay> overlays) {
        List<Figure> figures =
                position.board().dragons().stream().map(Figure::still).toList();
        return new Frame(timeline, position, figures, Board.NOBODY, List.of(), overlays, Thoughts.NONE);
    }

    public static Frame moving(Timeline timeline, Tween tween, double progress, Set<Overlay> overlays) {
        Position position = tween.nearest(progress);
        List<Figure> figures = new ArrayList<>();
        for (Dragon dragon : position.board().dragons()) {
            figures.add(tween.figure(dragon, progress));
        }
        return new Frame(timeline, position, figures, Board.NOBODY, List.of(), overlays, Thoughts.NONE);
    }

    public Frame attending(int dragon, List<Subject> subjects) {
        return new Frame(timeline, position, figures, dragon, subjects, overlays, thoughts);
    }

    public Frame showing(Set<Overlay> others) {
        return new Frame(timeline, position, figures, focus, pointed, others, thoughts);
    }

    public Frame thinking(Thoughts analyses) {
        return new Frame(timeline, position, figures, focus, pointed, overlays, analyses);
    }

    /** Whether a dragon is alive or has only just died, so that its latest turn still belongs on this board. */
    public boolean isRecent(int id) {
        return board().isAlive(id)
                || (id != Board.NOBODY
                        && timeline.life(id).dies()
                        && timeline.roundOf(timeline.life(id).death()) == board().round());
    }

    /** Whether beliefs stand in for the board. The true one does not flash up while they are worked out. */
    boolean hidesTruth() {
        return has(Overlay.TEAM) || (has(Overlay.BELIEFS) && isRecent(focus));
    }

    /** The dragons to draw: of a believed world, only those that are doing the believing. */
    List<Figure> visible() {
        if (!hidesTruth()) {
            return isMidThought() ? figures.stream().filter(this::isInView).toList() : figures;
        }
        Team team = focus == Board.NOBODY ? Team.A : timeline.life(focus).team();
        return figures.stream()
                .filter(figure -> has(Overlay.TEAM) ? figure.team() == team : figure.id() == focus)
                .toList();
    }

    public @Nullable Figure figure(int id) {
        return figures.stream().filter(figure -> figure.id() == id).findAny().orElse(null);
    }

    boolean isMidThought() {
        Sketch sketch = thoughts.lens().sketch();
        return sketch != null && sketch.midThought();
    }

    private boolean isInView(Figure figure) {
        Torus torus = timeline.map().torus();
        int head = board().dragon(focus).head();
        return Arrays.stream(board().dragon(figure.id()).body())
                .anyMatch(tile -> Math.abs(torus.dx(head, tile)) <= Rules.VISION
                        && Math.abs(torus.dy(head, tile)) <= Rules.VISION);
    }

    Board board() {
        return position.board();
    }

    boolean has(Overlay overlay) {
        return overlays.contains(overlay);
    }

    /** The faint ones come first, so that the others are drawn over them. */
    List<Speaker> speakers() {
        List<Speaker> faint = new ArrayList<>();
        List<Speaker> clear = new ArrayList<>();
        for (Figure figure : visible()) {
            boolean attended = figure.id() == focus || pointed.contains(new Subject.Dragon(figure.id()));
            TurnReport report =
                    attended || has(Overlay.ALL) ? TurnReport.at(timeline, figure.id(), position.moment()) : null;
            if (report != null) {
                (attended ? clear : faint).add(new Speaker(figure, report, !attended));
            }
        }
        faint.addAll(clear);
        return faint;
    }
}
