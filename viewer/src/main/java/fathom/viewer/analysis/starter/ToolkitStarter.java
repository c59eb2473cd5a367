package fathom.viewer.analysis.starter;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A {@code bot.toml} project with a traced bot, which the official toolkit can also play and submit. */
public final class ToolkitStarter implements Starter {
    private final String language;
    private final String main;
    private final String helper;
    private final String include;

    private ToolkitStarter(String language, String main, String helper, String include) {
        this.language = language;
        this.main = main;
        this.helper = helper;
        this.include = include;
    }

    public static Starter cpp() {
        return new ToolkitStarter("cpp", "main.cpp", "fathom_trace.hpp", "\"*.cpp\", \"*.hpp\", \"*.h\"");
    }

    public static Starter python() {
        return new ToolkitStarter("python", "main.py", "fathom_trace.py", "\"*.py\"");
    }

    @Override
    public Map<String, byte[]> files() {
        String manifest = "[project]\nlanguage = \"" + language + "\"\ninclude = [" + include + "]\n";
        Map<String, byte[]> files = new LinkedHashMap<>();
        files.put("bot.toml", manifest.getBytes(StandardCharsets.UTF_8));
        files.put(".gitignore", ".unswbc-build/\nreplays/\n".getBytes(StandardCharsets.UTF_8));
        files.put(main, Starter.template(language + "/" + main));
        files.put(helper, Starter.template(helper));
        return files;
    }

    @Override
    public List<String> nextSteps() {
        return List.of("fathom debug lagoon . builtin:fast", "fathom run lagoon . builtin:fast --sandbox");
    }
}
