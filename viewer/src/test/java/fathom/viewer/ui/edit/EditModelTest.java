package fathom.viewer.ui.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Team;
import fathom.engine.api.Weight;
import fathom.engine.host.FileTree;
import fathom.engine.host.WeightsFile;
import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import fathom.viewer.StarterProject;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class EditModelTest {
    private final BlockingQueue<Runnable> window = new LinkedBlockingQueue<>();
    private final Workers workers = new Workers(job -> new Thread(job).start(), window::add);
    private final List<String> reloads = new ArrayList<>();

    @TempDir
    Path folder;

    @Test
    void aRecompileAndThenAWeightAreEachComparedWithWhatCameBefore() throws Exception {
        StarterProject project = StarterProject.withTheBug(folder.resolve("mybot"));
        Timeline timeline = project.play();
        GameModel game = new GameModel(timeline, timeline.start(), Set.of());
        MindModel mind = new MindModel(game, workers);
        mind.explainWith(Team.A, project.bot());
        EditModel model = new EditModel(game, mind, workers, reloads::add);
        try {
            int turn = timeline.turnOf(StarterProject.ROUND, StarterProject.DRAGON);
            game.go(Link.dragonAt(StarterProject.DRAGON, timeline.turnStart(turn)));
            game.settle();
            await(() -> model.lane().isWatching() && model.now() != null);

            FileTree.delete(project.folder().resolve("target"));
            await(() -> !model.lane().trouble().isEmpty());
            assertEquals("MOVE N", model.now().chosen().action().toString());

            project.fix();
            await(() -> model.entries().contains(chooses("MOVE N", "MOVE W")));
            assertEquals(project.bot(), reloads.get(0));
            assertEquals("", model.lane().trouble());
            DiffModel diff = new DiffModel(model, game, workers);
            diff.changes();
            await(() -> !diff.isRunning());
            assertEquals("11 of 210 turns differ", diff.status());

            editAndSaveAWeight(model, project);
        } finally {
            model.close();
            mind.close();
        }
    }

    private void editAndSaveAWeight(EditModel model, StarterProject project) throws InterruptedException {
        WeightsModel weights = new WeightsModel(model, workers);
        await(() -> !weights.rows("ROOM").isEmpty());
        Weight room = weights.rows("room").get(0).weight();
        assertThrows(InputException.class, () -> weights.set(room, "11"));
        assertThrows(InputException.class, () -> weights.set(room, "0,5"));
        weights.set(room, "0.5");
        await(() -> model.entries().contains(Fact.of("MOVE W", "room: 4 → 0.5")));
        assertTrue(model.entries().contains(chooses("MOVE W", "MOVE W")));

        Path file = folder.resolve("weights.json");
        weights.save(file, name -> {}, failure -> {});
        await(() -> model.bot().equals(project.bot() + ":" + file)
                && !weights.rows("room").isEmpty());
        assertEquals(Map.of("room", 0.5), WeightsFile.read(file));
        assertEquals(0.5, weights.rows("room").get(0).value());
        assertFalse(weights.isEdited());
    }

    private static Entry chooses(String old, String now) {
        return new Entry.Bars("chooses", old, Double.NaN, now, Double.NaN);
    }

    private void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            window.take().run();
        }
    }
}
