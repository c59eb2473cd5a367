package fathom.engine.timeline;

import fathom.engine.api.Team;
import fathom.engine.rules.Board;

/**
 * Where one dragon came from and where it ended.
 *
 * @param parent {@link Board#NOBODY} for a starting dragon
 * @param birth the event of its split, or {@link Timeline#NONE} for a starting dragon
 * @param death the event of its death, or {@link Timeline#NONE}
 * @param lastLength its length when it died
 * @param lastHead where its head was when it died
 * @param killer the other dragon in the collision that it died in, or {@link Board#NOBODY}
 */
public record Life(int id, Team team, int parent, int birth, int death, int lastLength, int lastHead, int killer) {
    static Life born(int id, Team team, int parent, int birth) {
        return new Life(id, team, parent, birth, Timeline.NONE, 0, 0, Board.NOBODY);
    }

    Life ended(int event, int length, int head, int by) {
        return new Life(id, team, parent, birth, event, length, head, by);
    }

    public boolean dies() {
        return death != Timeline.NONE;
    }

    public boolean isBornAt(int moment) {
        return birth < moment;
    }

    public boolean isDeadAt(int moment) {
        return dies() && death < moment;
    }
}
