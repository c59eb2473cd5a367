package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.arena.ArenaPlan;
import fathom.viewer.ui.arena.ArenaModel;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.common.Theme;
import fathom.viewer.ui.common.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ArenaModelTest {
    private final List<Runnable> background = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void anArenaThatIsStoppedAtOnceDoesNotClaimToBePlaying() {
        ArenaModel model = started("hunter");
        model.stop();
        background.forEach(Runnable::run);
        assertFalse(model.runningProperty().getValue());
        assertEquals(
                "Choose the bots, and press Start",
                model.progressProperty().getValue().headline());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aBotThatCrashesIsTheFirstThingReported() throws IOException {
        Path bot = Files.writeString(folder.resolve("crash"), "#!/bin/sh\nexit 3\n");
        assertTrue(bot.toFile().setExecutable(true));
        ArenaModel model = started(bot.toString());
        background.forEach(Runnable::run);
        String report = model.progressProperty().getValue().report();
        assertTrue(report.startsWith("warning: " + bot + " failed in 2 games"), report);
    }

    private ArenaModel started(String opponent) {
        ArenaModel model = new ArenaModel(new Services(
                new Preferences(folder.resolve("s.json")),
                new SimpleObjectProperty<>(Theme.DARK),
                new Workers(background::add, Runnable::run),
                Assertions::fail,
                Assertions::fail));
        model.start(new ArenaPlan(
                List.of("builtin:fast", opponent),
                List.of("tidepool"),
                OptionalLong.of(1),
                2,
                null,
                ArenaPlan.Shard.WHOLE,
                null,
                null,
                1));
        return model;
    }
}
