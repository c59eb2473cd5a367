package fathom.bot.prior;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import fathom.engine.api.Direction;
import fathom.engine.testing.Boards;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class NetworkTest {
    private static Network blank(Policy policy) {
        Shape shape = new Shape(policy, 3);
        float[][] layers = new float[Shape.LAYERS][];
        Arrays.setAll(layers, layer -> new float[shape.weights(layer)]);
        return new Network(shape, layers);
    }

    private static byte[] file(Network network) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        network.write(out);
        return out.toByteArray();
    }

    private static String fault(byte[] file, Policy policy) {
        return assertThrows(IOException.class, () -> Network.read(new ByteArrayInputStream(file), policy))
                .getMessage();
    }

    @Test
    void aFileKeepsSixteenBitsOfEachWeight() throws IOException {
        Network network = blank(Policy.MOVE);
        Random random = new Random(1);
        // The first layer is left at 0, which has no scale.
        for (int layer = 1; layer < Shape.LAYERS; layer++) {
            for (int i = 0; i < network.layers()[layer].length; i++) {
                network.layers()[layer][i] = 2 * random.nextFloat() - 1;
            }
        }

        Network read = Network.read(new ByteArrayInputStream(file(network)), Policy.MOVE);

        assertEquals(network.shape(), read.shape());
        for (int layer = 0; layer < Shape.LAYERS; layer++) {
            assertArrayEquals(network.layers()[layer], read.layers()[layer], 1.6e-5f);
        }
    }

    @Test
    void anyOtherFileIsRefused() throws IOException {
        byte[] file = file(blank(Policy.OPENING));

        assertEquals("not the move network", fault(file, Policy.MOVE));
        assertEquals("not a network", fault(new byte[100], Policy.OPENING));
        fault(Arrays.copyOf(file, file.length - 1), Policy.OPENING);
        file[4] = 2;
        assertEquals("a network of version 2; this bot reads version 1", fault(file, Policy.OPENING));
    }

    @Test
    void classesAreSummedIntoCompassDirections() {
        Network network = blank(Policy.MOVE);
        // Right by 1, 2 and 3 steps; a split; then the second steps, of which left is the likeliest.
        double[] odds = {1, 10, 1, 1, 1, 20, 1, 1, 1, 10, 1, 1, 48, 1, 1, 1, 1, 1, 1, 7};
        float[] last = network.layers()[Shape.LAYERS - 1];
        for (int i = 0; i < odds.length; i++) {
            last[last.length - odds.length + i] = (float) Math.log(odds[i]);
        }
        NetPrior prior = new NetPrior(network);

        prior.evaluate(Boards.parse("c C").observation('C'));

        assertEquals(0.4, prior.firstStep(Direction.S), 1e-6);
        assertEquals(0.75, prior.multiStep(Direction.S), 1e-6);
        assertEquals(0.7, prior.secondStep(Direction.S, Direction.E), 1e-6);
        assertEquals(0.5, prior.split(), 1e-6);
    }
}
