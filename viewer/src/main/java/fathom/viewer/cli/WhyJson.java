package fathom.viewer.cli;

import fathom.engine.api.Torus;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Item;
import fathom.engine.api.trace.Stage;
import fathom.engine.protocol.ReplyWriter;
import fathom.engine.protocol.TraceWriter;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Ping;
import fathom.viewer.analysis.mind.Comparison;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Grading;
import fathom.viewer.analysis.mind.Hosting;
import fathom.viewer.analysis.mind.Judged;
import fathom.viewer.analysis.mind.Mailbox;
import fathom.viewer.analysis.mind.Mismatch;
import fathom.viewer.analysis.mind.WhyNot;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The JSON of {@code fathom why}. */
final class WhyJson {
    private WhyJson() {}

    static Map<String, @Nullable Object> of(WhyCommand.Why why) {
        Explanation explanation = why.explanation();
        Mismatch mismatch = explanation.firstMismatch();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("round", explanation.round());
        fields.put("dragon", explanation.dragon());
        fields.put("bot", explanation.bot());
        fields.put("status", explanation.label().word());
        fields.put("action", explanation.chosen().action().toString());
        fields.put("played", explanation.played().action().toString());
        fields.put("agreement", explanation.agreement().words());
        fields.put("firstMismatch", mismatch == null ? null : mismatch(mismatch));
        fields.put("decidedBy", explanation.decidingStage().map(Stage::name).orElse(null));
        fields.put("failure", explanation.failure());
        fields.put("stack", explanation.stack());
        fields.put("indicator", explanation.indicator());
        fields.put("log", explanation.log());
        fields.put(
                "drawings",
                explanation.drawings().stream().map(ReplyWriter::text).toList());
        Hosting hosting = explanation.hosting();
        if (hosting != null) {
            fields.put("ranIn", hosting.way().name().toLowerCase(Locale.ROOT));
            fields.put("stderr", hosting.stderr());
            fields.put("points", hosting.points() < 0 ? null : hosting.points());
            fields.put("memory", hosting.memory());
            fields.put("warnings", hosting.warnings());
        }
        Grading grading = why.grading();
        if (grading != null) {
            fields.put("tier", orNull(grading.pickTier()));
            fields.put("playedTier", orNull(grading.playedTier()));
            fields.put("notGraded", grading.notGraded());
            fields.put("tierBot", grading.bot());
            fields.put("tierStatus", grading.label().word());
        }
        WhyNot instead = why.instead();
        if (instead != null) {
            fields.put("instead", instead(instead, why.timeline().map().torus()));
        }
        fields.put("inbox", why.mail().inbox().stream().map(WhyJson::received).toList());
        fields.put("outbox", why.mail().outbox().stream().map(WhyJson::sent).toList());
        fields.put("stages", stages(why));
        return fields;
    }

    private static Map<String, Object> mismatch(Mismatch mismatch) {
        return new TreeMap<>(Map.of("round", mismatch.round(), "what", mismatch.what()));
    }

    private static Map<String, @Nullable Object> instead(WhyNot answer, Torus torus) {
        Candidate candidate = answer.candidate();
        Comparison comparison = answer.comparison();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("action", answer.action().toString());
        fields.put("reason", answer.reason().words());
        fields.put("why", answer.words());
        fields.put("fatal", answer.landing() == null ? null : answer.isFatal());
        fields.put("truth", answer.truth());
        fields.put("stage", answer.stage());
        fields.put("candidate", candidate == null ? null : TraceWriter.fields(candidate, torus));
        List<Comparison.Term> terms = comparison == null ? List.of() : comparison.terms();
        fields.put(
                "termsAgainstPick",
                terms.stream()
                        .map(term -> List.<Object>of(term.name(), term.first(), term.second()))
                        .toList());
        return fields;
    }

    private static Map<String, Object> received(Mailbox.Received mail) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("value", Long.toUnsignedString(mail.ping().value()));
        fields.put("sender", mail.ping().sender());
        fields.put("fromEnemy", mail.fromEnemy());
        fields.put("fate", mail.fate().words());
        fields.put("words", mail.words());
        return fields;
    }

    private static Map<String, @Nullable Object> sent(Mailbox.Sent mail) {
        Ping ping = mail.ping();
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("value", Long.toUnsignedString(mail.value()));
        fields.put("slot", mail.slot().name());
        fields.put("cast", ping != null);
        fields.put("receiver", ping == null || ping.hit() == Board.NOBODY ? null : ping.hit());
        fields.put("intercepted", mail.intercepted());
        fields.put("meaning", mail.meaning());
        return fields;
    }

    private static List<Object> stages(WhyCommand.Why why) {
        Iterator<Judged> judged = why.world().beliefs().iterator();
        List<Object> stages = new ArrayList<>();
        for (Stage stage : why.explanation().stages()) {
            List<Object> items = new ArrayList<>();
            for (Item item : stage.items()) {
                Map<String, Object> fields =
                        TraceWriter.fields(item, why.timeline().map().torus());
                if (item instanceof Belief) {
                    fields.put("verdict", judged.next().verdict().word());
                }
                items.add(fields);
            }
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            fields.put("name", stage.name());
            fields.put("action", stage.action() == null ? null : stage.action().toString());
            fields.put("items", items);
            stages.add(fields);
        }
        return stages;
    }

    private static @Nullable Integer orNull(OptionalInt number) {
        return number.isPresent() ? number.getAsInt() : null;
    }
}
