package fathom.viewer.cli;

import java.util.Map;
import picocli.CommandLine.Option;

final class JsonOption {
    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean on;

    boolean isOn() {
        return on;
    }

    /** Prints a benchmark's figures: as JSON, or a name and a value to a line. */
    void print(Map<String, Object> figures, Terminal terminal) {
        if (on) {
            terminal.json(figures);
        } else {
            figures.forEach((name, value) -> terminal.line(name + " " + value));
        }
    }
}
