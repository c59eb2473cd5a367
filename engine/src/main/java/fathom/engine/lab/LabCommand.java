package fathom.engine.lab;

import java.util.concurrent.Callable;

/**
 * A command of the bot's lab, which the command line finds with {@link java.util.ServiceLoader} and never imports. Every
 * one is made when any is named, so an implementation should do nothing until {@link #create}.
 */
public interface LabCommand {
    /** The word after {@code fathom}. */
    String name();

    /**
     * Makes the command, which returns its exit code. Its picocli {@code @Command} has a {@code description}, whose first
     * line is the summary, and a {@code footer} of examples.
     */
    Callable<Integer> create(Console console);
}
