package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Team;
import fathom.engine.testing.Skimmer;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Caption;
import fathom.viewer.paint.Overlay;
import java.io.IOException;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class MindWindowTest extends WindowRobot {
    @Test
    void threeClicksShowWhyTheQueenWentThereAndWhatSheDidNotKnow() {
        Timeline lost = LongStream.range(1, 40)
                .mapToObj(seed -> play("tidepool", seed, "builtin:fast", "builtin:fast", 500))
                .filter(game -> game.result().winner() != null
                        && losersQueen(game).dies()
                        && game.roundOf(losersQueen(game).death()) > 5)
                .findFirst()
                .orElseThrow();
        Life queen = losersQueen(lost);
        open(lost);
        await(() -> !page().screen().strips().isWorking());

        clickOn("#queen-death-" + queen.id());
        assertEquals(lost.turnStart(lost.lastTurn(queen.id(), lost.end())), game().moment());
        assertEquals(queen.id(), Caption.nextMover(lost, game().moment()));

        clickOn("#tab-safety");
        awaitText("#label", "verified");
        awaitSheet("(?s).*Played.*In truth.*Landings.*T1.*T6.*");
        assertEquals("Explain " + queen.team() + " with builtin:fast", text("#explain-with"));

        clickOn("#tab-beliefs");
        awaitSheet("(?s).*\\d+ right, \\d+ stale, \\d+ wrong.*");
        assertTrue(game().overlays().contains(Overlay.DIFFERENCE));
        clickOn(tile(game().position().board().dragon(queen.id()).head()));
        awaitSheet("(?s).*At \\(\\d+,\\d+\\).*← .*");
    }

    @Test
    void aBotWithItsOwnStrategyAndScaleGetsTheSamePanes() throws IOException {
        String skimmer = Skimmer.install(folder.resolve("skimmer"));
        Timeline game = play("lagoon", 1, skimmer, "builtin:fast", 12);
        open(game);
        type(KeyCode.Q, KeyCode.DOWN, KeyCode.DOWN, KeyCode.DOWN, KeyCode.DOWN);
        clickOn("#tab-moves");
        awaitText("#label", "advice");
        interact(() -> page().screen().mind().explainWith(Team.A, skimmer));
        awaitText("#label", "verified");
        awaitSheet("(?s).*set by skim.*skim: step, by highest total.*");
        moveTo(lookup("#mind .option").<Node>query());
        await(() -> page().screen().mind().lens().preview() != null);

        clickOn("#tab-safety");
        awaitSheet("(?s).*calm.*tense.*blocked.*");
        moveTo(tile(
                page().screen().mind().insight(game().moment()).ranked().get(0).tile()));
        awaitText("#card", "(?s)MOVE . to .*, played.*In truth: .*");
        clickOn("#tab-sonar");
        awaitSheet("(?s).*Inbox.*Outbox.*");
        clickOn("#tab-team");
        awaitSheet("(?s).*Team A by role.*(scout|diner).*");
        clickOn("#explain-with").clickOn("None");
        awaitSheet("(?s).*Choose a bot.*");
    }

    private static Life losersQueen(Timeline game) {
        return game.life(game.life(0).team() == game.result().winner() ? 1 : 0);
    }

    private void awaitSheet(String pattern) {
        try {
            await(() -> sheet().matches(pattern));
        } catch (AssertionError e) {
            throw new AssertionError("no " + pattern + " in " + sheet(), e);
        }
    }

    private String sheet() {
        return from(lookup("#mind").<Node>query())
                .lookup((Node node) -> node instanceof Text)
                .queryAllAs(Text.class)
                .stream()
                .map(Text::getText)
                .collect(Collectors.joining(" "));
    }
}
