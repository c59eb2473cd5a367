package fathom.engine.host.process;

/** Makes the host's helper threads, none of which may keep the JVM alive. */
public final class Threads {
    private Threads() {}

    /** Not yet started. */
    public static Thread daemon(String name, Runnable job) {
        Thread thread = new Thread(job, name);
        thread.setDaemon(true);
        return thread;
    }
}
