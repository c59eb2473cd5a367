package fathom.engine.host;

import fathom.engine.api.Observation;
import fathom.engine.host.process.Child;
import fathom.engine.host.process.Command;
import fathom.engine.host.process.Watchdog;
import fathom.engine.io.InputException;
import fathom.engine.protocol.Blocks;
import fathom.engine.protocol.ReplyCollector;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A jar or class folder, in one child JVM for all its dragons. When one dragon takes the JVM down, the others are
 * brought up to date in a new one from their own past turns, so only that dragon is lost.
 */
final class JvmPlayer implements Player {
    private static final List<String> JVM_OPTIONS = List.of(
            "-Xmx1g",
            "-XX:+UseSerialGC",
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:-UsePerfData");

    /** A request that was not carried out. */
    private static final class Failure extends Exception {
        private static final long serialVersionUID = 1L;
        private final transient Answer answer;

        Failure(Answer answer) {
            super(answer.problems().get(0).toString(), null, false, false);
            this.answer = answer;
        }
    }

    private record PastTurn(byte[] blocks, byte[] reply) {}

    private final JavaBuild build;
    private final Command command;
    private final Watchdog watchdog;
    // Starting a JVM is no part of a turn, however short the limit on one.
    private final Watchdog startWatchdog = new Watchdog(Duration.ofSeconds(30), Child.TICK_MILLIS);
    private final ReplyCollector collector = new ReplyCollector();
    private volatile @Nullable Child jvm;
    private volatile boolean closed;
    private long pilots;

    /** Starts the JVM at once, so that a bot that cannot be loaded is an {@link InputException}. */
    JvmPlayer(JavaBuild build, Duration turnLimit) {
        this.build = build;
        watchdog = new Watchdog(turnLimit, Child.TICK_MILLIS);
        List<String> words = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        words.addAll(JVM_OPTIONS);
        words.addAll(List.of(
                "-cp", Shipped.home(JvmHost.class).toString(), JvmHost.class.getName(), "" + turnLimit.toMillis()));
        command = new Command(words, build.classes().resolveSibling(""));
        try {
            running();
        } catch (Failure e) {
            close();
            throw new InputException(build.name() + ": " + e.getMessage(), e);
        }
    }

    @Override
    public String name() {
        return build.name();
    }

    @Override
    public Pilot newPilot() {
        return new JvmPilot(pilots++);
    }

    @Override
    public void close() {
        closed = true;
        watchdog.close();
        startWatchdog.close();
        Child last = jvm;
        if (last != null) {
            last.stop();
            last.awaitExit();
        }
    }

    private Child running() throws Failure {
        Child child = jvm;
        if (child != null && child.isAlive()) {
            return child;
        }
        try {
            child = new Child(command);
        } catch (IOException e) {
            throw new Failure(Answer.notStarted(e));
        }
        jvm = child;
        List<Object> load = new ArrayList<>(List.of(
                Frames.LOAD,
                build.classes(),
                build.options().level(),
                build.options().file()));
        build.options().weights().forEach((name, value) -> load.addAll(List.of(name, value)));
        try {
            request(child, startWatchdog, load.toArray());
            return child;
        } catch (Failure e) {
            abandon(child);
            throw e;
        } finally {
            if (closed) {
                abandon(child);
            }
        }
    }

    private byte[] request(Child child, Watchdog limit, Object... parts) throws Failure {
        Frames frames = new Frames();
        Child.End end = child.exchange(Frames.encode(parts), frames::feed, limit, false);
        if (end != Child.End.ANSWERED) {
            Answer failure = Answer.lost(child, end);
            abandon(child);
            throw new Failure(failure);
        }
        List<byte[]> answer = frames.parts();
        if (answer.size() == 2 && Frames.text(answer.get(0)).equals(Frames.DONE)) {
            return answer.get(1);
        }
        byte[] prints = child.takeErrors();
        if (answer.size() != 4) {
            abandon(child);
            throw new Failure(Answer.failed("garbled its answer by writing to FileDescriptor.out", "", prints));
        }
        byte[] stderr = Child.lastErrors(prints, answer.get(3));
        throw new Failure(Answer.failed(Frames.text(answer.get(1)), Frames.text(answer.get(2)), stderr));
    }

    private void abandon(Child child) {
        child.stop();
        jvm = null;
    }

    private final class JvmPilot implements Pilot {
        private final long number;
        private final List<PastTurn> past = new ArrayList<>();
        private @Nullable Child home;

        JvmPilot(long number) {
            this.number = number;
        }

        @Override
        public Answer ask(Observation view) {
            try {
                Child child = running();
                if (child != home) {
                    home = child;
                    for (PastTurn turn : past) {
                        request(child, watchdog, Frames.ABSORB, number, turn.blocks(), turn.reply());
                    }
                    child.takeErrors();
                }
                byte[] blocks = Blocks.input(view, true);
                byte[] text = request(child, watchdog, Frames.PLAY, number, blocks);
                collector.startTurn(0);
                collector.feed(text, text.length);
                Answer answer = Answer.of(collector, child.takeErrors());
                past.add(new PastTurn(blocks, answer.stdout()));
                return answer;
            } catch (Failure e) {
                return e.answer;
            }
        }

        @Override
        public void stop() {
            try {
                if (home != null && home == jvm && !closed) {
                    request(home, watchdog, Frames.DROP, number);
                }
            } catch (Failure e) {
                // The JVM has gone and taken this bot with it, and the next turn starts another.
            }
        }
    }
}
