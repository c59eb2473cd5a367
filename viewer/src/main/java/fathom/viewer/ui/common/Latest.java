package fathom.viewer.ui.common;

import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one job at a time behind the window. A new job interrupts the last, whose answer is then never delivered. */
public final class Latest {
    private final Workers workers;
    private @Nullable FutureTask<?> running;

    public Latest(Workers workers) {
        this.workers = workers;
    }

    /** For a job that is not expected to fail. */
    public <T> void run(Callable<T> job, Consumer<T> onResult) {
        run(job, onResult, failure -> {
            throw new IllegalStateException(failure);
        });
    }

    public <T> void run(Callable<T> job, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        run(job, onResult, onFailure, dropped -> {});
    }

    /** @param onDropped is given a result that comes too late, on any thread, so that it can be closed */
    public <T> void run(Callable<T> job, Consumer<T> onResult, Consumer<Throwable> onFailure, Consumer<T> onDropped) {
        cancel();
        FutureTask<T> task = new FutureTask<>(job) {
            @Override
            protected void set(T result) {
                super.set(result);
                if (isCancelled()) {
                    onDropped.accept(result);
                }
            }

            @Override
            protected void done() {
                workers.window().execute(() -> {
                    if (equals(running)) {
                        running = null;
                        deliver(this, onResult, onFailure);
                    } else if (!isCancelled()) {
                        deliver(this, onDropped, failure -> {});
                    }
                });
            }
        };
        running = task;
        workers.background().execute(task);
    }

    public boolean isRunning() {
        return running != null;
    }

    public void cancel() {
        Future<?> stale = running;
        running = null;
        if (stale != null) {
            stale.cancel(true);
        }
    }

    private static <T> void deliver(FutureTask<T> task, Consumer<T> onResult, Consumer<Throwable> onFailure) {
        try {
            onResult.accept(task.get());
        } catch (ExecutionException e) {
            onFailure.accept(e.getCause() == null ? e : e.getCause());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
