package fathom.engine.lab;

/** Where a command prints: results on standard output, and the rest on standard error. */
public interface Console {
    /** Prints a line of the result. It may be held back until a note or the end of the command. */
    void line(String text);

    /** Prints the result as one line of JSON. */
    void json(Object value);

    /** Prints a line of progress. */
    void note(String text);

    void warn(String text);
}
