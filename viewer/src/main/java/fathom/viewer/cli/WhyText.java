package fathom.viewer.cli;

import fathom.engine.api.Torus;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Item;
import fathom.engine.api.trace.Scale;
import fathom.engine.api.trace.Stage;
import fathom.engine.api.trace.Value;
import fathom.engine.io.Table;
import fathom.engine.protocol.ReplyWriter;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Ping;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.analysis.cpu.CpuUse;
import fathom.viewer.analysis.mind.Comparison;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Grading;
import fathom.viewer.analysis.mind.Hosting;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.analysis.mind.Judged;
import fathom.viewer.analysis.mind.Mailbox;
import fathom.viewer.analysis.mind.Verdict;
import fathom.viewer.analysis.mind.WhyNot;
import fathom.viewer.analysis.mind.WorldModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The text of {@code fathom why}: the answer first, then what it rests on. */
final class WhyText {
    private static final int MOST_ROWS = 8;
    private static final int MOST_TERMS = 4;
    private static final int LINE = 116;

    private final WhyCommand.Why why;
    private final Explanation explanation;
    private final Torus torus;
    private final Terminal terminal;

    WhyText(WhyCommand.Why why, Terminal terminal) {
        this.why = why;
        this.terminal = terminal;
        explanation = why.explanation();
        torus = why.timeline().map().torus();
    }

    void print() {
        summary();
        WhyNot instead = why.instead();
        if (instead != null) {
            instead(instead);
        }
        for (Stage stage : explanation.stages()) {
            for (Item item : stage.items()) {
                if (item instanceof Choice choice) {
                    choice(stage, choice);
                }
            }
        }
        beliefs();
        sonar();
        values();
    }

    private void summary() {
        Hosting hosting = explanation.hosting();
        terminal.line("Round " + explanation.round() + ", " + name(explanation.dragon()) + ", explained by "
                + explanation.bot()
                + (hosting == null ? "" : " " + hosting.way().words()));
        fact("Status", explanation.status());
        if (hosting != null) {
            fact("Memory", hosting.memory());
            hosting.warnings().forEach(warning -> fact("Warning", warning));
        }
        fact("Played", explanation.played().action().toString());
        fact(
                "Chooses",
                explanation.chosen().action() + " (" + agreement() + ")"
                        + explanation
                                .decidingStage()
                                .map(stage -> ", set by stage " + stage.name())
                                .orElse(""));
        fact("Failure", explanation.failure());
        explanation.stack().stream().skip(1).forEach(line -> fact("", line));
        fact("Says", explanation.indicator());
        explanation.log().forEach(line -> fact("Log", line));
        explanation.drawings().forEach(drawing -> fact("Draws", ReplyWriter.text(drawing)));
        if (hosting != null) {
            SafeText.lines(hosting.stderr()).forEach(line -> fact("Stderr", line));
            fact("Points", hosting.points() < 0 ? null : CpuUse.text(hosting.points()));
        }
        Grading grading = why.grading();
        if (grading != null) {
            fact("Tier", tiers(grading));
        }
    }

    private String agreement() {
        return switch (explanation.agreement()) {
            case SAME -> "the same";
            case LEFT_OUT -> "left out of the check, as the record is not the bot's choice";
            case DIFFERENT ->
                explanation.chosen().action().equals(explanation.played().action())
                        ? "the same, with different sonar"
                        : "different";
        };
    }

    private String tiers(Grading grading) {
        StringBuilder text = new StringBuilder();
        if (grading.playedTier().isPresent()) {
            Scale.Grade grade = grading.grade(grading.playedTier().getAsInt());
            text.append("played " + grade.name() + ": " + grade.meaning());
        } else {
            text.append("not graded: " + grading.notGraded());
        }
        Candidate pick = grading.pick();
        if (pick != null && !pick.equals(grading.played()) && pick.grade().isPresent()) {
            text.append("; the pick is " + pick.action() + ", "
                    + grading.grade(pick.grade().getAsInt()).name());
        }
        return text + (grading.bot().equals(explanation.bot()) ? "" : " (advice from " + grading.bot() + ")");
    }

    private void instead(WhyNot answer) {
        heading("Why not " + answer.action() + "?");
        fact("  Bot", answer.words());
        Candidate candidate = answer.candidate();
        if (candidate != null && !candidate.line().isEmpty()) {
            fact("  Line", candidate.line().stream().map(torus::name).collect(Collectors.joining(" ")));
        }
        fact("  Truth", answer.truth());
        Comparison comparison = answer.comparison();
        if (comparison == null || candidate == null || candidate.total().isEmpty()) {
            return;
        }
        Table table = new Table("", answer.action(), comparison.second().action());
        comparison.terms().stream()
                .filter(term -> term.lead() != 0)
                .limit(MOST_ROWS)
                .forEach(term -> table.row("  " + term.name(), Items.text(term.first()), Items.text(term.second())));
        comparison.values().stream()
                .filter(detail -> !detail.first().equals(detail.second()))
                .forEach(detail -> table.row("  " + detail.name(), detail.first(), detail.second()));
        table.print(terminal::line);
    }

    private void choice(Stage stage, Choice choice) {
        heading("Stage " + stage.name() + ", choice of " + choice.name() + ": " + choice.reason());
        List<Candidate> ranked = Comparison.ranked(choice);
        List<Candidate> shown = new ArrayList<>();
        for (Candidate candidate : ranked) {
            if (shown.size() < MOST_ROWS
                    || candidate.action().equals(explanation.played().action())) {
                shown.add(candidate);
            }
        }
        int width = shown.stream()
                .mapToInt(c -> c.action().toString().length())
                .max()
                .orElse(0);
        Scale scale = choice.scale();
        for (Candidate candidate : shown) {
            boolean picked = choice.picked() != Choice.NONE && candidate.equals(ranked.get(0));
            terminal.line(String.format(
                            Locale.ROOT,
                            "%s %-" + width + "s  %-7s  %s%9s  %s",
                            picked ? ">" : " ",
                            candidate.action(),
                            candidate.landing() == Candidate.NOWHERE ? "" : torus.name(candidate.landing()),
                            scale == null ? "" : grade(scale, candidate),
                            candidate.total().isPresent()
                                    ? Items.text(candidate.total().getAsDouble())
                                    : "",
                            candidate.veto() == null ? largestTerms(candidate) : "excluded: " + candidate.veto())
                    .stripTrailing());
        }
        more(ranked.size() - shown.size());
    }

    private static String grade(Scale scale, Candidate candidate) {
        int width = scale.grades().stream()
                .mapToInt(grade -> grade.name().length())
                .max()
                .orElse(0);
        String name = candidate.grade().isEmpty()
                ? ""
                : scale.grades().get(candidate.grade().getAsInt() - 1).name();
        return name + " ".repeat(width - name.length());
    }

    private static String largestTerms(Candidate candidate) {
        return candidate.terms().stream()
                .sorted(Comparator.comparingDouble(term -> -Math.abs(term.number())))
                .limit(MOST_TERMS)
                .map(term -> term.name() + " " + Items.text(term.number()))
                .collect(Collectors.joining(", "));
    }

    private void beliefs() {
        WorldModel world = why.world();
        if (world.beliefs().isEmpty()) {
            return;
        }
        heading("Beliefs: "
                + Arrays.stream(Verdict.values())
                        .filter(verdict -> verdict != Verdict.UNKNOWN || world.count(verdict) > 0)
                        .map(verdict -> world.count(verdict) + " " + verdict.word())
                        .collect(Collectors.joining(", ")));
        List<Judged> untrue = world.untrue();
        untrue.stream().limit(MOST_ROWS).forEach(judged -> terminal.line("  " + world.describe(judged)));
        more(untrue.size() - MOST_ROWS);
    }

    private void sonar() {
        Mailbox mail = why.mail();
        if (!mail.inbox().isEmpty() || !mail.outbox().isEmpty()) {
            heading("Sonar");
        }
        for (Mailbox.Received in : mail.inbox()) {
            String from = "from " + (in.fromEnemy() ? "the enemy, " : "")
                    + name(in.ping().sender());
            ray(from + ", " + in.fate().words(), in.words(), in.ping().value());
        }
        for (Mailbox.Sent out : mail.outbox()) {
            Ping ping = out.ping();
            String fate = ping == null
                    ? "not in the record"
                    : ping.hit() == Board.NOBODY
                            ? "reached no one"
                            : (out.intercepted() ? "intercepted by " : "reached ") + name(ping.hit());
            ray("slot " + out.slot() + ", " + fate, out.meaning(), out.value());
        }
    }

    private void ray(String route, String words, long value) {
        terminal.line("  " + route + (words.isEmpty() ? "" : ": " + words) + " [" + Long.toUnsignedString(value) + "]");
    }

    private void values() {
        if (explanation.values().isEmpty()) {
            return;
        }
        heading("Values");
        StringBuilder line = new StringBuilder();
        for (Value value : explanation.values().values()) {
            String text = "  " + value.name() + "=" + Items.text(value);
            if (line.length() > 0 && line.length() + text.length() > LINE) {
                terminal.line(line.toString());
                line.setLength(0);
            }
            line.append(text);
        }
        terminal.line(line.toString());
    }

    private String name(int dragon) {
        return EventText.name(why.timeline(), dragon);
    }

    private void more(int rows) {
        if (rows > 0) {
            terminal.line("  and " + rows + " more");
        }
    }

    private void heading(String text) {
        terminal.line("");
        terminal.line(text);
    }

    private void fact(String name, @Nullable String text) {
        if (text != null) {
            terminal.line(String.format(Locale.ROOT, "%-8s %s", name, text));
        }
    }
}
