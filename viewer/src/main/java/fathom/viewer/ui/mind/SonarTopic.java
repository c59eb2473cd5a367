package fathom.viewer.ui.mind;

import fathom.engine.rules.Board;
import fathom.engine.timeline.Ping;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Mailbox;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;

/** A turn's inbox and outbox: each value raw and decoded, with who really sent it or got it. */
public final class SonarTopic implements Topic {
    private final GameModel game;

    public SonarTopic(GameModel game) {
        this.game = game;
    }

    @Override
    public Set<Overlay> overlays() {
        return Set.of(Overlay.SONAR);
    }

    @Override
    public List<Entry> entries(Insight insight) {
        Explanation explanation = insight.explanation();
        if (explanation == null) {
            return List.of(Entry.muted("Choose a bot above to decode sonar. The raw values are under Facts."));
        }
        Mailbox mail = Mailbox.of(game.timeline(), explanation);
        List<Entry> entries = new ArrayList<>();
        entries.add(new Entry.Heading(mail.inbox().isEmpty() ? "Inbox: empty" : "Inbox"));
        mail.inbox().forEach(received -> received(received, entries));
        entries.add(new Entry.Heading(mail.outbox().isEmpty() ? "Outbox: empty" : "Outbox"));
        mail.outbox().forEach(sent -> sent(sent, entries));
        return entries;
    }

    private void received(Mailbox.Received received, List<Entry> entries) {
        Timeline timeline = game.timeline();
        int sender = received.ping().sender();
        String fate = switch (received.fate()) {
            case ACCEPTED -> "accepted";
            case REJECTED -> "rejected";
            case NOT_DELIVERED -> "lost";
            case UNTRACED -> "not traced";
        };
        Fact.Span from = new Fact.Span("#" + sender, Link.dragonAt(sender, received.event() + 1));
        entries.add(Fact.of(
                fate,
                received.words(),
                received.words().isEmpty() ? "from " : ", from ",
                from,
                " in round " + timeline.roundOf(received.event())));
        entries.add(raw(received.ping().value()));
        if (received.fromEnemy()) {
            entries.add(new Entry.Note("An enemy sent this.", Entry.Tone.ALARM));
        }
    }

    private static void sent(Mailbox.Sent sent, List<Entry> entries) {
        Ping ping = sent.ping();
        String meaning = sent.meaning().isEmpty() ? "not one of this bot's" : sent.meaning();
        if (ping == null) {
            entries.add(Fact.of(
                    "to " + sent.slot(), meaning + "; the bot would send this, but the record has no such ray"));
        } else {
            entries.add(Fact.of(
                    "to " + sent.slot(),
                    meaning + " → " + ping.kind().words() + " ",
                    ping.hit() == Board.NOBODY ? "" : Fact.dragon(ping.hit())));
        }
        entries.add(raw(sent.value()));
        if (sent.intercepted()) {
            entries.add(new Entry.Note("An enemy intercepted this.", Entry.Tone.ALARM));
        }
    }

    private static Entry raw(long value) {
        return Entry.muted(
                Long.toUnsignedString(value) + " = 0x" + HexFormat.of().toHexDigits(value));
    }
}
