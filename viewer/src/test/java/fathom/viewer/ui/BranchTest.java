package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import fathom.viewer.analysis.notes.Origin;
import fathom.viewer.ui.fork.Branch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class BranchTest {
    private static final Timeline GAME = Games.random(1).get(0);

    @Test
    void aClosedGameStaysOnlyWhileItIsSavedOrHasForks() {
        Branch root = open(new Branch("root"));
        Branch child = open(root.fork(origin("", 1)));
        Branch grandchild = open(child.fork(origin("", 2)));
        Branch saved = open(root.fork(origin("", 3)));
        saved.isIn(Path.of("saved.replay"));
        child.closed(false);
        saved.closed(false);
        assertEquals("0 root, 1 r1, 2 r2, 1 r3", outline(grandchild));
        assertEquals(GAME, child.timeline());
        assertNull(saved.timeline());
        grandchild.closed(false);
        assertEquals("0 root, 1 r3", outline(root));
    }

    @Test
    void aGameThatOutgrewItsFileIsNotTakenForThatFile() {
        Branch root = open(new Branch("root"));
        root.isIn(path("root"));
        open(root.fork(origin("", 1)));
        root.closed(true);
        assertEquals(GAME, root.timeline());
        assertEquals(Optional.empty(), root.file());
    }

    @Test
    void savedForksFindTheirPlacesEvenIfTheirNotesGoRoundInACircle() {
        Branch opened = open(new Branch("b.replay"));
        opened.isIn(path("b"));
        Map<Path, Origin> saved = new TreeMap<>(Map.of(
                path("a"), origin("c.replay", 4),
                path("b"), origin("root.replay", 1),
                path("c"), origin("b.replay", 2),
                path("d"), origin("root.replay", 3),
                path("e"), origin("elsewhere.replay", 9)));
        opened.meet(saved);
        assertEquals("0 root.replay, 1 r1, 2 r2, 3 r4, 1 r3", outline(opened));
        saved.put(path("root"), origin("a.replay", 5));
        opened.meet(saved);
        assertEquals(5, opened.tree().size());
    }

    private static Path path(String name) {
        return Path.of(name + ".replay").toAbsolutePath();
    }

    private static Origin origin(String parent, int round) {
        return new Origin(parent, round, 0, "no change", List.of());
    }

    private static Branch open(Branch branch) {
        branch.opened(Games.model(GAME));
        return branch;
    }

    private static String outline(Branch any) {
        return any.tree().stream()
                .map(placed -> placed.depth() + " "
                        + (placed.branch().origin() == null
                                ? placed.branch().title()
                                : "r" + placed.branch().origin().round()))
                .collect(Collectors.joining(", "));
    }
}
