package fathom.viewer.cli;

import fathom.viewer.analysis.Failures;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** The {@code fathom} command: picks a command, runs it, and turns whatever goes wrong into one line and an exit code. */
public final class Main {
    static final int OK = 0;
    static final int FAILED = 1;
    static final int BAD_USAGE = 2;

    private final Terminal terminal;
    private String helpCommand = "fathom";

    private Main(Terminal terminal) {
        this.terminal = terminal;
    }

    public static void main(String[] args) {
        // No option is a date, and looking for those converters would load two more modules at every start.
        System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
        System.exit(run(new Terminal(new FileOutputStream(FileDescriptor.out), System.err), args));
    }

    /** Returns the exit code. */
    public static int run(Terminal terminal, String... args) {
        Main main = new Main(terminal);
        try {
            int code = main.report(List.of(args));
            terminal.flush();
            return code;
        } catch (Terminal.OutputFailure e) {
            if (e.isClosedPipe()) {
                return OK;
            }
            terminal.complain("error: standard output: " + e.getMessage());
            return FAILED;
        }
    }

    private int report(List<String> args) {
        try {
            return dispatch(args);
        } catch (Terminal.OutputFailure e) {
            throw e;
        } catch (CommandLine.ParameterException e) {
            return usageError(Help.explain(e));
        } catch (Exception | LinkageError | VirtualMachineError e) {
            Failures.output(e).forEach(terminal::note);
            terminal.error(Failures.describe(e));
        }
        return FAILED;
    }

    private int dispatch(List<String> args) throws Exception {
        String first = args.isEmpty() ? "" : args.get(0);
        if (first.equals("help") && args.size() > 1) {
            return dispatch(List.of(String.join(" ", args.subList(1, args.size())), "--help"));
        }
        if (List.of("help", "--help", "-h").contains(first)) {
            Help.overview("", terminal);
            return OK;
        }
        for (int words = Math.min(2, args.size()); words > 0; words--) {
            String name = String.join(" ", args.subList(0, words));
            if (Commands.names().contains(name)) {
                return execute(name, args.subList(words, args.size()));
            }
        }
        if (first.equals("--version") || first.equals("-V")) {
            terminal.line(Help.version());
            return OK;
        }
        List<String> family = Commands.startingWith(first + " ");
        if (!family.isEmpty() && (args.contains("--help") || args.contains("-h"))) {
            Help.overview(first + " ", terminal);
            return OK;
        }
        if (!family.isEmpty()) {
            return usageError("choose one of: " + String.join(", ", family));
        }
        String meant = Commands.meantBy(first).orElse(null);
        if (meant != null) {
            return usageError("'" + first + "' is not a command or a file; did you mean '" + meant + "'?");
        }
        return execute(Commands.DEFAULT, args);
    }

    private int execute(String name, List<String> args) throws Exception {
        helpCommand = "fathom " + name;
        CommandLine parser = Commands.parser(name, terminal);
        parser.parseArgs(args.toArray(new String[0]));
        if (parser.isUsageHelpRequested()) {
            Help.usage(parser, terminal);
            return OK;
        }
        if (parser.isVersionHelpRequested()) {
            terminal.line(Help.version());
            return OK;
        }
        return parser.<Callable<Integer>>getCommand().call();
    }

    private int usageError(String message) {
        terminal.error(message + " (see '" + helpCommand + " --help')");
        return BAD_USAGE;
    }
}
