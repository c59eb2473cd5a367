package fathom.engine.host;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Observation;
import fathom.engine.host.project.BotSource;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Game;
import fathom.engine.rules.Timetable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectTest {
    private static final String C_BOT = """
            #include <stdio.h>
            #include "parts/step.txt"
            int main(void) {
                for (char line[99]; fgets(line, sizeof line, stdin);) {
                    if (line[0] == '\\n') {
                        puts("MOVE " STEP "\\nENDTURN");
                        fflush(stdout);
                    }
                }
            }""";

    private Path project;

    @BeforeEach
    void makeFolder(@TempDir Path folder) throws IOException {
        project = Files.createDirectory(folder.resolve("my bot")).toRealPath();
    }

    @Test
    void anEditToAnIncludedFileRebuildsAndLeavesAnOpenPlayerAlone() throws IOException {
        manifest("c", "\"*.c\"");
        write("main.c", C_BOT);
        write("parts/step.txt", "#include \"../../shared.h\"");
        write("../shared.h", "#define STEP \"N\"");
        try (Player before = Players.open(project.toString())) {
            write("../shared.h", "#define STEP \"S\"");

            assertEquals("MOVE S", firstAnswer().reply().action().toString());
            for (int dragon = 0; dragon < 12; dragon++) {
                assertEquals(
                        "MOVE N",
                        before.newPilot().ask(firstView()).reply().action().toString());
            }
        }
        assertEquals(List.of("bot.toml", "../shared.h", "main.c", "parts/step.txt"), files());
        assertEquals(
                Set.of(".unswbc-build", "bot.toml", "main.c", "parts"),
                Set.of(project.toFile().list()));
    }

    @Test
    void aCompilersFirstErrorIsTheMessageAndAllItSaidIsKept() throws IOException {
        manifest("c", "\"*.c\"");
        write("main.c", "int main(void) { return nothing; }\nint twice(void) { return neither; }");

        InputException failure = refusal();

        assertTrue(
                failure.getMessage().matches(".*my bot: it does not compile: main.c:1:.*nothing.*"),
                failure.getMessage());
        assertTrue(failure.output().contains("neither"), failure.output());
    }

    @Test
    void pythonRunsInItsBuildFolderWithOnlyWhatIsIncluded() throws IOException {
        write("bot.toml", "\uFEFFproject = { language = 'PY', include = ['*.py', 'step.txt'], output = 'out' }\r\n");
        write("main.py", """
                import os
                input()
                print("MOVE", open("step.txt").read())
                print("LOG", os.path.basename(os.getcwd()), os.path.exists("notes.md"), "\\nENDTURN", flush=True)
                """);
        write("step.txt", "W");
        write("notes.md", "");
        write("out/.built-from", "the toolkit's last build");

        assertEquals("MOVE W\nLOG out False \n", new String(firstAnswer().stdout(), StandardCharsets.UTF_8));
        assertFalse(Files.exists(project.resolve("out/.built-from")));
        assertEquals(List.of("bot.toml", "main.py", "step.txt"), files());

        write("main.py", "def (");
        assertTrue(refusal().getMessage().contains("SyntaxError"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "*.py"             | a.py b1.py sub/c.py
            "sub*"             | sub/c.py
            "c.py", "[a]*"     | a.py sub/c.py
            "?[0-9].py"        | b1.py
            "[!a-b].py"        | sub/c.py
            "**/*.py"          | sub/c.py
            "[", "A.PY", "a.p" |
            """)
    void patternsMatchAsPythonsDo(String patterns, String expected) throws IOException {
        manifest("python", patterns);
        for (String name : List.of("a.py", "b1.py", "sub/c.py", ".unswbc-build/a.py")) {
            write(name, "");
        }
        assertEquals(expected == null ? "bot.toml" : "bot.toml " + expected, String.join(" ", files()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [project]; language = c                              | bot.toml: line 2 is not valid TOML
            [project]; language = "go"; include = []             | must be "python", "c++" or "c", not "go"
            [project]; language = “c”                            | look for a curly quote
            [project]; include = []                              | project.language must be
            [project]; language = "c"; include = "*.c"           | project.include must be a list
            [project]; language = "c"; include = []; output = 3  | project.output must be
            [project]; language = "c"; include = ["*.c"]         | matches no .c
            [project]; language = "py"; include = ["*.py"]       | matches no main.py
            language = "c"                                       | not a runnable bot
            """)
    void aFaultyManifestGetsOneLine(String lines, String message) throws IOException {
        write("bot.toml", lines.replace("; ", "\n"));
        String said = refusal().getMessage();
        assertTrue(said.contains(message) && said.startsWith(project.toString()) && !said.contains("\n"), said);
    }

    @Test
    void theSandboxTakesEverySourceAndAnEditedHeaderMakesANewBuild() throws IOException {
        manifest("c", "\"main.c\"");
        write("main.c", "");
        write("more/extra.cpp", "");
        write(".old/main.c", "");
        write("tuning.h", "1");
        BotSource source = ((ExternalProgram) Players.find(project + ":sandbox")).source();
        Path first = source.forSandbox();

        assertEquals(Set.of("main.c", "more", "tuning.h"), Set.of(first.toFile().list()));
        assertEquals(first, source.forSandbox());
        write("tuning.h", "2");
        assertNotEquals(first.getFileName(), source.forSandbox().getFileName());
    }

    private void manifest(String language, String patterns) throws IOException {
        write("bot.toml", "[project]\nlanguage = \"" + language + "\"\ninclude = [" + patterns + "]\n");
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(project.resolve(name).getParent());
        Files.writeString(project.resolve(name), text);
    }

    private List<String> files() {
        return Players.find(project.toString()).files().stream()
                .map(file -> project.relativize(file).toString())
                .toList();
    }

    private InputException refusal() {
        return assertThrows(InputException.class, () -> Players.open(project.toString()));
    }

    private Answer firstAnswer() {
        try (Player player = Players.open(project.toString())) {
            return player.newPilot().ask(firstView());
        }
    }

    private static Observation firstView() {
        GameMap map = Maps.load("tidepool", warning -> {});
        Game game = Game.start(map, Timetable.seeded(map, 1), DebugSwitches.NONE, EventSink.NONE);
        game.nextTurn();
        return game.observe();
    }
}
