package fathom.bot.hunter;

import fathom.engine.api.Action;
import fathom.engine.api.Observation;
import fathom.engine.api.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** This turn's dragons: the hunter's own body, the others in view, and how long each will keep a tile blocked. */
final class Sight {
    // Another dragon may eat or split instead of moving its tail.
    private static final int DAWDLE = 3;

    final List<Other> others = new ArrayList<>();
    int round;
    int length;
    int head;
    int units;
    boolean queen;

    private final Chart chart;
    private final int[] blockedFor;
    private final int[] blockedIn;
    // Head first. It is shorter than the dragon while a newborn's tail is out of view.
    private int[] body = {};

    Sight(Chart chart) {
        this.chart = chart;
        blockedFor = new int[chart.torus.tiles()];
        blockedIn = new int[chart.torus.tiles()];
    }

    void observe(Observation view) {
        round = view.round();
        length = view.length();
        head = view.head();
        units = view.unitCount();
        queen = Rules.isQueen(view.id());
        others.clear();
        for (int from = 0, to = 0; from < view.segmentCount(); from = to) {
            while (to < view.segmentCount() && view.segmentDragon(to) == view.segmentDragon(from)) {
                to++;
            }
            if (view.segmentDragon(from) == view.id()) {
                seeSelf(view, from, to);
            } else {
                seeOther(view, from, to);
            }
        }
    }

    void moved(Action.Move move) {
        for (int i = 0; i < move.steps(); i++) {
            int to = chart.next(body[0], move.step(i).ordinal());
            if (to < 0) {
                return;
            }
            pushHead(to);
        }
    }

    /** How many steps must be taken before this tile can be entered; 0 if it is free. */
    int blockedFor(int tile) {
        return blockedIn[tile] == round + 1 ? blockedFor[tile] : 0;
    }

    boolean isFree(int tile) {
        return tile >= 0 && blockedFor(tile) == 0;
    }

    boolean covers(int tile) {
        return Arrays.stream(body).anyMatch(segment -> segment == tile);
    }

    /** The tile of the tail, or a negative number if it is not known. */
    int tail() {
        return body.length == length ? body[length - 1] : Chart.ELSEWHERE;
    }

    private void seeSelf(Observation view, int from, int to) {
        int joined = 1;
        while (from + joined < to && leadsTo(view, from + joined) == view.segmentTile(from + joined - 1)) {
            joined++;
        }
        if (body.length == 0 || body[0] != head) {
            pushHead(head);
        }
        body = Arrays.copyOf(body, Math.min(length, Math.max(body.length, joined)));
        for (int i = 0; i < joined; i++) {
            body[i] = view.segmentTile(from + i);
        }
        for (int segment = from; segment < to; segment++) {
            block(view.segmentTile(segment), length);
        }
        for (int i = 0; i < body.length; i++) {
            block(body[i], length - i);
        }
    }

    private void seeOther(Observation view, int from, int to) {
        int last = view.segmentTile(to - 1);
        boolean partial = false;
        for (int way = 0; way < 4; way++) {
            int beyond = chart.next(last, way);
            partial |= beyond == Chart.ELSEWHERE || (beyond >= 0 && chart.age(beyond) > 0);
        }
        for (int segment = from; segment < to; segment++) {
            block(view.segmentTile(segment), to - segment + (partial ? 2 * DAWDLE : DAWDLE));
            partial |= segment > from && leadsTo(view, segment) != view.segmentTile(segment - 1);
        }
        if (view.segmentIsHead(from)) {
            int seen = Math.max(Rules.SHORTEST_DRAGON, to - from);
            boolean friend = view.segmentTeam(from) == view.team();
            others.add(new Other(view.segmentDragon(from), friend, view.segmentTile(from), seen, partial));
        }
    }

    private int leadsTo(Observation view, int segment) {
        return chart.next(view.segmentTile(segment), view.segmentFacing(segment).ordinal());
    }

    private void pushHead(int tile) {
        int[] longer = new int[body.length + 1];
        System.arraycopy(body, 0, longer, 1, body.length);
        longer[0] = tile;
        body = longer;
    }

    private void block(int tile, int steps) {
        blockedIn[tile] = round + 1;
        blockedFor[tile] = steps;
    }
}
