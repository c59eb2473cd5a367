package fathom.viewer.cli;

import fathom.engine.lab.Console;
import fathom.viewer.analysis.SafeText;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** A command's standard output and error, in UTF-8. Whatever is printed as a line has its control codes escaped. */
public final class Terminal implements Console {
    /** Standard output could not be written, which ends the command. */
    static final class OutputFailure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        OutputFailure(IOException cause) {
            super(cause.getMessage(), cause);
        }

        /** As under {@code | head}, which is no fault. */
        boolean isClosedPipe() {
            return String.valueOf(getMessage()).contains("pipe");
        }
    }

    private final OutputStream out;
    private final PrintStream err;

    public Terminal(OutputStream out, OutputStream err) {
        this.out = new BufferedOutputStream(out, 1 << 16);
        this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
    }

    /** Prints a line of the result. It is buffered until {@link #flush}, a note or the end of the command. */
    @Override
    public void line(String text) {
        bytes((SafeText.escape(text) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** Prints a result that must not be altered. */
    public void bytes(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw new OutputFailure(e);
        }
    }

    @Override
    public void json(Object value) {
        try {
            Json.write(value, out);
            out.write('\n');
        } catch (IOException e) {
            throw new OutputFailure(e);
        }
    }

    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new OutputFailure(e);
        }
    }

    @Override
    public void note(String text) {
        flush();
        complain(text);
    }

    @Override
    public void warn(String text) {
        note("warning: " + text);
    }

    /** For a command that carries on after a failure. Any other throws an {@code InputException}. */
    public void error(String text) {
        note("error: " + text);
    }

    /** Works even when standard output does not. */
    void complain(String text) {
        err.println(SafeText.escape(text));
    }
}
