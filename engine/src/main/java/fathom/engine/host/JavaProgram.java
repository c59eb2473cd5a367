package fathom.engine.host;

import fathom.engine.api.Bot;
import java.util.function.Supplier;

/** A bot written against {@code fathom.engine.api}. */
public interface JavaProgram extends Program {
    String KIND = "java";

    /** Loads it into this JVM, for a command that does nothing but run it. Each call of the result is one dragon. */
    Supplier<Bot> load();

    @Override
    default String kind() {
        return KIND;
    }
}
