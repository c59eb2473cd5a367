package fathom.engine.host.sandbox;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ToolkitTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "#!%s/env/python\nimport sys",
                "#!%s/env/python -E\nimport sys",
                "#!/bin/sh\n'''exec' '%s/my env/python' \"$0\" \"$@\"\n' '''",
                "#!/bin/sh\n'''exec' \"%s/my env/python\" \"$0\" \"$@\"\n' '''"
            })
    void aLauncherNamesItsInterpreter(String launcher, @TempDir Path folder) throws IOException {
        Path python = folder.resolve(launcher.contains("my env") ? "my env/python" : "env/python");
        Files.createDirectories(python.getParent());
        Files.createSymbolicLink(python, Path.of("/bin/sh"));

        Path file = Files.writeString(folder.resolve("unswbc"), launcher.formatted(folder));

        assertEquals(Optional.of(python), Toolkit.namedIn(file));
    }
}
