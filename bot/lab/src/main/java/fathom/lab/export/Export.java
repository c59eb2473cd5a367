package fathom.lab.export;

import fathom.engine.host.JavaProgram;
import fathom.engine.host.Players;
import fathom.engine.host.Tuning;
import fathom.engine.io.InputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A Java bot that has been written out as a C project.
 *
 * @param bot the name of the bot in a JVM that decides alike
 * @param warnings how it may differ from the Java that was written
 */
public record Export(String bot, String folder, int zipBytes, List<String> warnings) {
    static final String JUDGE = Players.BUILTIN + ":judge";

    /** Whatever stands in the way is an {@link InputException}, and leaves the folder as it was. */
    public static Export of(String typed, Path folder, Consumer<String> progress) {
        JavaProgram bot = find(typed);
        ProjectFolder project = new ProjectFolder(folder);
        Tuning tuning = bot.tuning();
        progress.accept("translating " + bot.name() + " to C");
        Translator.Result result;
        try {
            result = Translator.translate(bot.classes(), tuning);
        } catch (InputException e) {
            throw e.in(bot.name());
        }
        List<String> warnings = new ArrayList<>(result.warnings());
        Sources.editedSince(bot.classes())
                .ifPresent(file -> warnings.add(file + ": changed since the classes were compiled, so the export lacks"
                        + " that change; run 'mvn compile' and export again"));
        return new Export(bot.name(), folder.toString(), project.write(result.source()), warnings);
    }

    /** The built-in bot is at the judge's level unless another is named. */
    static JavaProgram find(String name) {
        if (!(Players.find(name) instanceof JavaProgram bot)) {
            throw new InputException(name + ": not a Java bot; the contest takes C, C++ and Python as they are");
        }
        boolean plain =
                bot.options().level().isEmpty() && bot.options().strip(name).equals(Players.BUILTIN);
        return plain ? find(JUDGE + name.substring(Players.BUILTIN.length()).replaceFirst("^::", ":")) : bot;
    }
}
