package fathom.engine.host.process;

import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/** Makes the host's helper threads, none of which may keep the JVM alive. */
public final class Threads {
    private Threads() {}

    /** Not yet started. */
    public static Thread daemon(String name, Runnable job) {
        Thread thread = new Thread(job, name);
        thread.setDaemon(true);
        return thread;
    }

    public static <T> FutureTask<T> start(String name, Callable<T> job) {
        FutureTask<T> task = new FutureTask<>(job);
        daemon(name, task).start();
        return task;
    }

    /** Throws what the job threw. An interrupt ends the wait, and leaves the job running. */
    public static <T> T await(Future<T> job) {
        try {
            return job.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }
}
