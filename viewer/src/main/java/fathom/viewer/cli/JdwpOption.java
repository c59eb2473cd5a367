package fathom.viewer.cli;

import fathom.engine.host.Jdwp;
import fathom.engine.host.Players;
import fathom.engine.host.Program;
import fathom.engine.io.InputException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The port on which an IDE can attach to a user's Java bot. Its JVM lasts as long as the command. */
final class JdwpOption {
    @Option(
            names = "--jdwp",
            paramLabel = "PORT",
            converter = Port.class,
            description = "Let an IDE attach to your Java bot on this port of 127.0.0.1. The game waits at its"
                    + " breakpoints, and a command without a window waits for the IDE.")
    private @Nullable Integer port;

    static final class Port implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[1-9]\\d{0,4}") || Integer.parseInt(text) > 0xFFFF) {
                throw new TypeConversionException("a port is a number from 1 to 65535");
            }
            return Integer.valueOf(text);
        }
    }

    /** For a window, in which the IDE can attach at any time, and the bot can be chosen later. */
    void listen(Terminal terminal, @Nullable String... bots) {
        if (port != null) {
            terminal.note("a debugger can attach on "
                    + Jdwp.listen(port, find(bots), null).address());
        }
    }

    /** Returns once an IDE has attached, or at once with null if the option was not given. */
    @Nullable
    Jdwp await(Terminal terminal, @Nullable String... bots) {
        if (port == null) {
            return null;
        }
        List<Program> programs = find(bots);
        if (programs.stream().noneMatch(Jdwp::canDebug)) {
            throw new InputException("--jdwp needs a Java bot's jar, class folder or project to debug");
        }
        String address = Jdwp.address(port);
        return Jdwp.listen(port, programs, () -> terminal.note("waiting for a debugger on " + address));
    }

    private static List<Program> find(@Nullable String[] bots) {
        return Arrays.stream(bots).filter(Objects::nonNull).map(Players::find).toList();
    }
}
