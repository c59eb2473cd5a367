package fathom.bot.world;

import fathom.engine.api.Direction;
import fathom.engine.api.Team;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Layer;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Source;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntToDoubleFunction;

/** Tells a trace what the world model holds, and where each belief came from. */
public final class WorldTrace {
    private final World world;
    private final Trace trace;

    private WorldTrace(World world, Trace trace) {
        this.world = world;
        this.trace = trace;
    }

    public static void tell(World world, Trace trace) {
        if (trace.wants(Kind.BELIEF)) {
            new WorldTrace(world, trace).beliefs();
        }
        if (trace.wants(Kind.LAYER)) {
            new WorldTrace(world, trace).layers();
        }
        if (trace.wants(Kind.MARK) || trace.wants(Kind.VALUE)) {
            new WorldTrace(world, trace).symmetry();
        }
        trace.value("tilesSeen", world.coverage.tilesSeen());
        trace.value("hunger", world.hunger());
    }

    private void beliefs() {
        for (int tile = 0; tile < world.grid.tiles(); tile++) {
            edge(tile, Direction.N);
            edge(tile, Direction.W);
            if (world.mirror.isCharted(tile) || world.beds.isBed(tile)) {
                bed(tile);
            }
        }
        for (Door door : world.terrain.doors()) {
            if (door.isPaired()) {
                Source source = source(door.pairedRound, door.pairedSonar);
                trace.add(new Belief.PortalPair(door.tile, Direction.of(door.side), door.landing, source));
            }
        }
        team(world.team, world.dragons.mates, world.dragons.longestMate, world.dragons.ourQueen);
        team(world.team.other(), world.dragons.enemies, world.dragons.longestEnemy, world.dragons.theirQueen);
    }

    private void edge(int tile, Direction side) {
        int edge = world.terrain.edge(tile, side.ordinal());
        if (edge == Terrain.UNKNOWN) {
            return;
        }
        int across = world.grid.beside(tile, side.ordinal());
        int seen = Math.max(world.coverage.lastSeen(tile), world.coverage.lastSeen(across));
        Door door = world.terrain.door(tile, side.ordinal());
        Source source = Source.seen(seen);
        if (seen == Coverage.NEVER) {
            source = door != null
                    ? source(door.round, door.sonar)
                    : Source.mirrored(Math.max(imageSeen(tile), imageSeen(across)));
        }
        trace.add(new Belief.Edge(tile, side, edge, source));
    }

    private void bed(int tile) {
        Source source = tileSource(tile);
        trace.add(new Belief.Bed(tile, world.beds.isBed(tile), source));
        boolean imageIsFresher = world.beds.isBed(tile) && imageSeen(tile) > world.coverage.lastSeen(tile);
        if (world.beds.due(tile) > world.round()) {
            Source clock = imageIsFresher && world.mirror.isKnown() ? Source.mirrored(imageSeen(tile)) : source;
            trace.add(new Belief.Countdown(tile, world.beds.due(tile) - world.round(), clock));
        }
        if (world.beds.isBed(tile) || world.coverage.wasSeen(tile)) {
            trace.add(new Belief.Pearl(tile, world.pearls.belief(tile), source));
        }
    }

    private Source tileSource(int tile) {
        if (world.coverage.wasSeen(tile)) {
            return Source.seen(world.coverage.lastSeen(tile));
        }
        for (Beds.Fountain fountain : world.beds.fountains()) {
            if (fountain.tile() == tile) {
                return source(fountain.round(), fountain.sonar());
            }
        }
        return Source.mirrored(imageSeen(tile));
    }

    private int imageSeen(int tile) {
        return Math.max(0, world.coverage.lastSeen(world.mirror.image(tile)));
    }

    private void team(Team team, Contacts contacts, Contact longest, Queen queen) {
        Map<Integer, Contact> latest = new LinkedHashMap<>();
        latest.put(longest.id(), longest);
        latest.put(queen.last().id(), queen.last());
        for (Contact contact : contacts.all()) {
            latest.put(contact.id(), contact);
        }
        if (queen.isDead()) {
            Contact tomb = queen.tomb();
            latest.remove(tomb.id());
            trace.add(new Belief.Dead(tomb.id(), source(tomb.round(), tomb.sonar())));
        }
        for (Contact contact : latest.values()) {
            if (contact.id() >= 0 && contact.id() != world.id) {
                Source source = source(contact.round(), contact.sonar());
                trace.add(new Belief.Head(contact.id(), team, contact.head(), source));
                trace.add(new Belief.Length(contact.id(), contact.length(), !contact.isExact(), source));
            }
        }
    }

    private static Source source(int round, long sonar) {
        return sonar == 0 ? Source.seen(round) : Source.heard(round, sonar);
    }

    private void layers() {
        layer("danger", "1 where a dragon has just died, then fading", world.deaths::danger);
        layer("our heat", "teammates' heads lately in the sector", tile -> world.heat.at(true, tile));
        layer("their heat", "enemy heads lately in the sector", tile -> world.heat.at(false, tile));
        layer(
                "territory",
                "1 in a sector where only we have been lately, and -1 where they have",
                tile -> world.territory.hasBeen(false, tile) ? -1 : world.territory.hasBeen(true, tile) ? 1 : 0);
        layer("gap", "the longest countdown read on a bed", world.beds::gap);
        layer("dead ends", "1 in a lane", tile -> world.terrain.deadEnds().contains(tile) ? 1 : 0);
        layer("explored", "1 in a sector that the team has explored", tile -> world.coverage.isExplored(tile) ? 1 : 0);
    }

    private void layer(String name, String legend, IntToDoubleFunction value) {
        trace.add(new Layer(name, legend, world.grid.torus(), tile -> {
            double amount = value.applyAsDouble(tile);
            return Math.abs(amount) < 0.01 ? Double.NaN : amount;
        }));
    }

    private void symmetry() {
        StringBuilder names = new StringBuilder();
        for (int i = 0; i < Mirror.CANDIDATES.size(); i++) {
            if ((world.mirror.candidates() >> i & 1) != 0) {
                String name = Mirror.CANDIDATES.get(i).name();
                names.append(names.length() == 0 ? "" : " or ").append(name);
                int image = Mirror.CANDIDATES.get(i).mirror(world.grid.torus(), world.head());
                trace.add(Mark.tiles("symmetry", "the head's image under " + name, image));
            }
        }
        trace.value("symmetry", names.length() == 0 ? "none" : names.toString());
        for (Beds.Fountain fountain : world.beds.fountains()) {
            trace.add(Mark.tiles("fountain", "fountain", fountain.tile()).with("gap", world.beds.gap(fountain.tile())));
        }
    }
}
