package fathom.engine.host;

import fathom.engine.host.process.Child;
import fathom.engine.host.process.Watchdog;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The one JVM that an IDE can attach to. While it is open, users' Java bots play in it with no clock on a turn, each
 * build in a class loader of its own, so the IDE stays attached from game to game and build to build. Explanations do
 * not run in it, as they would hit breakpoints at every move of the playhead.
 */
public final class Jdwp implements AutoCloseable {
    static final Duration NO_LIMIT = Duration.ofDays(365);

    private static final String LOOPBACK = "127.0.0.1";
    private static final AtomicReference<@Nullable Jdwp> OPEN = new AtomicReference<>();

    /** Held during a request. */
    final ReentrantLock lock = new ReentrantLock(true);
    /** The bots that have been closed, and that the JVM has yet to be told of. */
    final Queue<Long> leavers = new ConcurrentLinkedQueue<>();

    private final int port;
    private final Path folder;
    private @Nullable Child child;

    private Jdwp(int port, Path folder) {
        this.port = port;
        this.folder = folder;
    }

    /**
     * Returns once the JVM is running.
     *
     * @param bots the JVM runs where the first Java bot among them would
     * @param waiting if given, is called when the port is known to be free, and the JVM then waits for a debugger
     */
    public static Jdwp listen(int port, List<Program> bots, @Nullable Runnable waiting) {
        try (ServerSocket probe = new ServerSocket()) {
            probe.bind(new InetSocketAddress(InetAddress.getAllByName(LOOPBACK)[0], port));
        } catch (IOException e) {
            throw new InputException("port " + port + " cannot be used for a debugger: " + e.getMessage(), e);
        }
        Jdwp jdwp = new Jdwp(
                port,
                bots.stream()
                        .filter(Jdwp::canDebug)
                        .map(bot -> ((JavaBuild) bot).folder())
                        .findFirst()
                        .orElse(Path.of("").toAbsolutePath()));
        try (Watchdog watchdog = new Watchdog(NO_LIMIT, Child.TICK_MILLIS)) {
            Child child = jdwp.running(waiting != null);
            if (waiting != null) {
                waiting.run();
            }
            Child.End end = child.exchange(Frames.encode(0, Frames.LEAVE), new Frames()::feed, watchdog, false);
            if (end != Child.End.ANSWERED) {
                throw new IOException(Answer.lost(child, end).problems().get(0).toString());
            }
        } catch (IOException e) {
            jdwp.close();
            throw new InputException("the JVM for a debugger on port " + port + " " + e.getMessage(), e);
        }
        OPEN.set(jdwp);
        return jdwp;
    }

    public static Optional<Jdwp> open() {
        return Optional.ofNullable(OPEN.get());
    }

    /** A shipped bot runs in Fathom's own JVM, and any other kind in none. */
    public static boolean canDebug(Program program) {
        return program instanceof JavaBuild;
    }

    public static String address(int port) {
        return LOOPBACK + ":" + port;
    }

    public String address() {
        return address(port);
    }

    /** Goes over turns where the debugger can stop them. */
    public Rerunner rerunner(Program program) {
        if (program instanceof JavaBuild build) {
            return new JvmRerunner(new Jvm(build.kept(false), NO_LIMIT, true, this));
        }
        throw new InputException(program.name() + ": a debugger can stop only a Java bot's jar or classes");
    }

    @Override
    public synchronized void close() {
        OPEN.compareAndSet(this, null);
        if (child != null) {
            child.stop();
            child.awaitExit();
        }
    }

    /** The JVM, which is a new one on the same port if a bot has ended the last. */
    synchronized Child running(boolean suspended) throws IOException {
        if (child == null || !child.isAlive()) {
            String agent = "-agentlib:jdwp=transport=dt_socket,server=y,quiet=y,suspend=" + (suspended ? "y" : "n")
                    + ",address=" + address();
            child = new Child(Jvm.command(List.of(agent), NO_LIMIT, false, folder));
        }
        return child;
    }
}
