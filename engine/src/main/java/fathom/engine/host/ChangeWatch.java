package fathom.engine.host;

import fathom.engine.host.process.Threads;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;

/**
 * Tells when a program's files have changed and then stood still. It polls, because a build deletes the very folders
 * that a watch service would be registered on.
 */
public final class ChangeWatch implements AutoCloseable {
    private static final long GAP_MILLIS = 100;
    // Looking at a large folder takes at most this share of one core.
    private static final int REST_FACTOR = 20;

    private final Thread thread;
    private volatile List<Path> roots;

    /** @param onChange called on the watch's own thread, which waits for it */
    public ChangeWatch(Program program, Runnable onChange) {
        roots = program.files();
        List<Object> first = state();
        thread = Threads.daemon("bot watch", () -> watch(first, onChange));
        thread.start();
    }

    /** Takes up the files of a newer build, which may have more of them. */
    public void follow(Program program) {
        roots = program.files();
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void watch(List<Object> first, Runnable onChange) {
        List<Object> told = first;
        List<Object> last = first;
        try {
            for (long gap = GAP_MILLIS; ; ) {
                Thread.sleep(gap);
                long start = System.nanoTime();
                List<Object> now = state();
                boolean quiet = now.equals(last);
                gap = Math.max(GAP_MILLIS, quiet ? REST_FACTOR * (System.nanoTime() - start) / 1_000_000 : 0);
                if (quiet && !now.equals(told)) {
                    told = now;
                    onChange.run();
                }
                last = now;
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private List<Object> state() {
        List<Object> state = new ArrayList<>();
        for (Path root : roots) {
            try {
                for (Path file : BuildFiles.under(List.of(root))) {
                    BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
                    state.addAll(List.of(file, about.size(), about.lastModifiedTime()));
                }
            } catch (IOException e) {
                state.add(root);
            }
        }
        return state;
    }
}
