package fathom.engine.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import fathom.engine.api.testing.SavedTurn;
import fathom.engine.protocol.Blocks;
import fathom.engine.protocol.ReplyWriter;
import fathom.engine.rules.Board;
import fathom.engine.rules.Observer;
import fathom.engine.testing.Played;
import fathom.engine.timeline.Timeline;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SavedTurnTest {
    private static final String ODD = "a b\nround 1 \"*/ é";

    @Test
    void aFixtureGivesBackTheExactBlocksAndAnyName() {
        Reply played = new Reply().split(2).sonar(Direction.W, -1);
        for (long seed = 1; seed <= 20; seed++) {
            Timeline game = Played.random(seed, 60).timeline();
            Observer observer = new Observer(game.map().terrain());
            for (int turn = 0; turn < game.turns(); turn += 3) {
                Board board = game.at(game.turnStart(turn)).board();
                Observation view = observer.observe(board, board.dragon(game.turnDragon(turn)));
                String text =
                        new SavedTurn(ODD, ODD, Map.of(ODD, 0.1), List.of(new SavedTurn.Turn(view, played))).text();

                SavedTurn read = SavedTurn.parse(text.replace("\n", "\r\n"));
                assertEquals(blocks(view), blocks(read.turns().get(0).view()), "seed " + seed);
                assertEquals(
                        new String(ReplyWriter.write(played), UTF_8),
                        new String(ReplyWriter.write(read.turns().get(0).played()), UTF_8));
                assertEquals(List.of(ODD, ODD, Map.of(ODD, 0.1)), List.of(read.type(), read.level(), read.weights()));
            }
        }
    }

    @Test
    void anotherVersionOrHalfAFixtureIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> SavedTurn.parse("fathom-turn 2 bot A"));
        assertThrows(IllegalArgumentException.class, () -> SavedTurn.parse("fathom-turn 1 bot A dragon 0 A 9"));
    }

    private static String blocks(Observation view) {
        return new String(Blocks.input(view, true), UTF_8);
    }
}
