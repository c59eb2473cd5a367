package fathom.engine.host;

import fathom.engine.api.Reply;
import fathom.engine.host.process.Child;
import fathom.engine.protocol.ReplyCollector;
import fathom.engine.protocol.ReplyParser;
import fathom.engine.protocol.ReplyWriter;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.Notice;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that came of asking a bot for one turn.
 *
 * @param reply empty, and so a suicide, if the bot failed
 * @param text the reply as the bot wrote it, or null if it never was text
 * @param stderr at most 10 KiB; a Java bot's prints and stack trace
 * @param trace the lines that an external bot traced, unread
 */
public record Answer(
        Reply reply, List<Problem> problems, byte @Nullable [] text, byte[] stderr, Metering metering, byte[] trace) {
    static final byte[] NOTHING = {};

    Answer(Reply reply, List<Problem> problems, byte @Nullable [] text, byte[] stderr) {
        this(reply, problems, text, stderr, Metering.NONE, NOTHING);
    }

    /** A Java bot's reply, under the same cap as any other. */
    public static Answer of(Reply reply) {
        if (!ReplyWriter.mayBeCut(reply)) {
            return new Answer(reply, List.of(), null, NOTHING);
        }
        ReplyCollector collector = new ReplyCollector();
        byte[] text = ReplyWriter.write(reply);
        collector.feed(text, text.length);
        return of(collector, NOTHING);
    }

    static Answer of(ReplyCollector collector, byte[] stderr) {
        return of(collector.reply(), collector.wasCut(), stderr);
    }

    static Answer of(byte[] text, boolean cut, byte[] stderr) {
        return new Answer(ReplyParser.parse(text), cut ? List.of(Problem.CUT) : List.of(), text, stderr);
    }

    static Answer failed(String words, String detail, byte[] stderr) {
        return new Answer(new Reply(), List.of(new Problem(Notice.Kind.FAILED, words, detail)), NOTHING, stderr);
    }

    static Answer notStarted(IOException cause) {
        return failed("could not be started", String.valueOf(cause.getMessage()), NOTHING);
    }

    /** A process that exited or ran out of time. Its last line on stderr usually says why. */
    static Answer lost(Child child, Child.End end) {
        String words = end == Child.End.TIMED_OUT ? Problem.OUT_OF_TIME : child.exitWords();
        return lost(words, child.takeErrors());
    }

    static Answer lost(String words, byte[] stderr) {
        String text = new String(stderr, StandardCharsets.UTF_8).strip();
        return failed(words, text.substring(text.lastIndexOf('\n') + 1).strip(), stderr);
    }

    /** The same answer, with an earlier problem of the same turn. */
    Answer after(Problem earlier) {
        List<Problem> all = new ArrayList<>(problems);
        all.add(0, earlier);
        return new Answer(reply, List.copyOf(all), text, stderr, metering, trace);
    }

    Answer metered(Metering measured) {
        return new Answer(reply, problems, text, stderr, measured, trace);
    }

    Answer traced(byte[] lines) {
        return new Answer(reply, problems, text, stderr, metering, lines);
    }

    /** The same answer without its trace. */
    public Answer untraced(String why) {
        return traced(NOTHING).after(Problem.untraced(why));
    }

    /** What a bot that failed in this round gives for every later turn. */
    public Answer since(int round) {
        Problem failure = problems.get(problems.size() - 1);
        return failed(failure.words() + " in round " + round, failure.detail(), NOTHING);
    }

    public boolean hasFailed() {
        return problems.stream().anyMatch(problem -> problem.kind() == Notice.Kind.FAILED);
    }

    /** The lines that the engine was given. */
    public byte[] stdout() {
        return text == null ? ReplyWriter.write(reply) : text;
    }
}
