package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs {@code ./fathom} as a new user would: in an unbuilt copy, under a path with spaces, from another folder. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    @TempDir
    static Path folder;

    private static Path checkout;
    private static Ran first;

    private record Ran(int code, String out, String err) {}

    @BeforeAll
    static void copyAndPlay() throws Exception {
        Path root = Path.of(System.getProperty("fathom.root"));
        checkout = folder.resolve("my checkout");
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file :
                    files.map(root::relativize).filter(LauncherTest::isSource).toList()) {
                Files.copy(root.resolve(file), checkout.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
            }
        }
        first = fathom(true, "run", "tidepool", "builtin:fast", "builtin:fast", "--seed", "1", "-o", "a game.replay");
    }

    @Test
    void buildsOnceAndAgainOnlyAfterAnEdit() throws Exception {
        assertEquals(0, first.code(), first.err());
        assertTrue(first.err().contains("Building"));
        Ran info = fathom(true, "info", "a game.replay", "--json");
        assertEquals("", info.err());
        assertTrue(info.out().startsWith("{") && info.out().contains("\"winner\""), info.out());

        Path broken = Files.writeString(checkout.resolve("engine/src/main/java/Broken.java"), "class Broken {");
        Ran rebuilt = fathom(true, "--version");
        Files.delete(broken);
        assertEquals(1, rebuilt.code());
        assertTrue(
                rebuilt.err().contains("Broken.java") && rebuilt.err().endsWith("error: the build failed\n"),
                rebuilt.err());
        // The last good build is still there, and nothing in it has changed.
        Files.setLastModifiedTime(broken.getParent(), Files.getLastModifiedTime(checkout.resolve("pom.xml")));
    }

    @Test
    void opensTheWindowWithoutAWord() throws Exception {
        Ran ran = fathom(true, "a game.replay", "--round", "5", "--dragon", "0", "--screenshot", "window.png");
        assertEquals(new Ran(0, "", ""), ran);
        assertTrue(ImageIO.read(folder.resolve("window.png").toFile()).getWidth() >= 960);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayItNamesRenderWhichWorks() throws Exception {
        Ran window = fathom(false, "a game.replay");
        assertEquals(1, window.code());
        assertTrue(window.err().matches("error: there is no display.*'fathom render'.*\n"), window.err());
        assertEquals(
                new Ran(0, "", ""),
                fathom(
                        false,
                        "render",
                        "a game.replay",
                        "--round",
                        "5",
                        "--overlay",
                        "sonar,indicator",
                        "-o",
                        "b.png"));
        assertTrue(ImageIO.read(folder.resolve("b.png").toFile()).getWidth() > 300);
    }

    @Test
    void aBadFileIsOneLineAndNoWindow() throws Exception {
        Files.writeString(folder.resolve("empty.replay"), "");
        Ran ran = fathom(true, "empty.replay");
        assertEquals(1, ran.code());
        assertTrue(ran.err().matches("error: empty.replay: .*empty.*\n"), ran.err());
        assertFalse(Files.exists(folder.resolve("home/settings.json")));
    }

    private static boolean isSource(Path relative) {
        return !relative.toString().matches("(.*/)?(target|\\.git|\\.tools|replays|\\..*_cache)(/.*)?");
    }

    private static Ran fathom(boolean display, String... args) throws IOException, InterruptedException {
        List<String> command =
                new ArrayList<>(List.of(checkout.resolve("fathom").toString()));
        command.addAll(List.of(args));
        Path out = folder.resolve("out.txt");
        Path err = folder.resolve("err.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("FATHOM_HOME", folder.resolve("home").toString());
        if (!display) {
            builder.environment().remove("DISPLAY");
        }
        int code = builder.start().waitFor();
        return new Ran(code, Files.readString(out), Files.readString(err));
    }
}
