package fathom.engine.map;

import fathom.engine.api.Rules;
import fathom.engine.api.Symmetry;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.io.InputException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads {@code .map} text. A fault is an {@link InputException} that names its line. */
public final class MapParser {
    public static final int SHORTEST_SIDE = 7;
    public static final int LONGEST_SIDE = 256;

    /** Four times the largest map with every tile and edge listed. */
    public static final int MOST_BYTES = 16 << 20;

    private static final int ANY = Integer.MAX_VALUE;
    private static final byte[] TILE_LINE = "TILE ".getBytes(StandardCharsets.US_ASCII);
    private static final byte[] EDGE_LINE = "EDGE ".getBytes(StandardCharsets.US_ASCII);
    private static final int KELP = 1;
    private static final int PORTAL = 2;

    /** The lines of one kind, and the count that the map states for them. */
    private static final class Count {
        private final String keyword;
        private int found;
        private int stated;
        private int statedOn;

        Count(String keyword) {
            this.keyword = keyword;
        }

        void state(MapScanner in) {
            stated = in.number("the count");
            statedOn = in.line();
        }

        void check() {
            if (statedOn == 0) {
                throw new InputException("there is no " + keyword + "_COUNT line; it should say " + found);
            }
            if (stated != found) {
                throw MapScanner.fault(
                        statedOn, keyword + "_COUNT says " + stated + ", but the map has " + found + " such lines");
            }
        }
    }

    private record PortalEnd(int slot, int line) {}

    private final MapScanner in;
    private final boolean strict;
    private final Torus torus;
    private final MapBuilder builder;
    private final Count tiles = new Count("TILE");
    private final Count edges = new Count("EDGE");
    private final Count dragons = new Count("DRAGON");
    private final Map<Integer, List<PortalEnd>> portals = new TreeMap<>();
    private final List<Integer> dragonLines = new ArrayList<>();
    // By tile or slot, the line that put something there, or 0.
    private final int[] tileLines;
    private final int[] portalLines;
    private final int[] bodyLines;
    private int lastTeam = -1;

    private MapParser(byte[] text, boolean strict) {
        if (text.length > MOST_BYTES) {
            throw new InputException("the map is larger than the limit of " + (MOST_BYTES >> 20) + " MiB");
        }
        this.strict = strict;
        in = new MapScanner(text);
        String first = nextKeyword(in, strict);
        if (!first.equals("MAP")) {
            throw first.equals("END")
                    ? new InputException("not a map: there is no MAP line")
                    : in.fault("a map must begin with MAP, not '" + first + "'");
        }
        int shortest = strict ? SHORTEST_SIDE : 1;
        torus = new Torus(
                in.number("the width", shortest, LONGEST_SIDE), in.number("the height", shortest, LONGEST_SIDE));
        builder = new MapBuilder(torus);
        tileLines = new int[torus.tiles()];
        portalLines = new int[2 * torus.tiles()];
        bodyLines = new int[torus.tiles()];
    }

    /** Accepts exactly the maps that the official engine accepts. */
    public static GameMap parse(byte[] text) {
        return new MapParser(text, true).read(text);
    }

    /**
     * Reads the map inside a replay, which an older engine may have accepted. As in the official viewer, comments and
     * retired keywords are allowed, and whatever need not hold for the game to be shown is not checked.
     */
    public static GameMap parseEmbedded(byte[] text) {
        return new MapParser(text, false).read(text);
    }

    /** The end of the text reads as {@code END}. */
    private static String nextKeyword(MapScanner in, boolean strict) {
        while (in.nextLine()) {
            if (in.takes(TILE_LINE)) {
                return "TILE";
            }
            if (in.takes(EDGE_LINE)) {
                return "EDGE";
            }
            String keyword = in.word();
            if (strict && keyword.isEmpty()) {
                throw in.fault("a line of only spaces is not allowed");
            }
            if (strict && keyword.equals("END") && in.lineLength() > keyword.length()) {
                throw in.fault("END must stand alone, with no spaces around it");
            }
            if (strict && keyword.startsWith("\uFEFF")) {
                throw in.fault("a byte-order mark is not allowed");
            }
            if (strict && keyword.startsWith("#")) {
                throw in.fault("comments are not allowed");
            }
            if (strict || !(keyword.isEmpty() || keyword.startsWith("#") || keyword.equals("ROUNDS"))) {
                return strict ? keyword : keyword.replace("SNAKE", "DRAGON");
            }
        }
        return "END";
    }

    private GameMap read(byte[] text) {
        for (String keyword = nextKeyword(in, strict); !keyword.equals("END"); keyword = nextKeyword(in, strict)) {
            switch (keyword) {
                case "TILE" -> readTile();
                case "EDGE" -> readEdge();
                case "DRAGON" -> readDragon();
                case "TILE_COUNT" -> tiles.state(in);
                case "EDGE_COUNT" -> edges.state(in);
                case "DRAGON_COUNT" -> dragons.state(in);
                case "MAP_NAME" -> builder.name(in.rest());
                case "UNIT_LIMIT" -> builder.unitLimit(in.number("the unit limit", 1, ANY));
                case "SYMMETRY" -> builder.symmetry(readSymmetry());
                case "MAP" -> throw in.fault("there is already a MAP line");
                default -> throw in.fault("unknown directive '" + keyword + "'");
            }
        }
        if (strict) {
            tiles.check();
            edges.check();
            dragons.check();
        }
        for (Map.Entry<Integer, List<PortalEnd>> portal : portals.entrySet()) {
            join(portal.getKey(), portal.getValue());
        }
        GameMap map = builder.build(text);
        if (strict) {
            checkMirrors(map);
            checkBodies(map);
        }
        return map;
    }

    private Symmetry readSymmetry() {
        Symmetry symmetry = switch (in.word()) {
            case "x" -> Symmetry.X;
            case "y" -> Symmetry.Y;
            case "xy" -> Symmetry.XY;
            default -> Symmetry.NONE;
        };
        if (strict && (symmetry == Symmetry.NONE || !in.word().isEmpty())) {
            throw in.fault("SYMMETRY must be followed by x, y or xy and nothing else");
        }
        return symmetry;
    }

    private int readPlace() {
        int x = in.number("x", 0, torus.width() - 1);
        return in.number("y", 0, torus.height() - 1) * torus.width() + x;
    }

    private void readTile() {
        tiles.found++;
        int tile = readPlace();
        int least = in.number("the least gap");
        int most = in.number("the greatest gap");
        if (strict && (least < 0 || most < 0 || (most > 0 && (least < 1 || least > most)))) {
            throw in.fault("the gaps must be 0 0, or have 1 <= least <= greatest, not " + least + " " + most);
        }
        // Unchecked gaps are still made usable, so that a timetable can be drawn from any map.
        builder.bed(tile, Math.max(1, Math.min(least, most)), Math.max(0, most));
        tileLines[tile] = in.line();
    }

    private void readEdge() {
        edges.found++;
        int slot = EdgeIndex.slot(torus, in.number("the edge index", 0, EdgeIndex.count(torus) - 1));
        int kind = in.number("the edge kind");
        int id = in.number("the portal id");
        if (slot == EdgeIndex.IGNORED) {
            return;
        }
        if (strict && portalLines[slot] != 0) {
            throw in.fault("this edge is already a portal, from line " + portalLines[slot]);
        }
        if (strict && (kind < 0 || kind > PORTAL)) {
            throw in.fault("the edge kind must be 0 (open), 1 (kelp) or 2 (portal), not " + kind);
        }
        if (kind == PORTAL && id < 0) {
            throw in.fault("a portal id must be at least 0, not " + id);
        }
        builder.kelp(slot, kind == KELP);
        if (kind == PORTAL) {
            portalLines[slot] = in.line();
            portals.putIfAbsent(id, new ArrayList<>());
            portals.get(id).add(new PortalEnd(slot, in.line()));
        }
    }

    private void readDragon() {
        dragons.found++;
        int team = strict ? in.number("the team", 0, 1) : in.number("the team");
        if (strict && team == lastTeam) {
            throw in.fault("the teams must take turns in the DRAGON lines");
        }
        lastTeam = team;
        int length = in.number("the length", Rules.SHORTEST_DRAGON, ANY);
        if (length > in.lineLength()) {
            throw in.fault("there are too few coordinates for a length of " + length);
        }
        int[] body = new int[length];
        for (int i = 0; i < length; i++) {
            int tile = readPlace();
            if (strict && bodyLines[tile] != 0 && bodyLines[tile] != in.line()) {
                throw in.fault(torus.name(tile) + " is taken by the dragon on line " + bodyLines[tile]);
            }
            bodyLines[tile] = in.line();
            body[i] = tile;
        }
        builder.dragon(team == 0 ? Team.A : Team.B, body);
        dragonLines.add(in.line());
    }

    private void join(int id, List<PortalEnd> ends) {
        // An old editor gave a second id to the ignored copy of a border, which leaves that id one end.
        if (!strict && ends.size() == 1) {
            return;
        }
        int line = ends.get(ends.size() - 1).line();
        if (ends.size() != 2) {
            throw MapScanner.fault(line, "portal " + id + " needs two ends, and has " + ends.size());
        }
        if (ends.get(0).slot() % 2 != ends.get(1).slot() % 2) {
            throw MapScanner.fault(line, "portal " + id + " joins a horizontal edge to a vertical one");
        }
        builder.portal(id, ends.get(0).slot(), ends.get(1).slot());
    }

    private void checkMirrors(GameMap map) {
        for (int tile = 0; tile < torus.tiles(); tile++) {
            int mirror = map.symmetry().mirror(torus, tile);
            if (map.minGaps()[tile] != map.minGaps()[mirror] || map.maxGaps()[tile] != map.maxGaps()[mirror]) {
                throw MapScanner.fault(
                        Math.max(tileLines[tile], tileLines[mirror]),
                        torus.name(tile) + " and its mirror " + torus.name(mirror) + " must have the same gaps");
            }
        }
    }

    private void checkBodies(GameMap map) {
        for (int id = 0; id < map.dragons().size(); id++) {
            int[] body = map.dragons().get(id).body();
            for (int i = 1; i < body.length; i++) {
                if (!map.terrain().linked(body[i], body[i - 1])) {
                    throw MapScanner.fault(
                            dragonLines.get(id),
                            "no step leads from " + torus.name(body[i]) + " to " + torus.name(body[i - 1]));
                }
            }
        }
    }
}
