package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.viewer.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Fathom or the toolkit as a process of its own, at work in a folder. */
record Launch(Process process, Path outFile, Path errFile) {
    /** The words that start Fathom from the classes under test. */
    static List<String> fathomCommand() {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return List.of(
                java, "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), Main.class.getName());
    }

    static Launch fathom(Path folder, String... args) throws IOException {
        return fathom(folder, Map.of(), args);
    }

    static Launch fathom(Path folder, Map<String, String> environment, String... args) throws IOException {
        return start(folder, fathomCommand(), environment, args);
    }

    static Launch toolkit(Path folder, String... args) throws IOException {
        return start(
                folder,
                List.of(Toolkit.python().resolveSibling("unswbc").toString()),
                Map.of("UNSWBC_NO_WARM", "1"),
                args);
    }

    /** Waits for the end, and gives the exit code. */
    int code() throws InterruptedException {
        boolean ended = process.waitFor(5, TimeUnit.MINUTES);
        process.destroyForcibly();
        assertTrue(ended, "it did not end");
        return process.exitValue();
    }

    String out() throws IOException {
        return Files.readString(outFile);
    }

    String err() throws IOException {
        return Files.readString(errFile);
    }

    private static Launch start(Path folder, List<String> command, Map<String, String> environment, String... args)
            throws IOException {
        List<String> words = new ArrayList<>(command);
        words.addAll(List.of(args));
        Path out = Files.createTempFile(folder, "out", ".txt");
        Path err = Files.createTempFile(folder, "err", ".txt");
        ProcessBuilder builder = new ProcessBuilder(words)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().putAll(Map.of("UNSWBC_NO_VSCODE", "1", "UNSWBC_NO_UPDATE", "1"));
        builder.environment().putAll(environment);
        return new Launch(builder.start(), out, err);
    }
}
