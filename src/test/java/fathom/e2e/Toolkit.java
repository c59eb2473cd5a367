package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.nio.file.Path;

/** The official toolkit that {@code ./check} installs. */
final class Toolkit {
    private Toolkit() {}

    static Path python() {
        String python = System.getenv("FATHOM_TOOLKIT_PYTHON");
        assertNotNull(python, "run ./check, or set FATHOM_TOOLKIT_PYTHON to a Python that has unswbc");
        return Path.of(python);
    }
}
