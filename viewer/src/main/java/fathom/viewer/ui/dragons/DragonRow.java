package fathom.viewer.ui.dragons;

import fathom.engine.api.Team;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;

/**
 * One line of the dragon list.
 *
 * @param length for a dead dragon, its last
 * @param age in rounds, up to its death
 * @param died the round of its death, or {@link #ALIVE}
 */
public record DragonRow(int id, Team team, boolean queen, int length, int age, int died, String cause) {
    /** Later than any round, so that sorting by death keeps the living together. */
    public static final int ALIVE = Integer.MAX_VALUE;

    /** Every dragon born by a position: the queens, then the living, then the dead, each by id. */
    public static List<DragonRow> all(Timeline timeline, Position position) {
        List<DragonRow> rows = new ArrayList<>();
        List<DragonRow> dead = new ArrayList<>();
        for (int id = 0; id < position.board().nextId(); id++) {
            DragonRow row = of(timeline, position, id);
            (row.isAlive() || row.queen() ? rows : dead).add(row);
        }
        rows.addAll(dead);
        return rows;
    }

    public static DragonRow of(Timeline timeline, Position position, int id) {
        Life life = timeline.life(id);
        int born = life.birth() == Timeline.NONE ? 0 : timeline.roundOf(life.birth());
        boolean queen = timeline.isQueen(id);
        if (position.board().isAlive(id)) {
            int age = Math.max(0, position.board().round() - born);
            return new DragonRow(
                    id, life.team(), queen, position.board().dragon(id).length(), age, ALIVE, "");
        }
        int died = timeline.roundOf(life.death());
        String cause = timeline.events().deathReason(life.death()).words();
        return new DragonRow(id, life.team(), queen, life.lastLength(), died - born, died, cause);
    }

    public boolean isAlive() {
        return died == ALIVE;
    }
}
