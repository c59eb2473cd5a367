package fathom.engine.host;

import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Torus;
import fathom.engine.host.process.Watchdog;
import fathom.engine.io.InputException;
import fathom.engine.protocol.BlockReader;
import fathom.engine.protocol.ReplyCollector;
import fathom.engine.protocol.ReplyParser;
import fathom.engine.protocol.ReplyWriter;
import fathom.engine.protocol.TraceWriter;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** What runs in a {@link Jvm}. One of these holds all a bot's dragons. */
final class JvmHost {
    private static final long TICK_MILLIS = 100;
    // Above the usual limit, since code runs slower under a debugger.
    private static final Duration DEBUGGED_CPU = Duration.ofSeconds(30);

    private final Map<String, JavaMind> minds = new HashMap<>();
    private final Map<String, JavaRerun> reruns = new HashMap<>();
    private final boolean debugged;
    private JavaOptions.@Nullable Applied bots;

    private JvmHost(boolean debugged) {
        this.debugged = debugged;
    }

    /** @param args the limit on a turn, in milliseconds, and whether it will be asked for traces */
    public static void main(String[] args) {
        DataInputStream requests = new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        OutputStream answers = new FileOutputStream(FileDescriptor.out);
        System.setIn(InputStream.nullInputStream());
        System.setOut(System.err);
        if (Boolean.parseBoolean(args[1])) {
            // Starting Jackson must not count against a turn.
            TraceWriter.write(List.of(), new Torus(1, 1));
        }
        Duration limit = Duration.ofMillis(Long.parseLong(args[0]));
        boolean debugged = limit.equals(Jdwp.NO_LIMIT);
        Map<String, JvmHost> hosts = new HashMap<>();
        Thread thread = Thread.currentThread();
        try (Watchdog watchdog = new Watchdog(limit.multipliedBy(3).dividedBy(4), TICK_MILLIS)) {
            while (true) {
                List<byte[]> request = Frames.read(requests);
                String bot = Frames.text(request.remove(0));
                watchdog.begin(debugged ? endIfLooping(thread) : sayWhereItIsStuck(thread));
                byte[] answer = Frames.encode(Frames.DONE, Answer.NOTHING);
                if (Frames.text(request.get(0)).equals(Frames.LEAVE)) {
                    hosts.remove(bot);
                } else {
                    answer = hosts.computeIfAbsent(bot, unused -> new JvmHost(debugged))
                            .answer(request);
                }
                watchdog.end();
                answers.write(answer);
            }
        } catch (IOException e) {
            // Fathom has gone. The bot's own threads and shutdown hooks must not keep this JVM alive.
            Runtime.getRuntime().halt(0);
        }
    }

    private byte[] answer(List<byte[]> request) {
        try {
            return Frames.encode(Frames.DONE, serve(Frames.text(request.get(0)), Frames.text(request.get(1)), request));
        } catch (InputException e) {
            return Frames.encode(Frames.FAILED, String.valueOf(e.getMessage()), "", "");
        } catch (Throwable thrown) {
            Answer failure = JavaMind.failure(thrown);
            Problem problem = failure.problems().get(0);
            return Frames.encode(Frames.FAILED, problem.words(), problem.detail(), failure.stderr());
        }
    }

    private byte[] serve(String verb, String subject, List<byte[]> request) throws IOException {
        if (debugged && bots != null) {
            Thread.currentThread()
                    .setContextClassLoader(BotLoader.type(bots.provider()).getClassLoader());
        }
        switch (verb) {
            case Frames.DESCRIBE -> {
                return Objects.requireNonNull(bots).tuning().encode();
            }
            case Frames.LOAD -> bots = BotLoader.load(Path.of(subject), options(request));
            case Frames.WEIGH ->
                bots = Objects.requireNonNull(bots).with(options(request).weights());
            case Frames.DROP -> {
                minds.remove(subject);
                reruns.remove(subject);
            }
            case Frames.RERUN -> {
                Rerun rerun = reruns.computeIfAbsent(subject, unused -> new JavaRerun(Objects.requireNonNull(bots)));
                return RerunFrames.serve(
                        rerun, view(request.get(2)), ReplyParser.parse(request.get(3)), Frames.text(request.get(4)));
            }
            case Frames.ABSORB -> mind(subject).absorb(view(request.get(2)), ReplyParser.parse(request.get(3)));
            default -> {
                return text(mind(subject).play(view(request.get(2))));
            }
        }
        return Answer.NOTHING;
    }

    static byte[] text(Reply reply) {
        byte[] text = ReplyWriter.write(reply);
        // Twice the cap is enough for the other side to see that it has to cut.
        text = Arrays.copyOf(text, Math.min(text.length, 2 * ReplyCollector.CAP));
        text[text.length - 1] = '\n';
        return text;
    }

    private JavaMind mind(String pilot) {
        return minds.computeIfAbsent(pilot, unused -> new JavaMind(Objects.requireNonNull(bots)));
    }

    private static JavaOptions options(List<byte[]> request) {
        Map<String, Double> weights = new HashMap<>();
        for (int i = 4; i < request.size(); i += 2) {
            weights.put(Frames.text(request.get(i)), Double.valueOf(Frames.text(request.get(i + 1))));
        }
        return new JavaOptions("", Frames.text(request.get(2)), Frames.text(request.get(3)), weights);
    }

    private Observation view(byte[] blocks) throws IOException {
        Observation view = Objects.requireNonNull(new BlockReader(new ByteArrayInputStream(blocks)).next());
        if (debugged) {
            // An IDE shows this above the stack.
            Thread.currentThread().setName("round " + view.round() + ", dragon " + view.id());
        }
        return view;
    }

    /** Standing at a breakpoint costs no CPU time, so that tells it from an endless loop. */
    private static Watchdog.Turn endIfLooping(Thread thread) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long id = thread.getId();
        long start = threads.getThreadCpuTime(id);
        return overdue -> {
            if (threads.getThreadCpuTime(id) - start > DEBUGGED_CPU.toNanos()) {
                System.err.println("stopped after " + DEBUGGED_CPU.toSeconds() + " s of CPU time in one turn, "
                        + JavaMind.place(thread.getStackTrace()));
                Runtime.getRuntime().halt(1);
            }
        };
    }

    // The last line on stderr is shown as the cause, once Fathom has killed this JVM.
    private static Watchdog.Turn sayWhereItIsStuck(Thread thread) {
        AtomicBoolean said = new AtomicBoolean();
        return nearlyOverdue -> {
            if (nearlyOverdue && !said.getAndSet(true)) {
                System.err.println(JavaMind.place(thread.getStackTrace()));
            }
        };
    }
}
