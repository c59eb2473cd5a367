package fathom.viewer.cli;

import static fathom.viewer.cli.FileCommandsTest.run;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import fathom.engine.api.Action;
import fathom.engine.host.FileTree;
import fathom.engine.io.InputException;
import fathom.engine.replay.ReplayWriter;
import fathom.viewer.StarterProject;
import fathom.viewer.analysis.edit.Expectation;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apiguardian.api.API;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.annotation.Testable;
import org.opentest4j.AssertionFailedError;

/** The commands of the tutorial, with javac in place of Maven. */
class TutorialTest {
    private static final List<Path> JUNIT = List.of(
            FileTree.home(Test.class),
            FileTree.home(API.class),
            FileTree.home(Testable.class),
            FileTree.home(AssertionFailedError.class));

    @TempDir
    Path folder;

    @Test
    void aSavedTestFailsUntilTheBugIsFixed() throws Exception {
        StarterProject project = StarterProject.withTheBug(folder.resolve("my bot"));
        String bot = project.bot();
        String game = folder.resolve("game.replay").toString();
        ReplayWriter.write(project.play().replay(), Path.of(game));

        String out = run("save-test", game, "--round", "37", "--dragon", "4", "--bot", bot + ":food=3", "--avoid", "n")
                .out();
        Path fixture = project.folder().resolve("src/test/resources/turns/Round37Dragon4Test.turn");
        assertTrue(Files.readString(fixture).contains("bot mybot.MyProvider\nweight food 3.0\n"), out);
        List<Path> path = new ArrayList<>(JUNIT);
        path.add(project.folder().resolve("target/classes"));
        project.compile("src/test/java", "target/test-classes", path.toArray(Path[]::new));
        assertTrue(passes(project, "mybot.MyBotTest"));
        assertFalse(passes(project, "turns.Round37Dragon4Test"));

        project.fix();
        assertTrue(passes(project, "turns.Round37Dragon4Test"));
        JsonNode diff = run("diff", game, bot + "@played", bot, "--json").json();
        assertEquals(11, diff.get("differences").size());
        assertEquals(
                "{\"round\":37,\"dragon\":4,\"old\":\"MOVE N\",\"new\":\"MOVE W\",\"oldFailure\":null,\"newFailure\":null,"
                        + "\"sonarDiffers\":false,\"moved\":[{\"action\":\"MOVE N\",\"term\":\"veto\",\"old\":\"none\","
                        + "\"new\":\"kelp or a portal\"}]}",
                diff.at("/differences/6").toString());
        assertEquals(2, run("builds", bot, "--json").json().get("builds").size());
    }

    @Test
    void initReplacesNothing() throws Exception {
        Path pom = Files.writeString(folder.resolve("pom.xml"), "mine");
        assertEquals(
                "error: " + pom + ": it exists already; name a new folder\n",
                run("init", "java", folder.toString()).err());
        assertEquals("mine", Files.readString(pom));
        assertFalse(Files.exists(folder.resolve("src")));
    }

    @Test
    void onlyAPlainNameBecomesCode() {
        for (String name : List.of("A{} class B", "../A", "A\\u0022", "lower", "A\nB")) {
            assertThrows(InputException.class, () -> new Expectation(Action.SUICIDE, true, name), name);
        }
    }

    /** Runs a class's one test, where it sees only JUnit and the project. */
    private static boolean passes(StarterProject project, String name) throws Exception {
        List<URL> urls = new ArrayList<>();
        for (String part :
                List.of("lib/fathom-api.jar", "target/classes", "target/test-classes", "src/test/resources")) {
            urls.add(project.folder().resolve(part).toUri().toURL());
        }
        for (Path jar : JUNIT) {
            urls.add(jar.toUri().toURL());
        }
        ClassLoader before = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader =
                new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            Thread.currentThread().setContextClassLoader(loader);
            Constructor<?> maker = loader.loadClass(name).getDeclaredConstructor();
            Method test = List.of(maker.getDeclaringClass().getDeclaredMethods()).stream()
                    .filter(method -> method.getAnnotations().length > 0)
                    .findFirst()
                    .orElseThrow();
            maker.setAccessible(true);
            test.setAccessible(true);
            test.invoke(maker.newInstance());
            return true;
        } catch (InvocationTargetException e) {
            assertEquals(
                    AssertionFailedError.class.getName(),
                    e.getCause().getClass().getName(),
                    "" + e.getCause());
            return false;
        } finally {
            Thread.currentThread().setContextClassLoader(before);
        }
    }
}
