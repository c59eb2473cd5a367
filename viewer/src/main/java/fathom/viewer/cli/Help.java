package fathom.viewer.cli;

import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Model.UsageMessageSpec;

/** What the command line says about itself. */
final class Help {
    private static final int WIDTH = 100;
    private static final String INDENT = " ".repeat(16);

    private Help() {}

    static String version() {
        return "fathom " + Objects.requireNonNullElse(Help.class.getPackage().getImplementationVersion(), "unpackaged");
    }

    /** Lists the commands that start with a prefix, each with an example. */
    static void overview(String prefix, Terminal terminal) {
        terminal.line("Fathom is a replay viewer and debugger for UNSW Battlecode 2026 \"Abyss\".");
        terminal.line("");
        terminal.line("Usage: fathom              watch a live game");
        terminal.line("       fathom FILE         open a replay");
        terminal.line("       fathom COMMAND ...");
        terminal.line("");
        terminal.line("Commands:");
        for (String name : Commands.startingWith(prefix)) {
            UsageMessageSpec usage =
                    Commands.parser(name, terminal).getCommandSpec().usageMessage();
            terminal.line(("  " + name + INDENT).substring(0, INDENT.length()) + usage.description()[0]);
            terminal.line(INDENT + "  " + usage.footer()[0].strip());
        }
        terminal.line("");
        terminal.line("'fathom COMMAND --help' lists a command's options, and 'fathom --version' gives the version.");
    }

    static void usage(CommandLine parser, Terminal terminal) {
        UsageMessageSpec usage = parser.getCommandSpec().usageMessage();
        String[] examples = usage.footer();
        usage.width(WIDTH).sortOptions(false).sortSynopsis(false).footer("");
        parser.getUsageMessage(CommandLine.Help.Ansi.OFF).lines().forEach(terminal::line);
        terminal.line("Examples:");
        for (String example : examples) {
            terminal.line("  " + example.strip());
        }
    }

    static String explain(CommandLine.ParameterException fault) {
        List<String> meant =
                fault instanceof CommandLine.UnmatchedArgumentException unmatched && unmatched.isUnknownOption()
                        ? unmatched.getSuggestions()
                        : List.of();
        return fault.getMessage() + (meant.isEmpty() ? "" : "; did you mean " + String.join(" or ", meant) + "?");
    }
}
