package fathom.lab.export;

import fathom.engine.lab.Console;
import fathom.engine.lab.LabCommand;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Turn a Java bot into a C project for the contest.",
            "The folder must be new, empty or an earlier export."
        },
        footer = {"fathom export -o entry", "fathom export mybot.jar:strong:tuned.json -o entry"})
final class ExportCommand implements Callable<Integer> {
    /** Its entry in the lab's services. */
    public static final class Entry implements LabCommand {
        @Override
        public String name() {
            return "export";
        }

        @Override
        public Callable<Integer> create(Console console) {
            return new ExportCommand(console);
        }
    }

    private final Console console;

    @Parameters(
            arity = "0..1",
            paramLabel = "BOT",
            description = "A Java bot, with any level and weights file. Default: " + Export.JUDGE + ".")
    private String bot = Export.JUDGE;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "DIR",
            description = "The project's folder.")
    private Path folder;

    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean json;

    ExportCommand(Console console) {
        this.console = console;
    }

    @Override
    public Integer call() {
        Export export = Export.of(bot, folder, console::note);
        export.warnings().forEach(console::warn);
        if (json) {
            console.json(export);
            return 0;
        }
        console.line("exported " + export.bot() + " to " + folder + " (" + (export.zipBytes() >> 10) + " KiB zipped)");
        console.line("before you submit it, 'fathom bench judge' can measure its turns in the judge's sandbox");
        return 0;
    }
}
