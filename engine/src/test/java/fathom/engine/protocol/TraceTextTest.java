package fathom.engine.protocol;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Item;
import fathom.engine.api.trace.Layer;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Message;
import fathom.engine.api.trace.Scale;
import fathom.engine.api.trace.Source;
import fathom.engine.api.trace.Stage;
import fathom.engine.api.trace.Value;
import fathom.engine.io.InputException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class TraceTextTest {
    private static final Torus TORUS = new Torus(9, 7);

    @Test
    void everyKindOfItemComesBackAsItWent() {
        Source heard = Source.heard(3, -1);
        Scale scale = new Scale("tier", List.of(new Scale.Grade("T1", "fine", true)));
        Candidate full = Candidate.of(Action.move(Direction.N, Direction.E), 12)
                .term("food", 0.1)
                .term("food", Double.NEGATIVE_INFINITY)
                .with("room", 4)
                .with("kind", "NaN")
                .atNextDepth(0.5)
                .line(11, 12)
                .grade(1)
                .build();
        Candidate bare =
                Candidate.of(new Action.Split(-2), Candidate.NOWHERE).veto("no").build();
        List<Item> beliefs = List.of(
                new Belief.Edge(1, Direction.W, Edge.KELP, Source.seen(0)),
                new Belief.Edge(1, Direction.N, Edge.OPEN, Source.mirrored(1)),
                new Belief.Edge(62, Direction.S, 7, heard),
                new Belief.PortalPair(62, Direction.S, 20, heard),
                new Belief.Bed(-5, true, heard),
                new Belief.Countdown(999, 2, heard),
                new Belief.Pearl(5, 1.0 / 3, heard),
                new Belief.Head(4, Team.B, 30, heard),
                new Belief.Length(4, 9, true, heard),
                new Belief.Dead(1, heard));
        List<Item> others = List.of(
                new Layer("heat", "é\n\"", TORUS, tile -> tile % 2 == 0 ? Double.NaN : 1.0 / (tile - 1)),
                Mark.path("route", "home", 1, 2, 11).with("steps", 2).with("why", "rest"),
                new Choice("step", List.of(full, bare), 0, "best", scale),
                new Choice("none", List.of(), Choice.NONE, ""),
                new Message.Sent(Direction.E, Long.MIN_VALUE, "hello"),
                new Message.Accepted(1, "hi"),
                new Message.Rejected(2, "noise"),
                Value.of("far", Double.POSITIVE_INFINITY),
                Value.of("role", "king"));
        List<Stage> stages = List.of(
                new Stage("world", beliefs, null),
                new Stage("idle", List.of(), null),
                new Stage("search", others, Action.SUICIDE));
        assertEquals(stages, TraceReader.read(TraceWriter.write(stages, TORUS), TORUS));
    }

    @Test
    void theFirstVersionIsPinned() {
        List<Stage> stages = List.of(
                new Stage("look", List.of(new Belief.Pearl(11, 0.5, Source.seen(4))), Action.move(Direction.N)));
        assertEquals("""
                {"trace":1}
                {"type":"stage","name":"look"}
                {"type":"pearl","tile":[2,1],"probability":0.5,"source":"seen","round":4}
                {"type":"action","action":"MOVE N"}
                """, new String(TraceWriter.write(stages, TORUS), StandardCharsets.UTF_8));
    }

    @Test
    void aBadLineIsNumbered() {
        assertEquals("line 1 of the trace: it must be {\"trace\":1}", refusal("{\"trace\":2}"));
        assertEquals("line 2 of the trace: 'name' must be a string", refusal("{\"trace\":1}\n{\"type\":\"stage\"}"));
        assertTrue(refusal("{\"trace\":1}\n{\"type\":").startsWith("line 2 of the trace: "));
    }

    @Test
    void actionsAreReadAsPeopleTypeThem() {
        assertEquals(Action.move(Direction.N, Direction.E), ActionText.parse(" move  ne "));
        assertEquals(Action.move(Direction.S), ActionText.parse("S"));
        assertEquals(new Action.Split(2), ActionText.parse("SPLIT 2"));
        for (String bad : List.of("", "MOVE", "MOVE X", "SPLIT", "SPLIT 9999999999")) {
            assertThrows(InputException.class, () -> ActionText.parse(bad), bad);
        }
    }

    private static String refusal(String lines) {
        return assertThrows(InputException.class, () -> TraceReader.read(lines.getBytes(StandardCharsets.UTF_8), TORUS))
                .getMessage();
    }
}
