package fathom.engine.host.process;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Sees that no process outlives Fathom. A JVM can do nothing after {@code kill -9}, so the killing is left to one small
 * shell script, which notices its input close. Windows has no such shell, and gets only a shutdown hook.
 */
final class Keeper {
    // The program starts only when a line arrives, which is after the script has been told of it.
    private static final List<String> GATE = List.of("/bin/sh", "-c", "read -r _ && exec \"$@\"", "fathom");
    private static final Optional<Path> SETSID = Scripts.which("setsid");
    private static final Set<Process> KEPT = ConcurrentHashMap.newKeySet();

    private static @Nullable Process script;
    private static boolean closing;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(Keeper::endAll, "bot keeper"));
    }

    private Keeper() {}

    /** Creates a process, which does nothing until it is {@link #release released}. */
    @SuppressWarnings("FutureReturnValueIgnored")
    static Process start(Command command) throws IOException {
        List<String> words = new ArrayList<>(Scripts.WINDOWS ? List.of() : inOwnSession(GATE));
        words.addAll(command.words());
        ProcessBuilder builder =
                new ProcessBuilder(words).directory(command.folder().toFile());
        builder.environment().keySet().retainAll(command.environment().keySet());
        command.environment().forEach((name, value) -> {
            // Putting back an inherited value would re-encode its bytes.
            if (!value.equals(System.getenv(name))) {
                builder.environment().put(name, value);
            }
        });
        Process process = builder.start();
        KEPT.add(process);
        try {
            tell("keep", process);
        } catch (IOException e) {
            end(process);
            stayIfClosing();
            throw e;
        }
        // At once, for its children may live on, and because its number can be given to another process later.
        process.onExit().thenAccept(Keeper::end);
        return process;
    }

    static void release(Process process) throws IOException {
        if (!Scripts.WINDOWS) {
            process.getOutputStream().write('\n');
            process.getOutputStream().flush();
        }
    }

    /** Kills a process and all that it started, without waiting. */
    static void end(Process process) {
        if (!KEPT.remove(process)) {
            return;
        }
        try {
            if (!tell("end", process)) {
                endFromHere(process);
            }
        } catch (IOException e) {
            endFromHere(process);
        }
    }

    /** Holds a thread for good once the JVM is closing, so that bots ended by Ctrl-C are not reported as crashes. */
    static synchronized void stayIfClosing() {
        try {
            while (closing) {
                Keeper.class.wait();
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    private static synchronized boolean tell(String verb, Process process) throws IOException {
        if (closing) {
            throw new IOException("Fathom is closing");
        }
        if (Scripts.WINDOWS) {
            return false;
        }
        if (script == null || !script.isAlive()) {
            script = new ProcessBuilder(inOwnSession(List.of("/bin/sh", "-c", Scripts.text(Keeper.class, "keeper.sh"))))
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        }
        OutputStream orders = script.getOutputStream();
        orders.write((verb + " " + process.pid() + "\n").getBytes(StandardCharsets.US_ASCII));
        orders.flush();
        return true;
    }

    private static void endFromHere(Process process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    private static synchronized void endAll() {
        closing = true;
        try {
            if (script != null) {
                script.getOutputStream().close();
                script.waitFor(2, TimeUnit.SECONDS);
            }
        } catch (IOException | InterruptedException e) {
            // Whatever the script has left is ended below.
        }
        KEPT.stream().filter(Process::isAlive).forEach(Keeper::endFromHere);
    }

    private static List<String> inOwnSession(List<String> words) {
        List<String> all = new ArrayList<>(words);
        SETSID.ifPresent(setsid -> all.add(0, setsid.toString()));
        return all;
    }
}
