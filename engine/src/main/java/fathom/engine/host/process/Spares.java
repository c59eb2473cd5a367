package fathom.engine.host.process;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Starts a program's processes ahead of need, on a thread of its own, and ends them all when closed. */
public final class Spares implements AutoCloseable {
    private static final int WANTED = 8;

    private final Command command;
    private final Deque<Child> ready = new ArrayDeque<>();
    private final List<Child> started = new ArrayList<>();
    private boolean closed;

    /** @param ahead whether to start any ahead of need */
    public Spares(Command command, boolean ahead) {
        this.command = command;
        if (ahead) {
            Threads.daemon("bot spares", this::refill).start();
        }
    }

    /** The oldest spare, or a new process if there is none. */
    public Child take() throws IOException {
        synchronized (this) {
            notifyAll();
            if (!ready.isEmpty()) {
                return ready.remove();
            }
        }
        return start(command);
    }

    @Override
    public void close() {
        List<Child> all;
        synchronized (this) {
            closed = true;
            ready.clear();
            all = List.copyOf(started);
            notifyAll();
        }
        all.forEach(Child::stop);
        all.forEach(Child::awaitExit);
    }

    /** A new process with a command of its own, which ends with the rest. */
    public Child start(Command own) throws IOException {
        Child child = new Child(own);
        synchronized (this) {
            if (closed) {
                child.stop();
                throw new IOException("the player is closed");
            }
            started.removeIf(earlier -> !earlier.isAlive());
            started.add(child);
        }
        return child;
    }

    private void refill() {
        try {
            while (awaitRoom()) {
                Child child = start(command);
                synchronized (this) {
                    ready.add(child);
                }
            }
        } catch (IOException | InterruptedException e) {
            // Without spares, take() starts each process itself and reports why it cannot.
        }
    }

    private synchronized boolean awaitRoom() throws InterruptedException {
        while (ready.size() >= WANTED && !closed) {
            wait();
        }
        return !closed;
    }
}
