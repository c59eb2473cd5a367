package fathom.engine.host.sandbox;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import fathom.engine.host.process.Command;
import fathom.engine.host.process.Scratch;
import fathom.engine.host.process.Scripts;
import fathom.engine.host.process.Service;
import fathom.engine.host.process.Threads;
import fathom.engine.io.InputException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one Python process that hosts every sandboxed dragon, for as long as anything uses it. Requests and answers are
 * lines of JSON, matched by number, so any number of threads may ask at once.
 */
final class Bridge {
    private static final ObjectMapper JSON = new ObjectMapper();

    static final JsonNode ENDED = JSON.createObjectNode().put("error", "the toolkit's process has ended");

    private static @Nullable Bridge shared;

    private final Service service;
    private final BufferedReader answers;
    private final Path scratch;
    private final Map<Integer, CompletableFuture<JsonNode>> waiting = new ConcurrentHashMap<>();
    private final AtomicInteger numbers = new AtomicInteger();
    private volatile boolean ended;
    // Guarded by the class.
    private int users;

    private Bridge(Path python) throws IOException {
        scratch = Scratch.newFolder();
        Path script = Files.writeString(scratch.resolve("bridge.py"), Scripts.text(Bridge.class, "bridge.py"));
        // The bridge is killed rather than asked to stop, so its temporary folders go where we can remove them.
        Command command = new Command(List.of(python.toString(), "-I", script.toString()), scratch)
                .with("TMPDIR", scratch.toString());
        service = new Service(command);
        answers = new BufferedReader(new InputStreamReader(service.output(), StandardCharsets.UTF_8));
    }

    /** Each call needs a {@link #release}. With no toolkit to run on, it is an {@link InputException}. */
    static synchronized Bridge acquire() {
        if (shared == null || shared.ended) {
            shared = start();
        }
        shared.users++;
        return shared;
    }

    void release() {
        synchronized (Bridge.class) {
            if (--users == 0) {
                end();
            }
        }
    }

    /** A number that no other team or dragon of this bridge has. */
    int newNumber() {
        return numbers.incrementAndGet();
    }

    /** The answer has an {@code error} if the request failed, or if the bridge has ended. */
    CompletableFuture<JsonNode> send(String verb, Map<String, Object> fields) {
        int number = newNumber();
        CompletableFuture<JsonNode> answer = new CompletableFuture<>();
        waiting.put(number, answer);
        try {
            byte[] line = JSON.writeValueAsBytes(List.of(number, verb, fields));
            synchronized (this) {
                service.input().write(line);
                service.input().write('\n');
                service.input().flush();
            }
        } catch (IOException e) {
            ended = true;
        }
        if (ended) {
            failAll();
        }
        return answer;
    }

    private static Bridge start() {
        String found = "";
        for (Supplier<Optional<Path>> candidate : Toolkit.candidates(System.getenv())) {
            Path python = candidate.get().orElse(null);
            if (python == null) {
                continue;
            }
            try {
                Bridge bridge = new Bridge(python);
                String version = Objects.requireNonNullElse(bridge.answers.readLine(), "");
                if (version.equals(Toolkit.VERSION)) {
                    Threads.daemon("sandbox bridge", bridge::listen).start();
                    return bridge;
                }
                bridge.end();
                found = found.isEmpty() ? version : found;
            } catch (IOException e) {
                throw InputException.of(python, e);
            }
        }
        throw Toolkit.missing(found);
    }

    private void listen() {
        try {
            for (String line = answers.readLine(); line != null; line = answers.readLine()) {
                JsonNode answer = JSON.readTree(line);
                CompletableFuture<JsonNode> asker =
                        waiting.remove(answer.path(0).asInt());
                if (asker != null) {
                    asker.complete(answer.path(1));
                }
            }
        } catch (IOException e) {
            // A broken stream means what its end does.
        }
        end();
    }

    private void end() {
        ended = true;
        service.close();
        failAll();
        Scratch.remove(scratch);
    }

    private void failAll() {
        waiting.values().forEach(answer -> answer.complete(ENDED));
    }
}
