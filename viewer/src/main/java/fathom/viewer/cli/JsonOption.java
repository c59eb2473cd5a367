package fathom.viewer.cli;

import picocli.CommandLine.Option;

final class JsonOption {
    @Option(names = "--json", description = "Print the result as JSON.")
    private boolean on;

    boolean isOn() {
        return on;
    }
}
