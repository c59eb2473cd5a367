package fathom.engine.host.process;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Finds the programs and scripts that hosting a bot needs. */
public final class Scripts {
    static final boolean WINDOWS = File.separatorChar == '\\';

    private Scripts() {}

    /** The text of a resource beside a class. */
    public static String text(Class<?> beside, String name) {
        try (InputStream in = beside.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A program by its path, or by its name on the {@code PATH}. */
    public static Optional<Path> which(String program) {
        if (new File(program).getParent() != null) {
            return Optional.of(Path.of(program).toAbsolutePath()).filter(Scripts::isExecutable);
        }
        for (String folder : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator)) {
            Path candidate = Path.of(folder, WINDOWS ? program + ".exe" : program);
            if (!folder.isEmpty() && isExecutable(candidate)) {
                return Optional.of(candidate.toAbsolutePath());
            }
        }
        return Optional.empty();
    }

    public static boolean isExecutable(Path file) {
        return Files.isRegularFile(file) && Files.isExecutable(file);
    }
}
