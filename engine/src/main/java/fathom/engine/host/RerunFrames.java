package fathom.engine.host;

import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Torus;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Stage;
import fathom.engine.io.InputException;
import fathom.engine.protocol.ReplyParser;
import fathom.engine.protocol.TraceReader;
import fathom.engine.protocol.TraceWriter;
import fathom.engine.timeline.Notice;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Both ends of a re-run's request to a child JVM. The trace travels apart from the reply, whose size is capped. */
final class RerunFrames {
    static final int MOST_TRACE_BYTES = 16 << 20;
    /** In place of the kinds to trace, for a turn that is not to be decided. */
    static final String ABSORB = "-";

    private RerunFrames() {}

    static String kinds(Set<Kind> kinds) {
        return kinds.stream().map(Kind::name).collect(Collectors.joining(" "));
    }

    static byte[] serve(Rerun rerun, Observation view, Reply played, String kinds) {
        Set<Kind> wanted = EnumSet.allOf(Kind.class);
        wanted.removeIf(kind -> !kinds.contains(kind.name()));
        Thought thought = kinds.equals(ABSORB) ? rerun.absorb(view, played) : rerun.decide(view, played, wanted);
        byte[] trace = thought.stages().isEmpty() ? Answer.NOTHING : TraceWriter.write(thought.stages(), view.torus());
        Problem failure = thought.failure();
        if (trace.length > MOST_TRACE_BYTES) {
            trace = Answer.NOTHING;
            failure = failure("traced more than " + (MOST_TRACE_BYTES >> 20) + " MiB in one turn", "");
        }
        return Frames.encode(
                JvmHost.text(thought.reply()),
                trace,
                failure == null ? "" : failure.words(),
                failure == null ? "" : failure.detail(),
                failure == null ? "" : String.join("\n", failure.stack()));
    }

    static Thought read(byte[] answer, Torus torus) {
        List<byte[]> parts = Frames.decode(answer);
        Reply reply = ReplyParser.parse(parts.get(0));
        Problem failure = parts.get(2).length == 0
                ? null
                : new Problem(
                        Notice.Kind.FAILED,
                        Frames.text(parts.get(2)),
                        Frames.text(parts.get(3)),
                        Frames.text(parts.get(4)).lines().toList());
        try {
            List<Stage> stages = parts.get(1).length == 0 ? List.of() : TraceReader.read(parts.get(1), torus);
            return new Thought(reply, stages, failure, false);
        } catch (InputException e) {
            Problem unreadable = failure("gave a trace that cannot be read", String.valueOf(e.getMessage()));
            return new Thought(reply, List.of(), unreadable, false);
        }
    }

    private static Problem failure(String words, String detail) {
        return new Problem(Notice.Kind.FAILED, words, detail);
    }
}
