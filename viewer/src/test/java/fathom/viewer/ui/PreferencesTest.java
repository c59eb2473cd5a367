package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.io.Home;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.common.Preferences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PreferencesTest {
    @TempDir
    Path folder;

    @Test
    void twoWindowsKeepEachOthersChoices() throws IOException {
        Path file = folder.resolve("new/settings.json");
        Preferences one = new Preferences(file);
        Preferences other = new Preferences(file);
        one.putAll("overlays", Set.of());
        other.putAll("recent", List.of("naïve \"game\".replay", "b"));
        one.save();
        other.save();
        Preferences later = new Preferences(file);
        assertEquals(Set.of(), later.choices("overlays", Overlay.class, Overlay.DEFAULTS));
        assertEquals(List.of("naïve \"game\".replay", "b"), later.list("recent"));
        assertTrue(Files.readString(file).contains("\"version\" : 1"));
    }

    @Test
    void readsVersionOneAsAnEditorSavesIt() throws IOException {
        Path file = Files.writeString(
                folder.resolve("s.json"), "\uFEFF{\r\n\"version\":1,\"theme\":\"LIGHT\",\"dock.left\":[300]}");
        assertEquals("LIGHT", new Preferences(file).text("theme", ""));
        assertEquals(300, new Preferences(file).number("dock.left", 1, 0, 900));
    }

    @Test
    void anEmptyVariableCountsAsUnset() {
        assertEquals(Path.of("home"), Home.folder(Map.of("FATHOM_HOME", "home", "APPDATA", "data")));
        assertEquals(
                Path.of("data", "fathom"),
                Home.folder(Map.of("FATHOM_HOME", "", "XDG_CONFIG_HOME", "", "APPDATA", "data")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "[]",
                "{\"size\":[",
                "{\"size\":",
                "\0\0\0\0",
                "{\"size\":[\"wide\"]}",
                "{\"size\":[\"NaN\"]}",
                "{\"size\":[1e9]}"
            })
    void damageGivesTheDefaults(String content) throws IOException {
        assertEquals(5, new Preferences(Files.writeString(folder.resolve("s.json"), content)).number("size", 5, 0, 10));
    }
}
