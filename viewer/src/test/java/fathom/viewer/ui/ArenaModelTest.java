package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import fathom.engine.arena.ArenaPlan;
import fathom.viewer.ui.arena.ArenaModel;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.common.Theme;
import fathom.viewer.ui.common.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArenaModelTest {
    @Test
    void anArenaThatIsStoppedAtOnceDoesNotClaimToBePlaying(@TempDir Path folder) {
        List<Runnable> background = new ArrayList<>();
        ArenaModel model = new ArenaModel(new Services(
                new Preferences(folder.resolve("s.json")),
                new SimpleObjectProperty<>(Theme.DARK),
                new Workers(background::add, Runnable::run),
                Assertions::fail,
                Assertions::fail));
        String idle = model.progressProperty().getValue().headline();
        model.start(new ArenaPlan(
                List.of("builtin:fast", "hunter"),
                List.of("tidepool"),
                OptionalLong.of(1),
                2,
                null,
                ArenaPlan.Shard.WHOLE,
                null,
                null,
                1));
        model.stop();
        background.forEach(Runnable::run);
        assertFalse(model.runningProperty().getValue());
        assertEquals(idle, model.progressProperty().getValue().headline());
    }
}
