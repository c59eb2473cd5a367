package fathom.engine.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A fault in what the user gave us. Its message is one line, shown as it is and with no stack trace. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String output;

    public InputException(String message) {
        this(message, null, "");
    }

    public InputException(String message, Throwable cause) {
        this(message, cause, "");
    }

    private InputException(String message, @Nullable Throwable cause, String output) {
        super(message, cause);
        this.output = output;
    }

    public static InputException of(Path file, IOException cause) {
        return new InputException(file + ": " + reason(cause), cause);
    }

    /** The same fault, saying which file it is in. */
    public InputException in(Object file) {
        return new InputException(file + ": " + getMessage(), this, output);
    }

    public InputException withOutput(String lines) {
        return new InputException(String.valueOf(getMessage()), this, lines);
    }

    /** What a tool such as a compiler printed, to be shown beside the message; usually empty. */
    public String output() {
        return output;
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        }
        String reason = cause instanceof FileSystemException named ? named.getReason() : cause.getMessage();
        return reason == null ? cause.getClass().getSimpleName() : reason;
    }
}
