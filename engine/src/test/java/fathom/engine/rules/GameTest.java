package fathom.engine.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import fathom.engine.api.Direction;
import fathom.engine.api.Reply;
import fathom.engine.api.Team;
import fathom.engine.testing.Boards;
import org.junit.jupiter.api.Test;

class GameTest {
    @Test
    void aBedUnderADragonSpawnsNothingButIsWoundAgain() {
        Scene scene = new Scene("a A 1 2\nb B . 1").play("MOVE E", "MOVE S", "MOVE N");
        assertEquals("(3,1)", scene.pearls());
        assertEquals(1, scene.game.board().countdown(2));
        assertEquals("(3,0)(3,1)", scene.play("MOVE S", "MOVE N").pearls());
    }

    @Test
    void theRoundIsPlayedOutSoTheLastTeamCanStillThrowAwayTheWin() {
        Scene won = new Scene("a A\nb B").play("", "MOVE E");
        assertFalse(won.game.nextTurn());
        assertEquals(Team.B, won.game.result().winner());
        Scene drawn = new Scene("a A\nb B").play("", "");
        assertFalse(drawn.game.nextTurn());
        assertNull(drawn.game.result().winner());
        assertEquals(GameResult.EndReason.TEAM_ELIMINATED, drawn.game.result().endReason());
    }

    @Test
    void aLivingQueenBeatsALongerDragon() {
        Scene scene = new Scene(Boards.parse("b B\nc c c c C").round(499)).play("MOVE E", "MOVE E");
        assertFalse(scene.game.nextTurn());
        GameResult result = scene.game.result();
        assertEquals(new Lead(Team.B, Lead.Rule.QUEEN, 2, 0), Lead.of(result.a(), result.b(), true));
        assertEquals(new Lead(Team.A, Lead.Rule.LONGEST, 5, 2), Lead.of(result.a(), result.b(), false));
    }

    @Test
    void anAnnouncedReplyMovesNothingUntilItIsResolved() {
        Scene scene = new Scene("a A\nb B");
        scene.game.nextTurn();
        scene.game.announce(new Reply().move(Direction.E), Metering.NONE);
        assertEquals("(1,0)(0,0)", scene.body('A'));
        assertThrows(IllegalStateException.class, scene.game::nextTurn);
        scene.game.resolve();
        assertEquals("(2,0)(1,0)", scene.body('A'));
    }
}
