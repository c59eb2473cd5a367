package fathom.engine.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Recording;
import fathom.engine.api.trace.Stage;
import fathom.engine.api.trace.Value;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RecordingTest {
    private static final Action NORTH = Action.move(Direction.N);

    @Test
    void keepsTheWantedKindsInTheirStages() {
        Recording trace = new Recording(Set.of(Kind.VALUE));
        trace.value("role", "scout");
        trace.stage("search");
        trace.add(Mark.tiles("target", "pearl", 3));
        trace.setAction(NORTH);
        trace.stage("sonar");
        assertEquals(
                List.of(
                        new Stage("turn", List.of(Value.of("role", "scout")), null),
                        new Stage("search", List.of(), NORTH),
                        new Stage("sonar", List.of(), null)),
                trace.stages());
        assertEquals("search", trace.decidingStage().orElseThrow().name());
    }

    @Test
    void termsAddUpToTheTotal() {
        Candidate candidate =
                Candidate.of(NORTH, 3).term("food", 2).term("danger", -0.5).build();
        assertEquals(1.5, candidate.total().orElseThrow());
    }

    @Test
    void aGradeNeedsAScale() {
        List<Candidate> graded = List.of(Candidate.of(NORTH, 3).grade(1).build());
        assertThrows(IllegalArgumentException.class, () -> new Choice("step", graded, 0, "the only one"));
    }
}
