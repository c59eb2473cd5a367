package fathom.engine.host;

import fathom.engine.api.Reply;
import fathom.engine.api.Torus;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Stage;
import fathom.engine.io.InputException;
import fathom.engine.protocol.TraceReader;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.Notice;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What came of going over one turn.
 *
 * @param reply empty, and so a suicide, if the bot gave none
 * @param stages all that it traced, up to the failure if there was one
 * @param lost whether the failure took the mind with it, as a hang or an exit does
 * @param aside all else that an external bot gave, or null for a Java bot
 */
public record Thought(
        Reply reply,
        List<Stage> stages,
        @Nullable Problem failure,
        boolean lost,
        @Nullable Aside aside) {
    /** @param warnings what went wrong short of a failure: a retry, a cut reply or an unusable trace */
    public record Aside(String stderr, Metering metering, List<Problem> warnings) {}

    static final Thought ABSORBED = new Thought(new Reply(), List.of(), null, false);

    public Thought(Reply reply, List<Stage> stages, @Nullable Problem failure, boolean lost) {
        this(reply, stages, failure, lost, null);
    }

    /** An external bot's answer. Its trace is read only if some kind of item is wanted. */
    public static Thought of(Answer answer, Torus torus, Set<Kind> kinds) {
        List<Problem> warnings = new ArrayList<>();
        Problem failure = null;
        for (Problem problem : answer.problems()) {
            if (problem.kind() == Notice.Kind.FAILED) {
                failure = problem;
            } else {
                warnings.add(problem);
            }
        }
        List<Stage> stages = List.of();
        try {
            stages = kinds.isEmpty() || answer.trace().length == 0 ? stages : TraceReader.read(answer.trace(), torus);
        } catch (InputException e) {
            warnings.add(Problem.untraced(String.valueOf(e.getMessage())));
        }
        String stderr = new String(answer.stderr(), StandardCharsets.UTF_8);
        Aside aside = new Aside(stderr, answer.metering(), List.copyOf(warnings));
        return new Thought(answer.reply(), stages, failure, failure != null, aside);
    }

    static Thought lost(Answer answer) {
        return new Thought(new Reply(), List.of(), answer.problems().get(0), true);
    }
}
