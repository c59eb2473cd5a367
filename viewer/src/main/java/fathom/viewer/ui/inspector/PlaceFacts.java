package fathom.viewer.ui.inspector;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Observation;
import fathom.engine.api.Torus;
import fathom.engine.map.GameMap;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.viewer.paint.Subject;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.sheet.Fact;
import java.util.ArrayList;
import java.util.List;

/** What there is to say about a tile or a portal. */
final class PlaceFacts {
    private PlaceFacts() {}

    static List<Fact> tile(Board board, int tile) {
        GameMap map = board.map();
        List<Fact> facts = new ArrayList<>();
        facts.add(Fact.of("Pearl", board.hasPearl(tile) ? "yes" : "no"));
        addBed(facts, board, tile);
        if (board.isOccupied(tile)) {
            Dragon dragon = board.dragon(board.occupant(tile));
            int segment = 0;
            while (segment + 1 < dragon.length() && dragon.segment(segment) != tile) {
                segment++;
            }
            String part = segment == 0 ? ", its head" : ", segment " + (segment + 1) + " of " + dragon.length();
            facts.add(Fact.of("Dragon", Fact.dragon(dragon.id()), part));
        }
        for (Direction side : Direction.ALL) {
            int edge = map.terrain().edge(tile, side);
            if (edge == Edge.KELP) {
                facts.add(Fact.of(side + " side", "kelp"));
            } else {
                Fact.Span next = Fact.tile(map.torus(), map.terrain().next(tile, side));
                Object kind = edge == Edge.OPEN
                        ? "open"
                        : portalLink(map.terrain(), Terrain.slot(map.torus(), tile, side), "portal " + edge);
                facts.add(Fact.of(side + " side", kind, ", to ", next));
            }
        }
        return facts;
    }

    static List<Fact> portal(Terrain terrain, int slot) {
        Torus torus = terrain.torus();
        Direction outwards = slot % 2 == 0 ? Direction.N : Direction.W;
        int owner = slot / 2;
        int across = torus.neighbour(owner, outwards);
        List<Fact> facts = new ArrayList<>();
        facts.add(Fact.of("This end", outwards + " side of ", Fact.tile(torus, owner)));
        int partner = terrain.partner(slot);
        if (partner != Terrain.BLOCKED) {
            facts.add(Fact.of(
                    "Other end", portalLink(terrain, partner, outwards + " side of " + torus.name(partner / 2))));
        }
        facts.add(crossing(terrain, owner, outwards));
        facts.add(crossing(terrain, across, outwards.opposite()));
        return facts;
    }

    private static Fact crossing(Terrain terrain, int from, Direction heading) {
        Torus torus = terrain.torus();
        return Fact.of(
                "Going " + heading,
                Fact.tile(torus, from),
                " leads to ",
                Fact.tile(torus, terrain.next(from, heading)));
    }

    private static Fact.Span portalLink(Terrain terrain, int slot, String text) {
        return new Fact.Span(text, Edge.isPortal(terrain.edge(slot)) ? Link.to(new Subject.Portal(slot)) : null);
    }

    private static void addBed(List<Fact> facts, Board board, int tile) {
        GameMap map = board.map();
        int countdown = board.countdown(tile);
        if (countdown == Observation.UNKNOWN_BED) {
            facts.add(Fact.of("Bed", "unknown: this file records no beds or countdowns"));
        } else if (board.timetable().isEstimate()) {
            boolean seen = countdown != Observation.NO_BED;
            facts.add(Fact.of("Bed", seen ? "yes, going by the game's spawns" : "none is seen to spawn here"));
            if (seen) {
                facts.add(Fact.of("Countdown", "about " + countdown + ", an estimate"));
            }
        } else if (countdown == Observation.NO_BED) {
            facts.add(Fact.of("Bed", "no"));
        } else {
            boolean gapsKnown = map.isBed(tile);
            facts.add(Fact.of("Bed", gapsKnown ? "gap " + map.minGaps()[tile] + " to " + map.maxGaps()[tile] : "yes"));
            facts.add(Fact.of("Countdown", countdown + ", due in round " + ((long) board.round() + countdown)));
            int mirror = map.symmetry().mirror(map.torus(), tile);
            if (mirror != tile) {
                facts.add(Fact.of("Mirror", Fact.tile(map.torus(), mirror)));
            }
        }
    }
}
