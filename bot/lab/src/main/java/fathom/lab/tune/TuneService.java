package fathom.lab.tune;

import fathom.engine.lab.Console;
import fathom.engine.lab.LabCommand;
import java.util.concurrent.Callable;

/** Offers {@code fathom tune} to the command line. */
public final class TuneService implements LabCommand {
    @Override
    public String name() {
        return "tune";
    }

    @Override
    public Callable<Integer> create(Console console) {
        return new TuneCommand(console);
    }
}
