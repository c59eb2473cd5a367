package fathom.viewer.analysis.mind;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Observation;
import fathom.engine.api.Torus;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Source;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;

/** Beliefs in words. */
public final class BeliefText {
    private BeliefText() {}

    /** The claim, its source and its verdict, as of a round. */
    public static String describe(Judged judged, Torus torus, int round) {
        Source source = judged.belief().source();
        int age = round - source.round();
        String when = age == 0 ? "this round" : age == 1 ? "last round" : age + " rounds ago";
        String how = switch (source.way()) {
            case SEEN -> "seen ";
            case MIRRORED -> "mirrored from a sighting ";
            case HEARD -> "heard of a sighting ";
        };
        return claim(judged.belief(), torus) + ", " + how + when + ": "
                + judged.verdict().word();
    }

    public static String claim(Belief belief, Torus torus) {
        String place = torus.name(Claims.tile(belief));
        String dragon = "dragon " + Claims.dragon(belief);
        if (belief instanceof Belief.Edge edge) {
            return "side " + edge.side() + " of " + place + " is " + edge(edge.edge());
        } else if (belief instanceof Belief.PortalPair pair) {
            return "the portal at side " + pair.side() + " of " + place + " leads to " + torus.name(pair.landing());
        } else if (belief instanceof Belief.Bed bed) {
            return place + (bed.isBed() ? " is a bed" : " is not a bed");
        } else if (belief instanceof Belief.Countdown countdown) {
            return "the countdown at " + place + " reads " + countdown.rounds();
        } else if (belief instanceof Belief.Pearl pearl) {
            return "a pearl at " + place + " is " + Math.round(100 * pearl.probability()) + "% likely";
        } else if (belief instanceof Belief.Length length) {
            return dragon + " is " + (length.atLeast() ? "at least " : "") + length.length() + " long";
        }
        return belief instanceof Belief.Head ? "the head of " + dragon + " is at " + place : dragon + " is dead";
    }

    static String truth(Judged judged, Board board) {
        Belief belief = judged.belief();
        int tile = judged.tile();
        Direction side = judged.side();
        Terrain terrain = board.map().terrain();
        if (side == null && !Claims.isAboutGround(belief)) {
            return truthOfDragon(belief, board);
        } else if (tile == Judged.NOWHERE) {
            return "there is no such tile";
        } else if (side != null) {
            return belief instanceof Belief.PortalPair && Edge.isPortal(terrain.edge(tile, side))
                    ? "it leads to " + terrain.torus().name(terrain.next(tile, side))
                    : "it is " + edge(terrain.edge(tile, side));
        } else if (belief instanceof Belief.Pearl) {
            return board.hasPearl(tile) ? "there is one" : "there is none";
        }
        return board.countdown(tile) == Observation.NO_BED
                ? "there is no bed"
                : "it is a bed whose countdown reads " + board.countdown(tile);
    }

    private static String truthOfDragon(Belief belief, Board board) {
        int id = Claims.dragon(belief);
        if (!board.isAlive(id)) {
            return id >= 0 && id < board.nextId() ? "it is dead" : "there is no such dragon";
        }
        Dragon dragon = board.dragon(id);
        if (belief instanceof Belief.Head head && head.team() != dragon.team()) {
            return "it is of team " + dragon.team();
        }
        return belief instanceof Belief.Length
                ? "it is " + dragon.length() + " long"
                : "it is at " + board.map().torus().name(dragon.head());
    }

    private static String edge(int edge) {
        return Edge.isPortal(edge) ? "portal " + edge : edge == Edge.KELP ? "kelp" : "open";
    }
}
