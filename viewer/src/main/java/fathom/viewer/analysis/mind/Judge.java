package fathom.viewer.analysis.mind;

import fathom.engine.api.Edge;
import fathom.engine.api.Observation;
import fathom.engine.api.trace.Belief;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Holds beliefs against the board at one moment. */
final class Judge {
    private final Timeline timeline;
    private final Chronicle chronicle;
    private final Board board;
    private final int moment;

    Judge(Timeline timeline, Chronicle chronicle, Board board, int moment) {
        this.timeline = timeline;
        this.chronicle = chronicle;
        this.board = board;
        this.moment = moment;
        chronicle.extend(timeline, moment);
    }

    List<Judged> judge(List<Belief> beliefs) {
        Map<Integer, Integer> heads = new HashMap<>();
        for (Belief belief : beliefs) {
            if (belief instanceof Belief.Head head) {
                heads.put(head.dragon(), head.tile());
            }
        }
        List<Judged> judged = new ArrayList<>(beliefs.size());
        for (Belief belief : beliefs) {
            boolean placeless = belief instanceof Belief.Length || belief instanceof Belief.Dead;
            int dragon = Claims.dragon(belief);
            int tile = placeless ? heads.getOrDefault(dragon, truePlace(dragon)) : Claims.tile(belief);
            boolean onBoard = tile >= 0 && tile < board.map().torus().tiles();
            Verdict verdict = onBoard || placeless ? verdict(belief) : Verdict.WRONG;
            judged.add(new Judged(belief, verdict, onBoard ? tile : Judged.NOWHERE, Claims.side(belief)));
        }
        return Collections.unmodifiableList(judged);
    }

    private Verdict verdict(Belief belief) {
        Terrain terrain = board.map().terrain();
        int claim = Claims.claim(belief);
        if (belief instanceof Belief.Edge edge) {
            return lasting(terrain.edge(edge.tile(), edge.side()) == claim);
        } else if (belief instanceof Belief.PortalPair pair) {
            return lasting(Edge.isPortal(terrain.edge(pair.tile(), pair.side()))
                    && terrain.next(pair.tile(), pair.side()) == claim);
        } else if (belief instanceof Belief.Pearl pearl) {
            return board.hasPearl(pearl.tile()) == (claim == 1)
                    ? Verdict.RIGHT
                    : past(belief, Chronicle.Topic.PEARL, pearl.tile(), value -> value == claim);
        }
        return Claims.isAboutGround(belief) ? ofBed(belief, Claims.tile(belief), claim) : ofDragon(belief, claim);
    }

    private Verdict ofBed(Belief belief, int tile, int claim) {
        int countdown = board.countdown(tile);
        if (!board.timetable().isKnown()) {
            return Verdict.UNKNOWN;
        }
        if (belief instanceof Belief.Bed bed) {
            return lasting(bed.isBed() == (countdown != Observation.NO_BED));
        }
        if (countdown == Observation.NO_BED) {
            return Verdict.WRONG;
        }
        // A countdown is stale if it is what was read, whether or not the bot has been counting it down since.
        int read = belief.source().round();
        return countdown == claim
                ? Verdict.RIGHT
                : past(belief, Chronicle.Topic.DUE, tile, due -> due == read + claim || due == board.round() + claim);
    }

    private Verdict ofDragon(Belief belief, int claim) {
        int id = Claims.dragon(belief);
        if (!wasBorn(id)) {
            return Verdict.WRONG;
        }
        if (belief instanceof Belief.Head head) {
            if (head.team() != timeline.life(id).team()) {
                return Verdict.WRONG;
            }
            return board.isAlive(id) && board.dragon(id).head() == claim
                    ? Verdict.RIGHT
                    : past(belief, Chronicle.Topic.HEAD, id, tile -> tile == claim);
        }
        if (belief instanceof Belief.Length length) {
            IntPredicate fits = real -> real > 0 && (length.atLeast() ? real >= claim : real == claim);
            return board.isAlive(id) && fits.test(board.dragon(id).length())
                    ? Verdict.RIGHT
                    : past(belief, Chronicle.Topic.LENGTH, id, fits);
        }
        return lasting(!board.isAlive(id));
    }

    private Verdict past(Belief belief, Chronicle.Topic topic, int about, IntPredicate test) {
        int round = belief.source().round();
        if (round < 0 || round > board.round()) {
            return Verdict.WRONG;
        }
        int to = Math.min(moment, timeline.roundEnd(round));
        // No dragon sees a round before its beds have ticked.
        int from = Math.min(to, timeline.turnStart(timeline.turnsBefore(timeline.roundStart(round))));
        return chronicle.held(topic, about, from, to, test) ? Verdict.STALE : Verdict.WRONG;
    }

    private static Verdict lasting(boolean isTrue) {
        return isTrue ? Verdict.RIGHT : Verdict.WRONG;
    }

    private boolean wasBorn(int id) {
        return id >= 0 && id < board.nextId();
    }

    private int truePlace(int id) {
        if (!wasBorn(id)) {
            return Judged.NOWHERE;
        }
        return board.isAlive(id) ? board.dragon(id).head() : timeline.life(id).lastHead();
    }
}
