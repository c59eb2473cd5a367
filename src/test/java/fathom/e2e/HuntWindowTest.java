package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;

import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.postmortem.Cause;
import java.util.Comparator;
import java.util.Set;
import java.util.regex.Pattern;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class HuntWindowTest extends WindowRobot {
    @Test
    void aTypedBreakpointLeadsToADeathItsPostMortemAndTheReview() {
        Timeline game = play("tidepool", 1, "builtin:fast", "hunter", 60);
        Life first = game.lives().stream()
                .filter(Life::dies)
                .min(Comparator.comparingInt(life -> game.lastTurn(life.id(), game.end())))
                .orElseThrow();
        open(game);
        clickOn("#rail-break").clickOn("#condition").write("dide").type(KeyCode.ENTER);
        awaitText("#condition-mistake", ".*did you mean died.*");
        eraseText(2).type(KeyCode.TAB, KeyCode.ENTER);
        awaitText("#break-status", "\\d+");
        type(KeyCode.F5);
        awaitText("#break-status", "at 1 of \\d+");
        assertEquals(game.turnStart(game.lastTurn(first.id(), game.end())), game().moment());

        type(KeyCode.K);
        awaitText("#postmortem-cause", Pattern.quote(Cause.of(game, first.id()).sentence()));
        awaitText("#postmortem-escape", "(Its last escape|No escape).*");

        clickOn("#rail-watch").clickOn("dragon.length");
        await(() -> lookup(".watch-chart").tryQuery().filter(Node::isVisible).isPresent());

        clickOn("#rail-review").clickOn("deaths");
        await(() -> page().screen().mind().lens().layer().equals("heat:deaths"));
        await(() -> game().markersProperty().getValue().keySet().equals(Set.of("Breakpoints", "Review")));
    }
}
