package fathom.viewer.cli;

import fathom.engine.api.Observation;
import fathom.engine.host.Answer;
import fathom.engine.host.JavaProgram;
import fathom.engine.host.Pilot;
import fathom.engine.host.Player;
import fathom.engine.host.Players;
import fathom.engine.io.InputException;
import fathom.engine.protocol.BlockReader;
import fathom.engine.protocol.ReplyWriter;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        description = {
            "Play one dragon on stdin and stdout, for the official toolkit.",
            "Put the command in an executable script, and give that to 'unswbc run'."
        },
        footer = "fathom bot builtin:fast")
final class BotCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(arity = "0..1", paramLabel = "BOT", description = "A Java bot. Default: builtin.")
    private String bot = Players.BUILTIN;

    BotCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        if (!(Players.find(bot) instanceof JavaProgram program)) {
            throw new InputException(bot + ": not a Java bot; the toolkit can run it as it is");
        }
        // What the bot prints must not become part of its reply.
        PrintStream stdout = System.out;
        System.setOut(System.err);
        try (Player player = program.openHere()) {
            Pilot pilot = player.newPilot();
            BlockReader blocks = new BlockReader(System.in);
            for (Observation view = next(blocks); view != null; view = next(blocks)) {
                Answer answer = pilot.ask(view);
                answer.problems().forEach(problem -> terminal.warn(bot + " " + problem));
                new String(answer.stderr(), StandardCharsets.UTF_8)
                        .lines()
                        .forEach(line -> terminal.note(line.strip()));
                terminal.bytes(ReplyWriter.write(answer.reply()));
                terminal.flush();
            }
        } finally {
            System.setOut(stdout);
        }
        return Main.OK;
    }

    private static @Nullable Observation next(BlockReader blocks) throws IOException {
        try {
            return blocks.next();
        } catch (InputException e) {
            throw e.in("standard input");
        }
    }
}
