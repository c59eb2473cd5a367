package fathom.engine.host;

import fathom.engine.api.Reply;
import fathom.engine.api.trace.Stage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of going over one turn.
 *
 * @param reply empty, and so a suicide, if the bot gave none
 * @param stages all that it traced, up to the failure if there was one
 * @param lost whether the failure took the mind with it, as a hang or an exit does
 */
public record Thought(
        Reply reply, List<Stage> stages, @Nullable Problem failure, boolean lost) {
    static final Thought ABSORBED = new Thought(new Reply(), List.of(), null, false);

    static Thought lost(Answer answer) {
        return new Thought(new Reply(), List.of(), answer.problems().get(0), true);
    }
}
