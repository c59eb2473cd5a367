package fathom.engine.map;

import static fathom.engine.map.MapParserTest.POND;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.io.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MapsTest {
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    static Stream<String> acceptedOfficially() {
        return Stream.of(POND, POND.replace("\n", "\r\n"), POND.replace("\n", "\n\n"), POND.replace("\nEND\n", ""));
    }

    static Stream<String> refusedOfficially() {
        return Stream.of(
                "\uFEFF" + POND.replace("\n", "\r\n"),
                POND.replace("\n", "\r"),
                POND.replace("\n", " \t\n  "),
                POND.replace(' ', '\u00A0'),
                "# mine\n"
                        + POND.replace("SYMMETRY y", "SYMMETRY y # left to right")
                                .replace("END", "END# done"),
                POND.replace("TILE", "tile").replace("MAP", "Map").replace("SYMMETRY y", "symmetry\tY"));
    }

    @ParameterizedTest
    @MethodSource("acceptedOfficially")
    void anAcceptedMapKeepsItsBytes(String text) throws IOException {
        assertEquals(text, new String(load(text.getBytes(UTF_8)).text(), UTF_8));
        assertEquals(List.of(), warnings);
    }

    @ParameterizedTest
    @MethodSource("refusedOfficially")
    void anUntidyMapIsTheCleanOneWithAWarning(String text) throws IOException {
        assertEquals(POND, new String(load(text.getBytes(UTF_8)).text(), UTF_8));
        assertEquals(1, warnings.size());
        assertTrue(warnings.get(0).contains("pond.map: the official engine would refuse this map ("), warnings.get(0));
    }

    @Test
    void aRealMistakeInAnUntidyMapNamesItsOwnLine() {
        byte[] text = ("# mine\n \n" + POND.replace("TILE 1 6", "tile 1 60")).getBytes(UTF_8);
        assertRefused(text, "line 8: y must be from 0 to 7, not 60");
        assertEquals(List.of(), warnings);
    }

    @Test
    void otherFilesAreRefused() {
        assertRefused(new byte[0], "not a map: there is no MAP line");
        assertRefused(POND.getBytes(UTF_16), "not a map: it is not UTF-8 text");
        assertRefused(new byte[MapParser.MOST_BYTES + 1], "the map is larger than the limit of 16 MiB");
    }

    @Test
    void theNamesAreThoseOfTheFilesInMaps() {
        String[] files = new File(System.getProperty("fathom.root"), "maps").list();
        assertEquals(
                Arrays.stream(files).sorted().toList(),
                Maps.names().stream().map(name -> name + ".map").toList());
        assertTrue(Maps.names().contains(Maps.DEFAULT));
        assertEquals("Lagoon", Maps.load("LAGOON.map", warnings::add).name());
        assertThrows(InputException.class, () -> Maps.load("elsewhere/lagoon", warnings::add));
    }

    @Test
    void findsTheMapsOfAToolkitLinkedIntoThePath() throws IOException {
        Path maps = Files.createDirectories(folder.resolve("tool/lib/python3.12/site-packages/unswbc/templates/maps"));
        Path map = Files.writeString(maps.resolve("Pond.map"), POND);
        Path command = Files.createFile(
                Files.createDirectory(folder.resolve("tool/bin")).resolve("unswbc"));
        Path bin = Files.createDirectory(folder.resolve("bin"));
        Files.createSymbolicLink(bin.resolve("unswbc"), command);
        assertTrue(Files.isSameFile(
                map, ToolkitMaps.find(Map.of("PATH", bin.toString())).get("pond")));
        assertEquals(Map.of(), ToolkitMaps.find(Map.of()));
    }

    private void assertRefused(byte[] text, String cause) {
        assertEquals(
                folder.resolve("pond.map") + ": " + cause,
                assertThrows(InputException.class, () -> load(text)).getMessage());
    }

    private GameMap load(byte[] text) throws IOException {
        return Maps.load(Files.write(folder.resolve("pond.map"), text).toString(), warnings::add);
    }
}
