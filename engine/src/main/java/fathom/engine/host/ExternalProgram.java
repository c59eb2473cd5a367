package fathom.engine.host;

import fathom.engine.api.Team;
import fathom.engine.host.project.BotSource;
import fathom.engine.host.sandbox.Sandbox;
import fathom.engine.io.InputException;
import fathom.engine.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A bot that speaks the text protocol, with one process for each dragon: on this machine, or in the judge's sandbox. */
public record ExternalProgram(String name, Path path, BotSource source, Place place) implements Program {
    /** Where it runs. A bot's name can end with {@code :sandbox} or {@code :native}. */
    public enum Place {
        /** It plays on this machine, and is re-run wherever the game was played. */
        USUAL(""),
        SANDBOX(":sandbox"),
        NATIVE(":native");

        private final String suffix;

        Place(String suffix) {
            this.suffix = suffix;
        }

        public String suffix() {
            return suffix;
        }

        /** The name of an external bot, changed to run here. */
        public String name(String bot) {
            return bot.replaceFirst(":(sandbox|native)$", "") + suffix;
        }
    }

    /** Empty if there is nothing of the kind at this path, by the sandbox's rules or else by the usual ones. */
    static Optional<Program> at(String name, Path path, boolean sandbox) throws IOException {
        return BotSource.at(path, sandbox).map(source -> new ExternalProgram(name, path, source, Place.USUAL));
    }

    /** Its name without the place. */
    public String plainName() {
        return name.substring(0, name.length() - place.suffix.length());
    }

    /** The same bot, to be run elsewhere. */
    public ExternalProgram in(Place other) {
        try {
            BotSource found = BotSource.at(path, other == Place.SANDBOX).orElse(source);
            return new ExternalProgram(plainName() + other.suffix, path, found, other);
        } catch (IOException e) {
            throw InputException.of(path, e);
        }
    }

    @Override
    public String kind() {
        return source.kind();
    }

    @Override
    public List<Path> files() {
        return source.files();
    }

    @Override
    public boolean isSandboxed() {
        return place == Place.SANDBOX;
    }

    @Override
    public Player open(Duration turnLimit) {
        return open(turnLimit, false, true);
    }

    /** A player whose answers carry the bot's traces. */
    public Player openTracing() {
        return open(TURN_LIMIT, true, true);
    }

    /** A player for single dragons, whose build does not count as having played a game. */
    public Player openForChecks() {
        return open(TURN_LIMIT, false, false);
    }

    @Override
    public ExternalRerunner rerunner(Timeline game, Team team) {
        long seed = game.header().seed().orElse(0);
        if (place != Place.USUAL || !wasMetered(game, team)) {
            return rerunner(seed, null);
        }
        try {
            return in(Place.SANDBOX).rerunner(seed, null);
        } catch (InputException noSandbox) {
            if (kind().equals("wasm")) {
                throw noSandbox;
            }
            return rerunner(seed, noSandbox.getMessage());
        }
    }

    private ExternalRerunner rerunner(long seed, @Nullable String whyNotSandboxed) {
        return new ExternalRerunner(
                open(TURN_LIMIT, true, false),
                seed,
                isSandboxed() ? ExternalRerunner.Way.SANDBOX : ExternalRerunner.Way.NATIVE,
                whyNotSandboxed);
    }

    private Player open(Duration turnLimit, boolean tracing, boolean plays) {
        try {
            Player player = isSandboxed()
                    ? new SandboxPlayer(name, new Sandbox(source, tracing))
                    : new ProcessPlayer(name, source.command(), turnLimit, tracing);
            Builds.ofUser().keep(this, plays);
            return player;
        } catch (InputException e) {
            throw e.in(plainName());
        }
    }

    /** The contest server blanks at least one bot's name, and keeps only its owner's points. */
    private static boolean wasMetered(Timeline game, Team team) {
        if (game.header().botA().isEmpty() || game.header().botB().isEmpty()) {
            return true;
        }
        for (int turn = 0; turn < game.turns(); turn++) {
            int action = game.actionEvent(turn);
            if (action != Timeline.NONE
                    && game.life(game.turnDragon(turn)).team() == team
                    && game.events().metering(action).metered()) {
                return true;
            }
        }
        return false;
    }
}
