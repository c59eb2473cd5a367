package fathom.bot.search;

import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Rules;

/** The dragon's own body, stepped forward in thought and back again. It is at rest between searches. */
public final class Walk {
    public static final int LONGEST = 48;

    private final World world;
    private final Obstacles obstacles;
    private final int[] tiles = new int[LONGEST];
    private final int[] sides = new int[LONGEST];
    private final int[] under = new int[LONGEST];
    private final int[] growth = new int[LONGEST];
    private int steps;
    private int grown;

    Walk(World world, Obstacles obstacles) {
        this.world = world;
        this.obstacles = obstacles;
    }

    public int steps() {
        return steps;
    }

    public int head() {
        return steps == 0 ? world.head() : tiles[steps - 1];
    }

    public int length() {
        return world.length() + grown;
    }

    /** How many segments the tail has given up, which is our clock in {@link Obstacles}. */
    public int clock() {
        return steps - grown;
    }

    public boolean visited(int tile) {
        for (int i = 0; i < steps; i++) {
            if (tiles[i] == tile) {
                return true;
            }
        }
        return false;
    }

    /** Whether the next step of one move could end here: in view, clear while others stand still, and paid for. */
    public boolean canSprintTo(int tile) {
        return tile >= 0 && canPay() && world.coverage.inView(tile) && obstacles.isClear(tile, clock(), 0);
    }

    public boolean canPay() {
        return steps < Rules.freeSteps(world.length()) || length() > Rules.SHORTEST_DRAGON;
    }

    /** Takes the next step of one move, eating what is there and paying if the free steps are used up. */
    public void sprint(int side, int tile) {
        int eats = world.pearls.isAt(tile) && !visited(tile) ? 1 : 0;
        step(side, tile, eats - (steps < Rules.freeSteps(world.length()) ? 0 : 1));
    }

    public void step(int side, int tile, int lengthChange) {
        under[steps] = obstacles.swap(tile, world.length() + steps + 1);
        tiles[steps] = tile;
        sides[steps] = side;
        growth[steps++] = lengthChange;
        grown += lengthChange;
    }

    public void back() {
        steps--;
        obstacles.swap(tiles[steps], under[steps]);
        grown -= growth[steps];
    }

    public void rest() {
        while (steps > 0) {
            back();
        }
    }

    /** The steps so far, as one move. */
    public Action.Move move() {
        Direction[] path = new Direction[steps];
        for (int i = 0; i < steps; i++) {
            path[i] = Direction.of(sides[i]);
        }
        return Action.move(path);
    }

    /** Walks a whole move from rest. */
    public void follow(Action.Move move) {
        for (int i = 0; i < move.steps(); i++) {
            int side = move.step(i).ordinal();
            sprint(side, world.terrain.landing(head(), side));
        }
    }

    /** The tiles that a move passes, from the head on. */
    public int[] tilesOf(Action.Move move) {
        int[] path = new int[move.steps() + 1];
        path[0] = world.head();
        for (int i = 0; i < move.steps(); i++) {
            path[i + 1] = world.terrain.landing(path[i], move.step(i).ordinal());
        }
        return path;
    }
}
