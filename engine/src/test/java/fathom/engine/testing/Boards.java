package fathom.engine.testing;

import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Rules;
import fathom.engine.api.Symmetry;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.map.GameMap;
import fathom.engine.map.MapBuilder;
import fathom.engine.map.MapParser;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugOutput;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Game;
import fathom.engine.rules.Observer;
import fathom.engine.rules.Timetable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A position drawn as text.
 *
 * <pre>{@code
 * Game game = Boards.parse("""
 *         a a A o|. . .
 *             -   7
 *         . 3 . . . B b
 *                 7
 *         . . . . . ^ <
 *         """).round(40).game();
 * }</pre>
 *
 * <ul>
 *   <li>Tiles are in every second column: {@code .} is water, {@code o} a pearl, and a digit a bed with that countdown
 *       and that gap.
 *   <li>A capital from {@code A} to {@code N} is a head, and its small letter is the body. Where a body touches
 *       itself, draw it with {@code < > ^ v}, each pointing towards the head.
 *   <li>{@code A} is dragon 0, {@code B} is 1 and so on, so those two are the queens, and A, C, E... are team A. A
 *       letter that is left out is a dragon that has died.
 *   <li>Between or after tiles, {@code |} is kelp and a digit is a portal. A line with no tiles holds the edges
 *       between two rows: {@code -} is kelp and a digit is a portal.
 *   <li>The drawing is the top-left corner of a board of at least 7x7; see {@link #size}.
 * </ul>
 */
public final class Boards {
    private static final String ARROWS = "^>v<";
    private static final char LAST_HEAD = 'N';

    private final List<String> rows = new ArrayList<>();
    private final Map<Integer, String> edgesAbove = new HashMap<>();
    private final List<int[]> extraPearls = new ArrayList<>();
    private Torus torus;
    private int round;
    private int unitLimit = Rules.DEFAULT_UNIT_LIMIT;
    private Symmetry symmetry = Symmetry.NONE;
    private Team first = Team.A;

    private Boards(String drawing) {
        for (String line : drawing.lines().toList()) {
            if (line.matches("[-+ 0-9]*")) {
                edgesAbove.put(rows.size(), line);
            } else {
                rows.add(line.stripTrailing());
            }
        }
        int width = rows.stream().mapToInt(row -> (row.length() + 1) / 2).max().orElse(0);
        torus = new Torus(Math.max(MapParser.SHORTEST_SIDE, width), Math.max(MapParser.SHORTEST_SIDE, rows.size()));
    }

    public static Boards parse(String drawing) {
        return new Boards(drawing);
    }

    /** The id of the dragon drawn with a letter. */
    public static int id(char letter) {
        return Character.toUpperCase(letter) - 'A';
    }

    /** Adds open water to the east and south. */
    public Boards size(int width, int height) {
        torus = new Torus(width, height);
        return this;
    }

    /** The round under way; 0 unless set. */
    public Boards round(int number) {
        round = number;
        return this;
    }

    public Boards unitLimit(int limit) {
        unitLimit = limit;
        return this;
    }

    /** Only declares it: nothing is mirrored for you. */
    public Boards symmetry(Symmetry mirror) {
        symmetry = mirror;
        return this;
    }

    /** The team of A, C, E... */
    public Boards firstTeam(Team team) {
        first = team;
        return this;
    }

    /** A pearl that cannot be drawn, because its tile is a bed. */
    public Boards pearl(int x, int y) {
        extraPearls.add(new int[] {x, y});
        return this;
    }

    public int tile(int x, int y) {
        return torus.tile(x, y);
    }

    /** The map, which has no pearls. No letter may be left out. */
    public GameMap map() {
        GameMap map = build();
        for (int id = 0; id < map.dragons().size(); id++) {
            if (head(id) < 0) {
                throw new IllegalArgumentException("a map cannot leave out dragon " + (char) ('A' + id));
            }
        }
        return MapParser.parse(map.text());
    }

    /** A new board, as drawn, after this round's beds have ticked. */
    public Board board() {
        GameMap map = build();
        Board board = new Board(map, timetable(map));
        for (int id = 0; id < map.dragons().size(); id++) {
            if (head(id) < 0) {
                board.remove(board.dragon(id));
            }
        }
        while (board.round() < round) {
            board.startRound();
        }
        for (int tile = 0; tile < torus.tiles(); tile++) {
            board.setPearl(tile, at(tile) == 'o');
        }
        extraPearls.forEach(pearl -> board.setPearl(tile(pearl[0], pearl[1]), true));
        return board;
    }

    public Game game() {
        return game(EventSink.NONE);
    }

    /** A new game, whose {@link Game#nextTurn} is that of the first dragon in this round. */
    public Game game(EventSink events) {
        return Game.resume(board(), Board.NOBODY, new DebugOutput(DebugSwitches.ALL), events);
    }

    /** What a dragon is told on this board, at the full protocol level. */
    public Observation observation(char letter) {
        Board board = board();
        board.replied(board.dragon(id(letter)), Rules.FULL_PROTOCOL);
        return new Observer(board.map().terrain()).observe(board, board.dragon(id(letter)));
    }

    private GameMap build() {
        MapBuilder builder = new MapBuilder(torus);
        builder.unitLimit(unitLimit);
        builder.symmetry(symmetry);
        addEdges(builder);
        int dragons = 0;
        for (int tile = 0; tile < torus.tiles(); tile++) {
            char drawn = at(tile);
            if (Character.isDigit(drawn)) {
                builder.bed(tile, drawn - '0', drawn - '0');
            } else if (drawn >= 'A' && drawn <= LAST_HEAD) {
                dragons = Math.max(dragons, id(drawn) + 1);
            } else if (!String.valueOf(drawn).matches("[.a-o<>^v]")) {
                throw new IllegalArgumentException("'" + drawn + "' at " + torus.name(tile) + " is not a tile");
            }
        }
        addDragons(builder, dragons);
        return builder.build();
    }

    private void addEdges(MapBuilder builder) {
        Map<Character, Integer> loneEnds = new HashMap<>();
        for (int y = 0; y <= rows.size(); y++) {
            for (int x = 0; x < torus.width(); x++) {
                char north = charAt(edgesAbove.getOrDefault(y, ""), 2 * x);
                char east = y < rows.size() ? charAt(rows.get(y), 2 * x + 1) : ' ';
                addEdge(builder, Terrain.slot(torus, tile(x, y), Direction.N), north, loneEnds);
                addEdge(builder, Terrain.slot(torus, tile(x, y), Direction.E), east, loneEnds);
            }
        }
        if (!loneEnds.isEmpty()) {
            throw new IllegalArgumentException("portals with one end: " + loneEnds.keySet());
        }
    }

    private static void addEdge(MapBuilder builder, int slot, char drawn, Map<Character, Integer> loneEnds) {
        if (drawn == '-' || drawn == '|') {
            builder.kelp(slot, true);
        } else if (loneEnds.containsKey(drawn)) {
            builder.portal(drawn - '0', loneEnds.remove(drawn), slot);
        } else if (Character.isDigit(drawn)) {
            loneEnds.put(drawn, slot);
        } else if (drawn != ' ') {
            throw new IllegalArgumentException("'" + drawn + "' is not an edge");
        }
    }

    private void addDragons(MapBuilder builder, int dragons) {
        Terrain terrain = builder.terrain();
        int spare = torus.tiles();
        for (int id = 0; id < dragons; id++) {
            int[] body = new int[Rules.SHORTEST_DRAGON];
            if (head(id) >= 0) {
                body = body(terrain, id);
            } else {
                // A dead dragon still needs its id, so it starts on spare water and is then removed.
                for (int i = 0; i < body.length; i++) {
                    do {
                        body[i] = --spare;
                    } while (at(spare) != '.');
                }
            }
            builder.dragon(id % 2 == 0 ? first : first.other(), body);
        }
    }

    private int[] body(Terrain terrain, int id) {
        List<int[]> readings = new ArrayList<>();
        trace(terrain, (char) ('a' + id), new int[] {head(id)}, readings);
        readings.sort(Comparator.comparingInt(body -> -body.length));
        int[] longest = readings.get(0);
        if (longest.length < Rules.SHORTEST_DRAGON
                || (readings.size() > 1 && readings.get(1).length == longest.length)) {
            throw new IllegalArgumentException("dragon " + (char) ('A' + id) + " has no one body; use arrows");
        }
        return longest;
    }

    private void trace(Terrain terrain, char letter, int[] body, List<int[]> readings) {
        readings.add(body);
        int last = body[body.length - 1];
        for (Direction way : Direction.ALL) {
            int tile = terrain.next(last, way);
            if (tile != Terrain.BLOCKED
                    && (at(tile) == letter
                            || at(tile) == ARROWS.charAt(way.opposite().ordinal()))
                    && Arrays.stream(body).noneMatch(segment -> segment == tile)) {
                int[] longer = Arrays.copyOf(body, body.length + 1);
                longer[body.length] = tile;
                trace(terrain, letter, longer, readings);
            }
        }
    }

    private Timetable timetable(GameMap map) {
        Timetable.Builder timetable = new Timetable.Builder();
        for (int now = round; now < Rules.ROUNDS; now++) {
            for (int tile = 0; tile < torus.tiles(); tile++) {
                if (map.isBed(tile) && (now - round) % map.maxGaps()[tile] == 0) {
                    timetable.draw(now, tile, tile, map.maxGaps()[tile]);
                }
            }
        }
        return timetable.build();
    }

    private int head(int id) {
        for (int tile = 0; tile < torus.tiles(); tile++) {
            if (at(tile) == 'A' + id) {
                return tile;
            }
        }
        return -1;
    }

    private char at(int tile) {
        char drawn = torus.y(tile) < rows.size() ? charAt(rows.get(torus.y(tile)), 2 * torus.x(tile)) : ' ';
        return drawn == ' ' ? '.' : drawn;
    }

    private static char charAt(String line, int index) {
        return index < line.length() ? line.charAt(index) : ' ';
    }
}
