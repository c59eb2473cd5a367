package fathom.engine.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.io.InputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WeightsFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void readsAFileAsEditorsSaveIt(String charset) throws IOException {
        for (String text : new String[] {
            "\uFEFF{\r\n\t\"eat\": 2.5, // tuned\r\n\t\"room@poor\": -1\r\n}\r\n",
            "# mine\n{'weights': {'eat': +2.50, /* was 2 */ 'room@poor': -1.,}, 'version': 1,}",
            "{\"eat\": .25e1, \"room@poor\": -1,\n}",
            "{\"version\": 1, \"weights\": {\"eat\": 2.5, \"room@poor\": -1}}"
        }) {
            Path file = Files.writeString(folder.resolve("w.json"), text, Charset.forName(charset));
            assertEquals(Map.of("eat", 2.5, "room@poor", -1.0), WeightsFile.read(file));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                   | not a weights file
            [1]                  | not a weights file
            {"eat": "2"}         | line 1: weight 'eat' must be a number, without quotes
            {"eat": 2,5}         | line 1: not valid JSON
            {"eat": NaN}         | line 1: not valid JSON
            {"weights": {"eat": 1| line 1: not valid JSON
            {"eat": 1, "eat": 2} | line 1: weight 'eat' is set twice
            {"eat": 1            | line 1: not valid JSON
            {"eat": 1} {}        | line 1: not valid JSON
            {"version": 2}       | line 1: a weights file of version 2
            """)
    void aMistakeGetsOneLine(String text, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("w.json"), text);
        String message =
                assertThrows(InputException.class, () -> WeightsFile.read(file)).getMessage();
        assertTrue(
                message.startsWith(file + ": " + cause) && !message.contains("\n") && !message.contains("`"), message);
    }
}
