package fathom.engine.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** Builds Java bots from source, as a user would. */
public final class JavaBots {
    private JavaBots() {}

    /** Compiles a public class into a folder. The API is imported for it. */
    public static Path compile(Path folder, String className, String source) throws IOException {
        int dot = className.lastIndexOf('.');
        String heading = (dot < 0 ? "" : "package " + className.substring(0, dot) + ";")
                + "import fathom.engine.api.*; import java.util.*;";
        Path file = Files.createDirectories(folder).resolve(className.substring(dot + 1) + ".java");
        Files.writeString(file, heading + source);
        tool(
                "javac",
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                folder.toString(),
                file.toString());
        return folder;
    }

    public static Path jar(Path folder, Path jar) {
        tool("jar", "cf", jar.toString(), "-C", folder.toString(), ".");
        return jar;
    }

    private static void tool(String name, String... args) {
        assertEquals(0, ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, args));
    }
}
