package fathom.engine.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import fathom.engine.io.InputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildsTest {
    @TempDir
    Path folder;

    private Builds builds;
    private Path project;
    private Path classFile;

    @BeforeEach
    void makeAProject() throws IOException {
        builds = new Builds(folder.resolve("builds"));
        project = folder.resolve("my bot");
        classFile = Files.createDirectories(project.resolve("target/classes")).resolve("A.class");
    }

    @Test
    void theBuildThatPlayedOutlivesAnyNumberOfEdits() throws IOException {
        Build played = build("played", true);
        for (int edit = 0; edit < Builds.MOST_OF_A_KIND + 5; edit++) {
            build("edit " + edit, false);
        }

        assertEquals(Builds.MOST_OF_A_KIND + 1, builds.of(project.toString()).size());
        assertEquals("played", code(played.name()));
        assertEquals("played", code(project + "@played"));
        assertEquals("edit " + (Builds.MOST_OF_A_KIND + 3), code(project + "@previous"));
    }

    @Test
    void aBuildGoesByItsContents() throws IOException {
        Build first = build("one", false);
        assertNotEquals(first.id(), build("two", false).id());
        assertEquals(first.id(), build("one", false).id());
        assertEquals(
                first.id(),
                builds.keep(builds.find(first.name()), true).orElseThrow().id());
        assertEquals(2, builds.of(first.name() + ":fast").size());
        assertEquals(2, builds.of(project.resolve("target/classes") + ":fast").size());
        assertNotNull(builds.all().get(0).played());
    }

    @Test
    void aScriptIsKeptWithItsModules() throws IOException {
        Files.writeString(project.resolve("main.py"), "import steer");
        Files.writeString(project.resolve("steer.py"), "old");
        Build build = builds.keep(Players.find(project.toString()), true).orElseThrow();
        Files.writeString(project.resolve("steer.py"), "new");

        Program kept = builds.find(build.name());
        assertEquals("python", kept.kind());
        assertEquals("old", Files.readString(build.entry().resolve("steer.py")));
        assertThrows(InputException.class, () -> builds.find(build.name() + ":fast"));
    }

    @Test
    void whatIsNotKeptSaysSo() {
        assertFalse(Builds.isKept("me@home/bot"));
        assertEquals(List.of(), builds.all());
        assertEquals(
                "mybot@00c0ffee: no such build is kept; 'fathom builds' lists them",
                assertThrows(InputException.class, () -> builds.find("mybot@00c0ffee"))
                        .getMessage());
    }

    @Test
    void aWatchSeesClassesThatAreDeletedAndWrittenAgain() throws Exception {
        Files.writeString(classFile, "one");
        BlockingQueue<Boolean> seen = new LinkedBlockingQueue<>();
        ChangeWatch watch = new ChangeWatch(Players.find(project.toString()), () -> seen.add(Files.exists(classFile)));
        try (watch) {
            FileTree.delete(project.resolve("target"));
            assertEquals(false, seen.poll(20, TimeUnit.SECONDS));
            Files.createDirectories(classFile.getParent());
            Files.writeString(classFile, "two");
            Boolean found;
            do {
                found = seen.poll(20, TimeUnit.SECONDS);
            } while (Boolean.FALSE.equals(found));
            assertEquals(true, found);
        }
    }

    private Build build(String code, boolean plays) throws IOException {
        Files.writeString(classFile, code);
        return builds.keep(Players.find(project.toString()), plays).orElseThrow();
    }

    private String code(String name) throws IOException {
        return Files.readString(builds.find(name).files().get(0).resolve("A.class"));
    }
}
