package fathom.bot.world;

import fathom.engine.api.Rules;
import java.util.Arrays;

/** What is in view of one dragon this turn. The object is filled again next turn. */
public final class Sighting {
    private int[] tiles = new int[8];
    private int id;
    private boolean friend;
    private int head;
    private int facing;
    private int visible;
    private int linked;
    private boolean tailInView;

    public int id() {
        return id;
    }

    public boolean isFriend() {
        return friend;
    }

    public boolean isQueen() {
        return Rules.isQueen(id);
    }

    public boolean hasHead() {
        return head != Grid.NOWHERE;
    }

    public int head() {
        return head;
    }

    public int facing() {
        return facing;
    }

    /** The segments in view, and so a lower bound on the length. */
    public int visible() {
        return visible;
    }

    /** The segments in view, in order towards the tail. */
    public int segment(int index) {
        return tiles[index];
    }

    boolean covers(int tile) {
        for (int i = 0; i < visible; i++) {
            if (tiles[i] == tile) {
                return true;
            }
        }
        return false;
    }

    /** How many segments follow one another unbroken from a head in view. */
    public int linked() {
        return linked;
    }

    /** Whether all of the dragon is certainly in view. Otherwise it is <i>cut</i>. */
    public boolean isWhole() {
        return linked == visible && tailInView;
    }

    /** Whether the body cannot go on out of view from its last visible segment. */
    public boolean isTailInView() {
        return tailInView;
    }

    /** The likeliest length: a cut dragon has at least one segment more than it shows. */
    public int likelyLength() {
        return isWhole() ? visible : visible + 1;
    }

    void begin(int dragon, boolean isFriend) {
        id = dragon;
        friend = isFriend;
        head = Grid.NOWHERE;
        visible = 0;
        linked = 0;
    }

    void add(int tile, int side, boolean isHead, Terrain terrain) {
        if (isHead) {
            head = tile;
            facing = side;
            linked = 1;
        } else if (linked > 0 && linked == visible && terrain.landing(tile, side) == tiles[visible - 1]) {
            linked++;
        }
        if (visible == tiles.length) {
            tiles = Arrays.copyOf(tiles, 2 * visible);
        }
        tiles[visible++] = tile;
    }

    void end(Terrain terrain, Coverage coverage) {
        tailInView = true;
        for (int side = 0; side < 4; side++) {
            int to = terrain.landing(tiles[visible - 1], side);
            tailInView &= to == Terrain.BLOCKED || (to >= 0 && coverage.inView(to));
        }
    }
}
