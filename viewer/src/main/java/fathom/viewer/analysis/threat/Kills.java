package fathom.viewer.analysis.threat;

import fathom.engine.rules.Board;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import java.util.List;

/**
 * A game's head-on kills, as a check on the search.
 *
 * @param missed those for which it finds no strike just before the killer's turn
 */
public record Kills(int byEnemies, int byFriends, int missed) {
    public static Kills check(Timeline timeline) {
        Checks.analysable(timeline);
        int byEnemies = 0;
        int byFriends = 0;
        int missed = 0;
        for (Life victim : timeline.lives()) {
            int turn = victim.dies() ? timeline.turnsBefore(victim.death()) - 1 : Timeline.NONE;
            if (turn == Timeline.NONE || timeline.turnDragon(turn) == victim.id()) {
                continue;
            }
            if (timeline.life(timeline.turnDragon(turn)).team() == victim.team()) {
                byFriends++;
            } else {
                byEnemies++;
            }
            missed += isFound(timeline, turn, victim.id()) ? 0 : 1;
        }
        return new Kills(byEnemies, byFriends, missed);
    }

    private static boolean isFound(Timeline timeline, int turn, int victim) {
        Board board = timeline.at(timeline.turnStart(turn)).board();
        int killer = timeline.turnDragon(turn);
        return Strikes.on(board, List.of(board.dragon(victim)), true, TailChase.WORK).found().stream()
                .anyMatch(strike -> strike.attacker() == killer);
    }
}
