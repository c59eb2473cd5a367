package fathom.viewer.analysis.repro;

import fathom.engine.host.ExternalProgram;
import fathom.engine.host.Players;
import fathom.engine.host.process.Scripts;
import fathom.engine.host.project.BotSource;
import fathom.engine.host.project.Python;
import fathom.engine.io.AtomicFiles;
import fathom.engine.io.InputException;
import fathom.engine.io.Shell;
import fathom.engine.timeline.Timeline;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Exports one dragon's input up to a turn, for gdb or pdb to replay without Fathom. */
public final class Repro {
    /** @param command for a POSIX shell */
    public record Exported(Path input, String command) {}

    private static final String DRIVER = "fathom_pdb.py";

    private Repro() {}

    /** Writes the input into a folder, and for a Python bot, the script that feeds it to pdb. */
    public static Exported export(Timeline timeline, int turn, String bot, Path folder) {
        if (!(Players.find(bot) instanceof ExternalProgram external)) {
            throw new InputException(bot + ": gdb and pdb are for C, C++ and Python bots");
        }
        BotSource source = external.in(ExternalProgram.Place.NATIVE).source();
        Path program;
        Path workingFolder;
        try {
            workingFolder = source.command().folder();
            program = source.forDebugger();
        } catch (InputException e) {
            throw e.in(bot);
        }
        Transcript transcript = Transcript.of(timeline, turn, bot);
        Path input = folder.resolve("round-" + transcript.round() + "-dragon-" + transcript.dragon() + ".txt");
        write(input, transcript.input());
        Stream<Object> words;
        if (source.kind().equals("python")) {
            write(folder.resolve(DRIVER), Scripts.text(Repro.class, DRIVER));
            words = Stream.of("PYTHONHASHSEED=0", Python.interpreter(), folder.resolve(DRIVER), input, program);
        } else {
            String redirect = "set args < " + Shell.word(input.toAbsolutePath().toString());
            words = Stream.of("gdb", "-q", "--cd", workingFolder, "-ex", redirect, program);
        }
        return new Exported(
                input, words.map(word -> Shell.word(word.toString())).collect(Collectors.joining(" ")));
    }

    private static void write(Path file, String text) {
        AtomicFiles.write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }
}
