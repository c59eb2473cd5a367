package fathom.viewer.analysis.library;

import fathom.engine.host.process.Threads;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/** Works on a few games at once. */
final class Crowd {
    // Each holds a whole game, so this bounds the heap.
    private static final int THREADS = Math.min(4, Runtime.getRuntime().availableProcessors());
    private static final int AHEAD = 4 * THREADS;

    private Crowd() {}

    /** The results are handed over on this thread. An interrupt cancels the rest. */
    static <T, R> void inOrder(List<T> jobs, Function<T, R> work, Consumer<R> results) {
        ExecutorService pool = Executors.newFixedThreadPool(THREADS, job -> Threads.daemon("library", job));
        try {
            Queue<Future<R>> running = new ArrayDeque<>();
            Iterator<T> left = jobs.iterator();
            // The first result comes sooner for having the machine to itself.
            for (int ahead = 1; left.hasNext() || !running.isEmpty(); ahead = AHEAD) {
                while (left.hasNext() && running.size() < ahead) {
                    T job = left.next();
                    running.add(pool.submit(() -> work.apply(job)));
                }
                results.accept(running.remove().get());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new CompletionException(e.getCause());
        } finally {
            pool.shutdownNow();
        }
    }
}
