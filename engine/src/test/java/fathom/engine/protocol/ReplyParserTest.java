package fathom.engine.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Output;
import fathom.engine.api.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplyParserTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            MOVE NNEW                      | MOVE NNEW
            SPLIT -3                       | SPLIT -3
            SPLIT +007                     | SPLIT 7
            SPLIT 4294967299               | SPLIT 3
            SPLIT 18446744073709551614     | SPLIT -2
            SPLIT -18446744073709551616    | SPLIT -1
            SPLIT 99999999999999999999999  | SPLIT -1
            SONAR -1                       | SONAR 4294967295
            SONAR N5                       | SONAR N 5
            SONAR W 18446744073709551615   | SONAR W 18446744073709551615
            DOT 1-2 256 -1 7               | DOT 1 -2 0 255 7
            LINE 1 2 3 4 5 6 7             | LINE 1 2 3 4 5 6 7
            PROTOCOL -4                    | PROTOCOL -4
            """)
    void readsNumbersAsScanfDoes(String line, String meaning) {
        assertEquals(meaning + "\nENDTURN\n", rewritten(line + "\n"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "MOVE",
                "MOVE N E",
                "MOVE n",
                "MOVEN",
                "SPLIT 2.0",
                "SPLIT 2 3",
                "SPLIT -",
                "SONAR5",
                "SONAR N +1",
                "SONAR N 000000000000000000007",
                "SONAR N 18446744073709551616",
                "DOT 1 2 3 4",
                "ENDTURN now"
            })
    void anUnreadableLineChangesNothing(String line) {
        Reply reply = parse("MOVE S\n " + line + "\r\n");
        assertEquals(Action.move(Direction.S), reply.action());
        Output.Unreadable complaint =
                assertInstanceOf(Output.Unreadable.class, reply.output().get(0));
        assertEquals(" " + line, new String(complaint.line(), UTF_8));
    }

    @Test
    void theLastWholeLineBeforeEndTurnWins() {
        assertEquals(new Action.Split(2), parse("MOVE N\nSPLIT 2\nMOVE E").action());
        assertEquals(
                Action.move(Direction.N),
                parse("MOVE N\0junk\n\t ENDTURN \nMOVE E\n").action());
    }

    @Test
    void textKeepsItsTrailingSpace() {
        assertEquals("INDICATOR \nLOG a b \nENDTURN\n", rewritten("LOG \t a b \nINDICATOR x\nINDICATOR\n"));
    }

    @Test
    void theCapCutsOnlyDebugOutputFromAWrittenReply() {
        Reply reply = new Reply();
        assertFalse(ReplyWriter.mayBeCut(reply));
        for (int i = 0; i < 200; i++) {
            reply.line(Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE, 0xFFFFFF);
        }
        byte[] text =
                ReplyWriter.write(reply.move(Direction.W).sonar(Direction.N, -1).protocol(3));
        ReplyCollector collector = new ReplyCollector();
        assertTrue(collector.feed(text, text.length));
        assertTrue(collector.wasCut() && ReplyWriter.mayBeCut(reply));
        Reply kept = ReplyParser.parse(collector.reply());
        assertEquals(reply.action(), kept.action());
        assertEquals(-1, kept.sonar(Direction.N));
        assertEquals(3, kept.protocol().getAsInt());
    }

    private static Reply parse(String text) {
        return ReplyParser.parse(text.getBytes(UTF_8));
    }

    private static String rewritten(String text) {
        return new String(ReplyWriter.write(parse(text)), UTF_8);
    }
}
