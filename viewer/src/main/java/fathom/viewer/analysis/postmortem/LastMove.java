package fathom.viewer.analysis.postmortem;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Rules;
import fathom.engine.api.Torus;
import fathom.engine.map.Terrain;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How far a turn's action got, by the record.
 *
 * @param path the head before it, then the tile of each step that it survived
 * @param fatalStep the step after those, or null if the action has none
 * @param target where that step leads: {@link Terrain#BLOCKED} for kelp, or for no step
 * @param throughPortal whether any of those steps, the fatal one included, crosses a portal
 * @param complaint the engine's last words on the turn, or empty
 */
record LastMove(
        Action action,
        List<Integer> path,
        @Nullable Direction fatalStep,
        int target,
        boolean throughPortal,
        String complaint) {
    /** @param head the mover's, as the turn begins */
    static LastMove of(Timeline timeline, int turn, int head) {
        Events events = timeline.events();
        List<Integer> path = new ArrayList<>(List.of(head));
        String complaint = "";
        for (int event = timeline.turnStart(turn), end = timeline.turnEnd(turn); event < end; event++) {
            if (events.kind(event) == EventKind.DRAGON_UPDATE) {
                path.add(events.head(event));
            } else if (events.kind(event) == EventKind.ENGINE_LOG) {
                complaint = events.text(event);
            }
        }
        Action action = events.action(timeline.actionEvent(turn));
        if (!(action instanceof Action.Move move) || move.steps() < path.size()) {
            return new LastMove(action, path, null, Terrain.BLOCKED, false, complaint);
        }
        Terrain terrain = timeline.map().terrain();
        boolean portal = IntStream.range(0, path.size())
                .anyMatch(step -> Edge.isPortal(terrain.edge(path.get(step), move.step(step))));
        Direction fatal = move.step(path.size() - 1);
        return new LastMove(action, path, fatal, terrain.next(path.get(path.size() - 1), fatal), portal, complaint);
    }

    static boolean isInView(Torus torus, int head, int tile) {
        return Math.abs(torus.dx(head, tile)) <= Rules.VISION && Math.abs(torus.dy(head, tile)) <= Rules.VISION;
    }

    /** Whether the mover could not see the tile that killed it. */
    boolean isBlind(Torus torus) {
        return target != Terrain.BLOCKED && !isInView(torus, path.get(0), target);
    }

    /** How many steps it began, counting the fatal one. */
    int steps() {
        return path.size();
    }
}
