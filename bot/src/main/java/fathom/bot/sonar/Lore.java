package fathom.bot.sonar;

import fathom.bot.world.World;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Kind;

/** What the team learns about places by talking: gates, rooms and value areas. */
public final class Lore {
    public final Rooms rooms;
    public final Gates gates;
    public final ValueAreas areas;

    public Lore(World world) {
        rooms = new Rooms(world);
        gates = new Gates(world, rooms);
        areas = new ValueAreas(world);
    }

    /** Draws this turn's conclusions, once the view and the inbox are in. */
    public void update(Trace trace) {
        rooms.update();
        gates.update();
        areas.update();
        if (trace.wants(Kind.MARK)) {
            rooms.tell(trace);
            gates.tell(trace);
            areas.tell(trace);
        }
    }
}
