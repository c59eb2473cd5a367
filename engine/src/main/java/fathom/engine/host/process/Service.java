package fathom.engine.host.process;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.FutureTask;

/** A child process that is no bot, such as a compiler. Like a bot, it never outlives Fathom. */
public final class Service implements AutoCloseable {
    /** @param output the start of its stdout, then the start of its stderr */
    public record Result(boolean succeeded, String output) {}

    private static final int KEPT_BYTES = 32 << 10;

    private final Process process;
    private final FutureTask<String> errors;

    public Service(Command command) throws IOException {
        process = Keeper.start(command);
        Keeper.release(process);
        errors = drain(process.getErrorStream());
    }

    /** Runs a tool to its end. An interrupt kills it. */
    public static Result run(Command command) throws IOException {
        try (Service tool = new Service(command)) {
            tool.input().close();
            FutureTask<String> output = drain(tool.output());
            String text = Threads.await(output) + tool.errors();
            return new Result(Threads.await(tool.process.onExit()).exitValue() == 0, text);
        }
    }

    public OutputStream input() {
        return process.getOutputStream();
    }

    public InputStream output() {
        return process.getInputStream();
    }

    /** Waits for it to end, and gives the start of its stderr. */
    public String errors() {
        return Threads.await(errors);
    }

    @Override
    public void close() {
        Keeper.end(process);
    }

    private static FutureTask<String> drain(InputStream stream) {
        return Threads.start("tool output", () -> {
            ByteArrayOutputStream kept = new ByteArrayOutputStream();
            try {
                kept.write(stream.readNBytes(KEPT_BYTES));
                stream.transferTo(OutputStream.nullOutputStream());
            } catch (IOException e) {
                // The stream closes with the process, and then has nothing more to say.
            }
            return kept.toString(StandardCharsets.UTF_8);
        });
    }
}
