package fathom.engine.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Observation;
import fathom.engine.api.ObservationBuffer;
import fathom.engine.io.InputException;
import fathom.engine.testing.Boards;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlocksTest {
    private final ObservationBuffer view =
            (ObservationBuffer) Boards.parse("""
            a A o|3
                7
            . . B b
            7
            """).round(12).observation('A');
    private final String block = new String(Blocks.input(view, true), UTF_8);

    @Test
    void writesWhatTheDragonSees() {
        assertTrue(block.startsWith("ID 0\nTEAM A\nMAP 7 7\nUNIT_LIMIT 64\nROUND 12\nDIR E\nLENGTH 2\n"), block);
        assertTrue(block.contains("\n2 0 1 -1\n3 0 0 3\n"), block);
        assertTrue(block.contains("DRAGON_BODIES 4\nA 0 1 0 E 1\nA 0 0 0 E 0\nB 1 2 1 W 1\nB 1 3 1 W 0\n"), block);
        assertTrue(block.contains("\n. . . . . w . .\n") && block.contains("\n. . . . 7 . .\n"), block);
    }

    @Test
    void readsBackWhatItWroteWithWideValuesAndUnknownBeds() throws IOException {
        view.addMessage(-1);
        view.setCell(0, view.tile(0), Observation.UNKNOWN_BED);
        byte[] first = Blocks.input(view, true);
        String text = new String(first, UTF_8);
        assertTrue(text.contains("\n18446744073709551615\nECHOES 0 0 0 0 0\n5 4 0 ?\n"), text);
        BlockReader reader = reader(text + new String(Blocks.round(view), UTF_8).replace("\n", "\r\n") + "ENDGAME\n");
        assertArrayEquals(first, Blocks.input(reader.next(), true));
        assertArrayEquals(first, Blocks.input(reader.next(), true));
        assertNull(reader.next());
    }

    @Test
    void aMalformedBlockSaysWhatIsMissing() {
        assertEquals("the block has 'Q' where it needs N, E, S or W", refusal(block.replace("DIR E", "DIR Q")));
        assertEquals("the block ends where it needs a number", refusal(block.substring(0, block.length() - 6)));
        assertEquals("the block has 'ROUND' where it needs ID", refusal("ROUND 1\n"));
    }

    @Test
    void aNumberThatDoesNotFitIsRefused() {
        for (String number : List.of("2147483648", "-2147483649", "18446744073709551615", "-", "1e3")) {
            assertEquals(
                    "the block has '" + number + "' where it needs a number",
                    refusal(block.replaceFirst("ROUND \\d+", "ROUND " + number)));
        }
        for (String value : List.of("18446744073709551616", "99999999999999999999", "-1")) {
            assertEquals(
                    "the block has '" + value + "' where it needs a sonar value",
                    refusal(block.replaceFirst("NUM_MSGS \\d+", "NUM_MSGS 1\n" + value)));
        }
    }

    private static String refusal(String text) {
        return assertThrows(InputException.class, reader(text)::next).getMessage();
    }

    private static BlockReader reader(String text) {
        return new BlockReader(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }
}
