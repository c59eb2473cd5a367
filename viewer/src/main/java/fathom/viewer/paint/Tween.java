package fathom.viewer.paint;

import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The movement between two nearby positions. It changes neither. */
public final class Tween {
    // What cannot slide (pearls, births and deaths) changes as the heads arrive.
    private static final double CHANGEOVER = 0.6;

    private final Position earlier;
    private final Position later;
    private final Map<Integer, List<Integer>> steps = new HashMap<>();

    public Tween(Events events, Position one, Position other) {
        earlier = one.moment() < other.moment() ? one : other;
        later = one.moment() < other.moment() ? other : one;
        for (int event = earlier.moment(); event < later.moment(); event++) {
            if (events.kind(event) == EventKind.DRAGON_UPDATE) {
                steps.computeIfAbsent(events.dragon(event), id -> new ArrayList<>())
                        .add(events.head(event));
            }
        }
    }

    /** @param progress 0 at the earlier position and 1 at the later */
    Position nearest(double progress) {
        return progress < CHANGEOVER ? earlier : later;
    }

    Figure figure(Dragon shown, double progress) {
        List<Integer> heads = steps.get(shown.id());
        Board before = earlier.board();
        if (heads == null || !before.isAlive(shown.id())) {
            return Figure.still(shown);
        }
        Dragon start = before.dragon(shown.id());
        int[] trail = new int[heads.size() + start.length()];
        for (int i = 0; i < trail.length; i++) {
            trail[i] = i < heads.size() ? heads.get(heads.size() - 1 - i) : start.segment(i - heads.size());
        }
        Dragon end = later.board().isAlive(shown.id()) ? later.board().dragon(shown.id()) : start;
        double head = heads.size() * (1 - progress);
        double tail = (trail.length - 1) * (1 - progress) + (end.length() - 1) * progress;
        return new Figure(shown.id(), shown.team(), end.facing(), trail, head, tail);
    }
}
