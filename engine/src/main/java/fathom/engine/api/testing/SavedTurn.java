package fathom.engine.api.testing;

import fathom.engine.api.Action;
import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Settings;
import fathom.engine.api.Trace;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;

/**
 * One turn of a real game, with all that its dragon was told and played before it, for a test to decide again:
 * {@code SavedTurn.read(getClass(), "Escape.turn").decide()}.
 *
 * @param type the class of the bot's provider, or of the bot itself if it has none
 * @param level empty for the defaults
 * @param turns from the dragon's birth, and ending with the one to decide
 */
public record SavedTurn(String type, String level, Map<String, Double> weights, List<Turn> turns) {
    /** What a dragon was told, and what it then played. */
    public record Turn(Observation view, Reply played) {}

    /** Reads a fixture that lies beside a test, among its resources. */
    public static SavedTurn read(Class<?> test, String name) {
        try (InputStream in = test.getResourceAsStream(name)) {
            if (in == null) {
                throw new IllegalArgumentException(name + ": no such resource beside " + test.getName());
            }
            return parse(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Text that is no fixture is an {@link IllegalArgumentException}. */
    public static SavedTurn parse(String text) {
        return new TurnParser(text).savedTurn();
    }

    public String text() {
        return TurnText.of(this);
    }

    /** What the bot that it was saved with plays now. */
    public Action decide() {
        return decide(newBot(), Trace.OFF).action();
    }

    /** Takes a new bot through the earlier turns, and has it decide the last. */
    public Reply decide(Bot bot, Trace trace) {
        for (Turn turn : turns.subList(0, turns.size() - 1)) {
            bot.observe(turn.view(), Trace.OFF);
            if (bot.keepsStateInDecide()) {
                bot.decide(Trace.OFF);
            }
            bot.commit(turn.played());
        }
        bot.observe(turns.get(turns.size() - 1).view(), trace);
        return bot.decide(trace);
    }

    private Bot newBot() {
        try {
            Class<?> found = Class.forName(type, false, Thread.currentThread().getContextClassLoader());
            if (!BotProvider.class.isAssignableFrom(found)) {
                return found.asSubclass(Bot.class).getConstructor().newInstance();
            }
            BotProvider provider =
                    found.asSubclass(BotProvider.class).getConstructor().newInstance();
            Settings defaults = Settings.of(provider);
            return provider.newBot((level.isEmpty() ? defaults : defaults.atLevel(level)).with(weights));
        } catch (ReflectiveOperationException | ClassCastException e) {
            throw new IllegalStateException(
                    "cannot make the bot " + type + "; if it was renamed, change the fixture's 'bot' line", e);
        }
    }
}
