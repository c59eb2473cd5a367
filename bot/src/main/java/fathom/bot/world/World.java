package fathom.bot.world;

import fathom.bot.budget.Budget;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import org.jspecify.annotations.Nullable;

/** All that one dragon knows. It is empty at birth, and nothing but observing and committing changes it. */
public final class World {

    private static final int NEAR_LIMIT = 8;
    private static final int CROWDED_ROUNDS = 100;

    public final Grid grid;
    public final Terrain terrain;
    public final Coverage coverage;
    public final Beds beds;
    public final Pearls pearls;
    public final Mirror mirror;
    public final DeathSites deaths;
    public final Heat heat;
    public final Control control;
    public final Territory territory;
    public final View view;
    public final Dragons dragons;
    public final Body body = new Body();
    public final Pocket pocket;
    public final int id;
    public final Team team;
    public final int unitLimit;

    /** Where the head was on the dragon's first turn. */
    public final int home;

    private final Budget budget;
    private final int birthRound;
    private final int unitsAtBirth;
    private int round;
    private int units;
    private int head;
    private int facing;
    private int lastMeal;

    private int turnsPenned;

    private int crowdedRound = -1;
    private boolean sawNewTiles;
    private @Nullable Door crossed;

    public World(Observation first, Budget budget) {
        this.budget = budget;
        id = first.id();
        team = first.team();
        unitLimit = first.unitLimit();
        home = first.head();
        birthRound = first.round();
        unitsAtBirth = first.unitCount();
        lastMeal = birthRound;

        grid = new Grid(first.torus());
        terrain = new Terrain(grid);
        coverage = new Coverage(grid);
        beds = new Beds(grid);
        pearls = new Pearls(grid, coverage, beds);
        mirror = new Mirror(grid, terrain, coverage, beds, pearls);
        deaths = new DeathSites(grid);
        heat = new Heat(grid);
        view = new View(grid);
        control = new Control(grid);
        territory = new Territory(grid);
        dragons = new Dragons(grid, heat, control, territory, id, birthRound);
        pocket = new Pocket(this, grid, budget);
    }

    public int round() {
        return round;
    }

    /** The team's living dragons. */
    public int units() {
        return units;
    }

    public int head() {
        return head;
    }

    public int facing() {
        return facing;
    }

    public int length() {
        return body.length();
    }

    public boolean isQueen() {
        return Rules.isQueen(id);
    }

    /** Whether the map placed this dragon. A child cannot know how many it placed, and assumes two a side. */
    public boolean isStarter(int dragon) {
        return dragon < (birthRound == 0 ? 2 * unitsAtBirth : 4);
    }

    /** The rounds since the last meal, or since birth. */
    public int hunger() {
        return round - lastMeal;
    }

    /** How many turns in a row have begun with at most one free side. */
    public int turnsPenned() {
        return turnsPenned;
    }

    /** Whether the team has stopped multiplying and begun to grow long, as the other has then most likely too. */
    public boolean isCrowded() {
        return crowdedRound >= 0 && round - crowdedRound < CROWDED_ROUNDS;
    }

    public boolean sawNewTiles() {
        return sawNewTiles;
    }

    /** The door that the last move began by going through. */
    public @Nullable Door crossed() {
        return crossed;
    }

    /** Folds in a turn's view. */
    public void see(Observation seen) {
        round = seen.round();
        units = seen.unitCount();
        head = seen.head();
        facing = seen.facing().ordinal();

        lastMeal = seen.length() > body.length() ? round : lastMeal;

        crowdedRound = units >= unitLimit - NEAR_LIMIT ? round : crowdedRound;
        coverage.begin(round);
        deaths.begin(round);
        heat.cool();
        territory.begin(round);
        long firstSights = 0;
        for (int cell = 0; cell < Observation.CELLS; cell++) {
            firstSights |= seeCell(seen, cell) ? 1L << cell : 0;
        }
        sawNewTiles = firstSights != 0;
        for (int cell = 0; mirror.isKnown() && cell < Observation.CELLS; cell++) {
            mirror.reflect(seen.tile(cell), (firstSights >>> cell & 1) != 0, round);
        }
        pearls.endSight(round);
        view.see(seen, terrain, coverage);
        body.see(view.self(), seen.length());
        dragons.see(view, seen.length(), deaths, round);
        turnsPenned = freeSides() <= 1 ? turnsPenned + 1 : 0;
        if (round == 0 && id < 2 * units && !seen.hasEchoes()) {
            mirror.testStart(body, view);
        }
        budget.charge(Observation.CELLS + seen.segmentCount());
    }

    /** Draws the conclusions that wait for the inbox. */
    public void settle() {
        budget.charge(mirror.settle(round));
        dragons.ourQueen.examine(pocket, round);
        dragons.theirQueen.examine(pocket, round);
    }

    public void commit(Action played) {
        crossed = null;
        if (played instanceof Action.Move move) {
            crossed = terrain.door(head, move.step(0).ordinal());
            body.follow(move, terrain);
        }
    }

    private int freeSides() {
        int free = 0;
        for (int side = 0; side < 4; side++) {
            int to = terrain.landing(head, side);
            free += to >= 0 && view.occupant(to) == null && !view.self().covers(to) ? 1 : 0;
        }
        return free;
    }

    /** Returns whether the tile is new to this dragon. */
    private boolean seeCell(Observation seen, int cell) {
        int tile = seen.tile(cell);
        int before = coverage.lastSeen(tile);
        boolean first = before == Coverage.NEVER;
        boolean pearl = seen.hasPearl(cell);
        if (pearl && !first && before == round - 1 && !pearls.wasAt(tile) && beds.due(tile) != round) {
            deaths.seeDrop(tile);
        }
        coverage.see(tile);
        pearls.see(tile, pearl);
        beds.see(tile, seen.pearlIn(cell), round, first);
        if (first) {
            for (int side = 0; side < 4; side++) {
                terrain.setEdge(tile, side, seen.edge(cell, Direction.of(side)), round, 0);
            }
            mirror.test(tile);
        }
        return first;
    }
}
