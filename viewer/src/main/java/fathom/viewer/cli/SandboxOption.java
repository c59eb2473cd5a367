package fathom.viewer.cli;

import fathom.engine.host.ExternalProgram;
import fathom.engine.host.Players;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command runs its C, C++ and Python bots. */
final class SandboxOption {
    @Option(
            names = "--sandbox",
            negatable = true,
            description = "Run C, C++ and Python bots in the judge's sandbox, which needs the official toolkit. By"
                    + " default, only re-runs of ladder downloads and of games with CPU points do.")
    private @Nullable Boolean sandbox;

    boolean isAsked() {
        return Boolean.TRUE.equals(sandbox);
    }

    /** The bot's name, made to say where it runs. */
    String place(String bot) {
        return sandbox == null
                ? bot
                : Players.in(sandbox ? ExternalProgram.Place.SANDBOX : ExternalProgram.Place.NATIVE, bot);
    }
}
