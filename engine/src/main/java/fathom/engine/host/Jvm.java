package fathom.engine.host;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.engine.host.process.Child;
import fathom.engine.host.process.Command;
import fathom.engine.host.process.Watchdog;
import fathom.engine.io.Cancel;
import fathom.engine.io.InputException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The child JVM of a user's Java bot, which takes one request at a time. Any thread may close it. */
final class Jvm implements AutoCloseable {
    private static final List<String> JVM_OPTIONS = List.of(
            "-Xmx1g",
            "-XX:+UseSerialGC",
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:-UsePerfData");

    /** A request that was not carried out. */
    static final class Failure extends Exception {
        private static final long serialVersionUID = 1L;
        final transient Answer answer;

        Failure(Answer answer) {
            super(answer.problems().get(0).toString(), null, false, false);
            this.answer = answer;
        }
    }

    private static final AtomicLong BOTS = new AtomicLong();

    private final long bot = BOTS.incrementAndGet();
    private final JavaBuild build;
    private final Command command;
    private final @Nullable Jdwp shared;
    private final Watchdog watchdog;
    // Starting a JVM is no part of a turn, however short the limit on one.
    private final Watchdog startWatchdog;
    private volatile @Nullable Child jvm;
    private volatile boolean closed;
    private Map<String, Double> weights;

    /**
     * Starts the JVM at once, so that a bot that cannot be loaded is an {@link InputException}.
     *
     * @param shared the debugger's JVM, to be used in place of one of its own
     */
    Jvm(JavaBuild build, Duration turnLimit, boolean traces, @Nullable Jdwp shared) {
        this.build = build;
        this.shared = shared;
        weights = build.options().weights();
        watchdog = new Watchdog(shared == null ? turnLimit : Jdwp.NO_LIMIT, Child.TICK_MILLIS);
        startWatchdog = new Watchdog(shared == null ? Duration.ofSeconds(30) : Jdwp.NO_LIMIT, Child.TICK_MILLIS);
        command = command(List.of(), turnLimit, traces, build.folder());
        try {
            running();
        } catch (Failure e) {
            close();
            throw new InputException(build.name() + ": " + e.getMessage(), e);
        }
    }

    static Command command(List<String> options, Duration turnLimit, boolean traces, Path folder) {
        List<String> words = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        words.addAll(JVM_OPTIONS);
        words.addAll(options);
        words.addAll(List.of("-cp", classPath(), JvmHost.class.getName(), "" + turnLimit.toMillis(), "" + traces));
        return new Command(words, folder);
    }

    /** The debugger's JVM is left running, unless a request of this bot's is stuck in it. */
    @Override
    public void close() {
        closed = true;
        watchdog.close();
        startWatchdog.close();
        Child last = jvm;
        if (shared != null) {
            shared.leavers.add(bot);
        } else if (last != null) {
            last.stop();
            last.awaitExit();
        }
    }

    /** The JVM, which is a new one if the last has gone. */
    Child running() throws Failure {
        Child child = jvm;
        if (child != null && child.isAlive()) {
            return child;
        }
        try {
            child = shared == null ? new Child(command) : shared.running(false);
        } catch (IOException e) {
            throw new Failure(Answer.notStarted(e));
        }
        jvm = child;
        try {
            exchange(child, startWatchdog, loading(Frames.LOAD));
            return child;
        } catch (Failure e) {
            release(child);
            throw e;
        } finally {
            if (closed) {
                release(child);
            }
        }
    }

    /** For dragons yet to be born, here and in any JVM that takes this one's place. */
    void setWeights(Map<String, Double> values) {
        weights = values;
        try {
            request(running(), loading(Frames.WEIGH));
        } catch (Failure e) {
            throw new InputException(build.name() + ": " + e.getMessage(), e);
        }
    }

    private Object[] loading(String verb) {
        List<Object> parts = new ArrayList<>(List.of(
                verb, build.classes(), build.options().level(), build.options().file()));
        weights.forEach((name, value) -> parts.addAll(List.of(name, value)));
        return parts.toArray();
    }

    boolean isRunning(Child child) {
        return child == jvm && !closed;
    }

    boolean isClosed() {
        return closed;
    }

    byte[] request(Child child, Object... parts) throws Failure {
        return exchange(child, watchdog, parts);
    }

    private byte[] exchange(Child child, Watchdog limit, Object... parts) throws Failure {
        if (shared == null) {
            return send(child, limit, bot, parts);
        }
        Cancel.lock(shared.lock);
        try {
            for (Long leaver = shared.leavers.poll(); leaver != null; leaver = shared.leavers.poll()) {
                send(child, limit, leaver, Frames.LEAVE);
            }
            return send(child, limit, bot, parts);
        } finally {
            shared.lock.unlock();
        }
    }

    private byte[] send(Child child, Watchdog limit, long to, Object... parts) throws Failure {
        byte[] request =
                Frames.encode(Stream.concat(Stream.of(to), Stream.of(parts)).toArray());
        Frames frames = new Frames();
        Child.End end = child.exchange(request, frames::feed, limit, false);
        if (end != Child.End.ANSWERED) {
            Answer failure = Answer.lost(child, end);
            abandon(child);
            throw new Failure(failure);
        }
        List<byte[]> answer = frames.parts();
        if (answer.size() == 2 && Frames.text(answer.get(0)).equals(Frames.DONE)) {
            return answer.get(1);
        }
        byte[] prints = child.takeErrors();
        if (answer.size() != 4) {
            abandon(child);
            throw new Failure(Answer.failed("garbled its answer by writing to FileDescriptor.out", "", prints));
        }
        byte[] stderr = Child.lastErrors(prints, answer.get(3));
        throw new Failure(Answer.failed(Frames.text(answer.get(1)), Frames.text(answer.get(2)), stderr));
    }

    private void release(Child child) {
        if (shared == null) {
            child.stop();
        }
        jvm = null;
    }

    private void abandon(Child child) {
        child.stop();
        if (shared != null) {
            // Its port must be free for the next.
            child.awaitExit();
        }
        jvm = null;
    }

    // Jackson writes traces. A bot's own class loader sees none of it.
    private static String classPath() {
        return Stream.of(JvmHost.class, ObjectMapper.class, JsonFactory.class, JsonValue.class)
                .map(type -> FileTree.home(type).toString())
                .collect(Collectors.joining(File.pathSeparator));
    }
}
