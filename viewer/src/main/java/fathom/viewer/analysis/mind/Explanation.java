package fathom.viewer.analysis.mind;

import fathom.engine.api.Action;
import fathom.engine.api.Output;
import fathom.engine.api.trace.Item;
import fathom.engine.api.trace.Stage;
import fathom.engine.api.trace.Value;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One turn, as a bot decides it again.
 *
 * @param bot its name, as the user gave it
 * @param firstMismatch the earliest turn of this dragon, up to this one, that is known to differ from the record
 * @param agreement of this turn alone
 * @param chosen a suicide if the bot failed
 * @param failure how the bot threw, hung or exited
 * @param stack the lines of a Java bot's stack trace, if it threw
 * @param protocol the level at which the bot was told this turn
 * @param caveats what keeps the bot's input from being exact, a sentence each
 * @param hosting null for a Java bot
 */
public record Explanation(
        int turn,
        int round,
        int dragon,
        String bot,
        Label label,
        @Nullable Mismatch firstMismatch,
        Agreement agreement,
        Play chosen,
        Play played,
        List<Stage> stages,
        @Nullable String failure,
        List<String> stack,
        @Nullable String indicator,
        List<String> log,
        List<Output.Drawing> drawings,
        int protocol,
        List<String> caveats,
        @Nullable Hosting hosting) {

    /** As if the decision had stopped after these stages, and that action had been played. */
    public Explanation cutTo(List<Stage> known, Action soFar) {
        Play play = new Play(soFar, Map.of());
        return new Explanation(
                turn,
                round,
                dragon,
                bot,
                label,
                firstMismatch,
                agreement,
                play,
                play,
                known,
                failure,
                stack,
                indicator,
                log,
                drawings,
                protocol,
                caveats,
                hosting);
    }

    /** The last stage that set the action. */
    public Optional<Stage> decidingStage() {
        return stages.stream().filter(stage -> stage.action() != null).reduce((earlier, later) -> later);
    }

    /** The items of one type from every stage, in order. */
    public <T extends Item> List<T> all(Class<T> type) {
        return Items.all(stages, type);
    }

    /** The last value of each name, in the order in which the names first appear. */
    public Map<String, Value> values() {
        return Items.values(stages);
    }

    /** The label and the reason for it, in a line. */
    public String status() {
        return label.word() + ": "
                + (firstMismatch == null
                        ? label.meaning()
                        : "the re-run first differs in round " + firstMismatch.round() + ", where "
                                + firstMismatch.what());
    }
}
