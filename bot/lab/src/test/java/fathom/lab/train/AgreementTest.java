package fathom.lab.train;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.bot.prior.Features;
import fathom.bot.prior.Inference;
import fathom.bot.prior.Networks;
import fathom.bot.prior.Policy;
import fathom.engine.api.Action;
import fathom.engine.api.Observation;
import fathom.engine.testing.Boards;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The trainer and the bot mean the same by a turn and by a network. */
class AgreementTest {
    /** The examples are those that the trainer wrote beside the shipped networks, so the three are replaced together. */
    @Test
    void theBotGivesTheProbabilitiesThatPyTorchDid() throws IOException {
        Training.Examples written = new ObjectMapper()
                .readValue(getClass().getResourceAsStream(Training.EXAMPLES), Training.Examples.class);

        for (Policy policy : Policy.values()) {
            List<Example> examples = written.networks().get(policy.label());
            Inference inference = new Inference(Networks.of(policy));
            assertFalse(examples.isEmpty());
            examples.forEach(example -> assertEquals(0, example.differenceFrom(inference), 1e-5));
        }
    }

    @Test
    void aMirroredTurnIsTheTurnOfTheMirroredPosition() {
        String position = """
                . . d .
                . . D .
                  -
                . o . .
                c C|8 .
                """;
        String mirrored = """
                c C|8 .
                . o . .
                  -
                . . D .
                . . d .
                """;
        Batch flipped = batch(position, "NE", 1, true);
        Batch drawn = batch(mirrored, "SE", 3, false);

        assertArrayEquals(drawn.grids(), flipped.grids());
        assertArrayEquals(drawn.scalars(), flipped.scalars());
        assertArrayEquals(drawn.targets(), flipped.targets());
    }

    private static Batch batch(String drawing, String move, int second, boolean mirrored) {
        Observation view = Boards.parse(drawing).size(20, 20).observation('C');
        byte[] features = new byte[Features.SIZE];
        Features.write(view, features);
        int action = Policy.MOVE.classOf(new Action.Move(move), view.facing());
        Batch batch = new Batch(Policy.MOVE, 1);
        batch.add(new Sample(0, action, second, false, 1, 0, Sample.pack(features)), 1, mirrored);
        return batch;
    }
}
