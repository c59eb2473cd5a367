package fathom.viewer.analysis.starter;

import fathom.engine.api.Bot;
import fathom.engine.host.FileTree;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;

/** A Maven project with a traced bot, a test, and its own copy of the API. */
public final class JavaStarter implements Starter {
    @Override
    public Map<String, byte[]> files() {
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put("pom.xml", Starter.template("java/pom.xml"));
        files.put(".gitignore", Starter.template("java/gitignore"));
        for (String name : List.of("MyBot.java", "MyProvider.java", "Window.java")) {
            files.put("src/main/java/mybot/" + name, Starter.template("java/" + name));
        }
        files.put("src/test/java/mybot/MyBotTest.java", Starter.template("java/MyBotTest.java"));
        files.put("lib/fathom-api.jar", apiJar());
        return files;
    }

    @Override
    public List<String> nextSteps() {
        return List.of("mvn -q test", "fathom debug lagoon . builtin:fast");
    }

    private static byte[] apiJar() {
        String api = Bot.class.getPackageName().replace('.', '/') + "/";
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes)) {
            FileTree.visit(FileTree.home(Bot.class), (name, file) -> {
                if (name.startsWith(api)) {
                    jar.putNextEntry(new JarEntry(name));
                    Files.copy(file, jar);
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
