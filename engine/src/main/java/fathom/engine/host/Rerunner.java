package fathom.engine.host;

import java.util.concurrent.CancellationException;

/** A bot that is opened to go over turns already played. Any number of threads may use it at once. */
public interface Rerunner extends AutoCloseable {
    /** A fresh mind, to be given one dragon's turns from its birth. */
    Rerun newRerun();

    /** Ends everything that it started. A call under way then throws a {@link CancellationException}. */
    @Override
    void close();
}
