package fathom.engine.host.process;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How to start a program. No shell ever reads its words. */
public record Command(List<String> words, Path folder, Map<String, String> environment) {
    /** With Fathom's own environment. */
    public Command(List<String> words, Path folder) {
        this(words, folder, System.getenv());
    }

    public Command with(String variable, String value) {
        Map<String, String> more = new HashMap<>(environment);
        more.put(variable, value);
        return new Command(words, folder, more);
    }
}
