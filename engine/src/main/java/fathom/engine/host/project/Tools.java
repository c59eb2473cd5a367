package fathom.engine.host.project;

import fathom.engine.host.process.Command;
import fathom.engine.host.process.Scripts;
import fathom.engine.host.process.Service;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Finds and runs the user's compilers and interpreter. */
public final class Tools {
    private Tools() {}

    /** The program that a variable names, or else the first of the usual ones on the {@code PATH}. */
    static Path find(String what, String variable, List<String> usual) {
        String chosen = System.getenv().getOrDefault(variable, "");
        List<String> candidates = chosen.isEmpty() ? usual : List.of(chosen);
        return candidates.stream()
                .flatMap(candidate -> Scripts.which(candidate).stream())
                // What Windows keeps there is an advertisement for its store.
                .filter(found -> !chosen.isEmpty() || !found.toString().contains("WindowsApps"))
                .findFirst()
                .orElseThrow(() -> new InputException("cannot find " + what + " (tried " + String.join(", ", candidates)
                        + "); install it, or set " + variable + " to its path"));
    }

    static void compile(List<String> words, Path folder) throws IOException {
        Service.Result result = Service.run(new Command(words, folder));
        if (!result.succeeded()) {
            throw failure(result.output());
        }
    }

    /** The first error in the message, and all that the compiler said beside it. */
    public static InputException failure(String output) {
        String first = output.lines()
                .filter(line -> line.matches("(?!\\*\\*\\* Error compiling).*([eE]rror\\b|undefined ).*"))
                .findFirst()
                .orElse(output.strip().lines().findFirst().orElse("the compiler failed, and said nothing"));
        return new InputException("it does not compile: " + first.strip()).withOutput(output.strip());
    }
}
