package fathom.viewer.analysis.postmortem;

import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.threat.Space;
import fathom.viewer.analysis.threat.ThreatText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What shut a dragon in: all that stood beside its head on its last turn, and on the turns before that on which it
 * had only one way to go.
 *
 * @param others the other dragons among those, the latest first
 * @param choiceTurn its last turn with two or more ways, or else the earliest that was looked at
 * @param forced how many turns with one way came after that
 */
record Box(List<Integer> others, boolean ownBody, boolean kelp, int choiceTurn, int forced) {
    private static final int MOST_FORCED = 20;
    private static final int NECK = 1;

    static Box around(Timeline timeline, int dragon, int lastTurn) {
        Set<Integer> others = new LinkedHashSet<>();
        boolean ownBody = false;
        boolean kelp = false;
        int forced = -1;
        int choice = lastTurn;
        for (int turn = lastTurn;
                turn != Timeline.NONE && forced < MOST_FORCED;
                turn = timeline.lastTurn(dragon, timeline.turnStart(turn))) {
            choice = turn;
            Board board = timeline.at(timeline.turnStart(turn)).board();
            List<Space.Block> blocks = Space.blocks(board, board.dragon(dragon));
            if (Space.exits(blocks).size() > 1) {
                break;
            }
            forced++;
            for (Space.Block block : blocks) {
                if (block.isKelp()) {
                    kelp = true;
                } else if (block.dragon() != dragon) {
                    others.add(block.dragon());
                } else {
                    ownBody |= block.tile() != board.dragon(dragon).segment(NECK);
                }
            }
        }
        return new Box(List.copyOf(others), ownBody, kelp, choice, forced);
    }

    /** For example, {@code boxed in by dragon 4 (B) and kelp, after 3 turns with only one way to go}. */
    String words(Timeline timeline) {
        List<String> walls = new ArrayList<>();
        others.forEach(id -> walls.add(EventText.name(timeline, id)));
        if (ownBody || (others.isEmpty() && !kelp)) {
            walls.add("its own body");
        }
        if (kelp) {
            walls.add("kelp");
        }
        String turns = forced == 1 ? "a turn" : forced + (forced == MOST_FORCED ? " or more" : "") + " turns";
        return "boxed in by " + ThreatText.list(walls)
                + (forced == 0 ? "" : ", after " + turns + " with only one way to go");
    }
}
