package fathom.engine.map;

import fathom.engine.api.Edge;
import fathom.engine.api.Rules;
import fathom.engine.api.Symmetry;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A map being put together. It checks nothing; {@link MapParser} decides what can be played. */
public final class MapBuilder {
    private final Torus torus;
    private final int[] edges;
    private final int[] partners;
    private final int[] minGaps;
    private final int[] maxGaps;
    private final List<GameMap.Start> dragons = new ArrayList<>();
    private String name = "";
    private Symmetry symmetry = Symmetry.NONE;
    private int unitLimit = Rules.DEFAULT_UNIT_LIMIT;

    /** Open water, with no beds and no dragons. */
    public MapBuilder(Torus torus) {
        this.torus = torus;
        edges = new int[2 * torus.tiles()];
        partners = new int[edges.length];
        minGaps = new int[torus.tiles()];
        maxGaps = new int[torus.tiles()];
        Arrays.fill(edges, Edge.OPEN);
        Arrays.fill(partners, Terrain.BLOCKED);
    }

    public Torus torus() {
        return torus;
    }

    public void name(String text) {
        name = text;
    }

    public void symmetry(Symmetry mirror) {
        symmetry = mirror;
    }

    public void unitLimit(int limit) {
        unitLimit = limit;
    }

    /** A {@code maxGap} of 0 removes the bed. */
    public void bed(int tile, int minGap, int maxGap) {
        minGaps[tile] = maxGap == 0 ? 0 : minGap;
        maxGaps[tile] = maxGap;
    }

    public int edge(int slot) {
        return edges[slot];
    }

    /** Makes a {@link Terrain#slot} kelp or open. */
    public void kelp(int slot, boolean present) {
        edges[slot] = present ? Edge.KELP : Edge.OPEN;
    }

    public void portal(int id, int slot, int otherSlot) {
        edges[slot] = id;
        edges[otherSlot] = id;
        partners[slot] = otherSlot;
        partners[otherSlot] = slot;
    }

    /** Adds the dragon with the next id, head first. */
    public void dragon(Team team, int... body) {
        dragons.add(new GameMap.Start(team, body));
    }

    /** The edges as they are now. */
    public Terrain terrain() {
        return new Terrain(torus, edges, partners);
    }

    /** The map, with a text that both the official engine and the official viewer read. */
    public GameMap build() {
        return build(MapWriter.text(build(new byte[0])));
    }

    GameMap build(byte[] text) {
        return new GameMap(
                text, name, terrain(), symmetry, unitLimit, minGaps.clone(), maxGaps.clone(), List.copyOf(dragons));
    }
}
