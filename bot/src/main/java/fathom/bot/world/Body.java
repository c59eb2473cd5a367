package fathom.bot.world;

import fathom.engine.api.Action;
import java.util.Arrays;

/** The dragon's own body, head first: the run that it can see behind its head, and the rest from its past moves. */
public final class Body {
    private int[] tiles = new int[16];
    private int known;
    private int length;

    public int length() {
        return length;
    }

    /** How many segments, from the head on, can be placed. */
    public int known() {
        return known;
    }

    public boolean isWhole() {
        return known == length;
    }

    public int segment(int index) {
        return tiles[index];
    }

    /** Follows a move as far as the known map allows. The tail is cut when the new length is told. */
    void follow(Action.Move move, Terrain terrain) {
        for (int i = 0; i < move.steps(); i++) {
            int to = terrain.landing(tiles[0], move.step(i).ordinal());
            if (to < 0) {
                // After one last blind step, the head that is seen next turn joins on. After more, all is lost.
                known = i == move.steps() - 1 ? known : 0;
                return;
            }
            push(to);
        }
    }

    void see(Sighting self, int newLength) {
        if (known == 0 || tiles[0] != self.head()) {
            push(self.head());
        }
        length = newLength;
        known = Math.min(known, length);
        int run = self.visible() == length ? length : self.linked();
        for (int i = 0; i < run; i++) {
            if (i >= known || tiles[i] != self.segment(i)) {
                reserve(i + 1);
                tiles[i] = self.segment(i);
                known = i + 1;
            }
        }
    }

    private void push(int head) {
        reserve(known + 1);
        System.arraycopy(tiles, 0, tiles, 1, known++);
        tiles[0] = head;
    }

    private void reserve(int size) {
        if (size > tiles.length) {
            tiles = Arrays.copyOf(tiles, 2 * size);
        }
    }
}
