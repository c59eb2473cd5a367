package fathom.viewer.paint;

import fathom.engine.api.Direction;
import fathom.engine.api.Team;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Dragon;

/**
 * A dragon as it is drawn: the stretch of a trail of tiles between two marks, which lie between tiles while it slides.
 *
 * @param trail head first
 * @param head how far down the trail the head is, in tiles
 * @param tail how far down it the tail is
 */
public record Figure(int id, Team team, Direction facing, int[] trail, double head, double tail) {
    /** A point of a body in world coordinates, and the way to the head from there. */
    public record Spot(double x, double y, Direction heading) {}

    static Figure still(Dragon dragon) {
        return new Figure(dragon.id(), dragon.team(), dragon.facing(), dragon.body(), 0, dragon.length() - 1);
    }

    public Spot headSpot(Terrain terrain) {
        Spot spot = spot(terrain, (int) Math.round(head), head);
        return head == 0 ? new Spot(spot.x(), spot.y(), facing) : spot;
    }

    /**
     * The point at a distance down the trail, measured from the tile at {@code index}, which must be within half a
     * tile of it. So a body leaves a tile by one edge and enters the next by another, and portals need no special case.
     */
    Spot spot(Terrain terrain, int index, double distance) {
        int link = Math.max(1, Math.min(trail.length - 1, distance > index ? index + 1 : index));
        Direction heading = terrain.link(trail[link], trail[link - 1]);
        double ahead = index - distance;
        return new Spot(
                terrain.torus().x(trail[index]) + 0.5 + ahead * heading.dx(),
                terrain.torus().y(trail[index]) + 0.5 + ahead * heading.dy(),
                heading);
    }
}
