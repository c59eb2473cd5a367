package fathom.engine.host;

import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.host.process.Child;
import fathom.engine.protocol.Blocks;
import fathom.engine.protocol.ReplyCollector;
import fathom.engine.protocol.ReplyWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A jar or class folder, in one child JVM for all its dragons. When one dragon takes the JVM down, the others are
 * brought up to date in a new one from their own past turns, so only that dragon is lost.
 */
final class JvmPlayer implements TunablePlayer {
    private record PastTurn(byte[] blocks, byte[] reply) {}

    private final String name;
    private final Jvm jvm;
    private final ReplyCollector collector = new ReplyCollector();
    private long pilots;

    JvmPlayer(JavaBuild build, Duration turnLimit) {
        name = build.name();
        jvm = new Jvm(build, turnLimit, false, Jdwp.open().orElse(null));
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Pilot newPilot() {
        return new JvmPilot(pilots++);
    }

    @Override
    public void setWeights(Map<String, Double> weights) {
        jvm.setWeights(weights);
    }

    @Override
    public void close() {
        jvm.close();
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
                Child child = upToDate();
                byte[] blocks = Blocks.input(view, true);
                byte[] text = jvm.request(child, Frames.PLAY, number, blocks);
                collector.startTurn(0);
                collector.feed(text, text.length);
                Answer answer = Answer.of(collector, child.takeErrors());
                past.add(new PastTurn(blocks, answer.stdout()));
                return answer;
            } catch (Jvm.Failure e) {
                return e.answer;
            }
        }

        @Override
        public Optional<Answer> absorb(Observation view, Reply played) {
            try {
                Child child = upToDate();
                PastTurn turn = new PastTurn(Blocks.input(view, true), ReplyWriter.write(played));
                jvm.request(child, Frames.ABSORB, number, turn.blocks(), turn.reply());
                child.takeErrors();
                past.add(turn);
                return Optional.empty();
            } catch (Jvm.Failure e) {
                return Optional.of(e.answer);
            }
        }

        @Override
        public boolean heedsWhatWasPlayed() {
            return true;
        }

        private Child upToDate() throws Jvm.Failure {
            Child child = jvm.running();
            if (child != home) {
                home = child;
                for (PastTurn turn : past) {
                    jvm.request(child, Frames.ABSORB, number, turn.blocks(), turn.reply());
                }
                child.takeErrors();
            }
            return child;
        }

        @Override
        public void stop() {
            try {
                if (home != null && jvm.isRunning(home)) {
                    jvm.request(home, Frames.DROP, number);
                }
            } catch (Jvm.Failure e) {
                // The JVM has gone and taken this bot with it, and the next turn starts another.
            }
        }
    }
}
