package fathom.engine.host.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import fathom.engine.api.Observation;
import fathom.engine.host.process.Threads;
import fathom.engine.host.project.BotSource;
import fathom.engine.host.project.Tools;
import fathom.engine.io.InputException;
import fathom.engine.protocol.Blocks;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/** One bot, built and loaded in the judge's sandbox. Its dragons may belong to any number of games. */
public final class Sandbox implements AutoCloseable {
    /**
     * One turn as the sandbox reports it.
     *
     * @param stdout the reply, ready for the engine
     * @param failure why there is no reply, in the toolkit's words, or empty
     * @param retried why the first process was replaced, or empty
     * @param untraced why there is no trace although the bot writes them, or empty
     */
    public record Turn(
            byte[] stdout,
            boolean cut,
            byte[] stderr,
            long points,
            String failure,
            String retried,
            byte[] trace,
            String untraced) {}

    private final Bridge bridge;
    private final int bot;
    private final Map<Integer, CompletableFuture<JsonNode>> underWay = new ConcurrentHashMap<>();
    private final AtomicBoolean closed = new AtomicBoolean();

    /** Compiling can take a minute, and an interrupt stops the wait. */
    public Sandbox(BotSource source, boolean tracing) {
        Path path = source.forSandbox();
        bridge = Bridge.acquire();
        bot = bridge.newNumber();
        try {
            JsonNode loaded = Threads.await(bridge.send(
                    "load", Map.of("bot", bot, "path", path.toString(), "kind", source.kind(), "tracing", tracing)));
            if (loaded.has("output")) {
                throw Tools.failure(loaded.get("output").asText());
            }
            if (loaded.has("error")) {
                throw new InputException(
                        "the sandbox cannot load it: " + loaded.get("error").asText());
            }
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    public int newDragon() {
        return bridge.newNumber();
    }

    /** Waits through an interrupt, since a turn that was sent has been played. */
    public Turn ask(int dragon, long seed, Observation view) {
        String key = HexFormat.of().toHexDigits(seed) + "-" + view.team().name().toLowerCase(Locale.ROOT);
        CompletableFuture<JsonNode> answer = bridge.send(
                "ask",
                Map.of(
                        "bot",
                        bot,
                        "dragon",
                        dragon,
                        "key",
                        key,
                        "name",
                        Integer.toString(view.id()),
                        "init",
                        Blocks.init(view),
                        "block",
                        Blocks.officialInput(view, false)));
        underWay.put(dragon, answer);
        if (closed.get()) {
            answer.complete(Bridge.ENDED);
        }
        JsonNode turn = answer.join();
        underWay.remove(dragon);
        return new Turn(
                bytes(turn, "stdout"),
                turn.path("cut").asBoolean(),
                bytes(turn, "stderr"),
                turn.path("points").asLong(),
                turn.has("error")
                        ? "sandbox error: " + turn.get("error").asText()
                        : turn.path("failure").asText(),
                turn.path("retried").asText(),
                bytes(turn, "trace"),
                turn.path("untraced").asText());
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    public void stop(int dragon) {
        bridge.send("stop", Map.of("bot", bot, "dragon", dragon));
    }

    /** Any thread may call this, and a turn under way then fails at once. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void close() {
        if (!closed.getAndSet(true)) {
            underWay.values().forEach(answer -> answer.complete(Bridge.ENDED));
            bridge.send("unload", Map.of("bot", bot));
            bridge.release();
        }
    }

    private static byte[] bytes(JsonNode turn, String name) {
        return Base64.getDecoder().decode(turn.path(name).asText());
    }
}
