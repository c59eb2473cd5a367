package fathom.viewer.cli;

import fathom.viewer.analysis.starter.JavaStarter;
import fathom.viewer.analysis.starter.Starter;
import fathom.viewer.analysis.starter.ToolkitStarter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = {"Make a project with an example bot that traces its decisions.", "No file is ever replaced."},
        footer = {"fathom init java mybot", "fathom init python mybot"})
final class InitCommand implements Callable<Integer> {
    private enum Kind {
        JAVA(JavaStarter::new),
        CPP(ToolkitStarter::cpp),
        PYTHON(ToolkitStarter::python);

        @SuppressWarnings("ImmutableEnumChecker")
        private final Supplier<Starter> starter;

        Kind(Supplier<Starter> starter) {
            this.starter = starter;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "KIND", description = "One of: ${COMPLETION-CANDIDATES}.")
    private Kind kind;

    @Parameters(index = "1", paramLabel = "DIR", description = "The project's folder, which is made if need be.")
    private Path folder;

    InitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Starter starter = kind.starter.get();
        starter.writeTo(folder);
        terminal.line("made " + folder + "; in that folder, try:");
        starter.nextSteps().forEach(step -> terminal.line("  " + step));
        return Main.OK;
    }
}
