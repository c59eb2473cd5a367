package fathom.viewer.analysis.mind;

import fathom.engine.api.Direction;
import fathom.engine.api.Echo;
import fathom.engine.api.Observation;
import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.map.GameMap;
import fathom.engine.rules.Dragon;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An observation that lasts. It keeps all that the dragon was sent, so it can be told at either protocol level. */
final class Sight implements Observation {
    private static final int SEGMENT = 3;
    private static final int HEAD_FLAG = 4;
    private static final int TEAM_SHIFT = 3;

    private final GameMap map;
    private final int id;
    private final Team team;
    private final int round;
    private final Direction facing;
    private final int length;
    private final int unitCount;
    private final long pearls;
    private final int[] tiles;
    private final int[] countdowns;
    private final int[] segments;
    private final long[] messages;
    private final int @Nullable [] echoes;

    /** At the full protocol level, whatever level the board assumed. */
    Sight(Observation view, Dragon dragon, GameMap map) {
        this.map = map;
        id = view.id();
        team = view.team();
        round = view.round();
        facing = view.facing();
        length = view.length();
        unitCount = view.unitCount();
        tiles = new int[CELLS];
        countdowns = new int[CELLS];
        long seen = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            tiles[cell] = view.tile(cell);
            countdowns[cell] = view.pearlIn(cell);
            seen |= view.hasPearl(cell) ? 1L << cell : 0;
        }
        pearls = seen;
        segments = new int[SEGMENT * view.segmentCount()];
        for (int i = 0; i < view.segmentCount(); i++) {
            segments[SEGMENT * i] = view.segmentDragon(i);
            segments[SEGMENT * i + 1] = view.segmentTile(i);
            segments[SEGMENT * i + 2] = view.segmentFacing(i).ordinal()
                    | (view.segmentIsHead(i) ? HEAD_FLAG : 0)
                    | view.segmentTeam(i).ordinal() << TEAM_SHIFT;
        }
        messages = new long[dragon.inboxSize()];
        Arrays.setAll(messages, dragon::message);
        echoes = new int[Echo.ALL.size()];
        Arrays.setAll(echoes, kind -> dragon.echoes(Echo.ALL.get(kind)));
    }

    private Sight(Sight full) {
        map = full.map;
        id = full.id;
        team = full.team;
        round = full.round;
        facing = full.facing;
        length = full.length;
        unitCount = full.unitCount;
        pearls = full.pearls;
        tiles = full.tiles;
        countdowns = full.countdowns;
        segments = full.segments;
        messages = Arrays.stream(full.messages)
                .filter(value -> reaches(value, Rules.FIRST_PROTOCOL))
                .toArray();
        echoes = null;
    }

    /** Whether a dragon at this level is told a value that hits it. */
    static boolean reaches(long value, int level) {
        return level >= Rules.FULL_PROTOCOL || value >>> Integer.SIZE == 0;
    }

    Observation at(int level) {
        return level >= Rules.FULL_PROTOCOL ? this : new Sight(this);
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public Team team() {
        return team;
    }

    @Override
    public Torus torus() {
        return map.torus();
    }

    @Override
    public int unitLimit() {
        return map.unitLimit();
    }

    @Override
    public int round() {
        return round;
    }

    @Override
    public Direction facing() {
        return facing;
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public int unitCount() {
        return unitCount;
    }

    @Override
    public int messageCount() {
        return messages.length;
    }

    @Override
    public long message(int index) {
        return messages[index];
    }

    @Override
    public boolean hasEchoes() {
        return echoes != null;
    }

    @Override
    public int echoes(Echo kind) {
        return echoes == null ? 0 : echoes[kind.ordinal()];
    }

    @Override
    public int tile(int cell) {
        return tiles[cell];
    }

    @Override
    public boolean hasPearl(int cell) {
        return (pearls >>> cell & 1) != 0;
    }

    @Override
    public int pearlIn(int cell) {
        return countdowns[cell];
    }

    @Override
    public int edge(int cell, Direction side) {
        return map.terrain().edge(tiles[cell], side);
    }

    @Override
    public int segmentCount() {
        return segments.length / SEGMENT;
    }

    @Override
    public int segmentDragon(int segment) {
        return segments[SEGMENT * segment];
    }

    @Override
    public Team segmentTeam(int segment) {
        return Team.of(segments[SEGMENT * segment + 2] >> TEAM_SHIFT);
    }

    @Override
    public int segmentTile(int segment) {
        return segments[SEGMENT * segment + 1];
    }

    @Override
    public Direction segmentFacing(int segment) {
        return Direction.of(segments[SEGMENT * segment + 2] & 3);
    }

    @Override
    public boolean segmentIsHead(int segment) {
        return (segments[SEGMENT * segment + 2] & HEAD_FLAG) != 0;
    }
}
