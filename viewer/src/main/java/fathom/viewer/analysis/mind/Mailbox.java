package fathom.viewer.analysis.mind;

import fathom.engine.api.Direction;
import fathom.engine.api.Team;
import fathom.engine.api.trace.Message;
import fathom.engine.rules.Board;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Ping;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A turn's sonar: what hit the dragon since its last turn, and what it sent. Rays are the record's, meanings the bot's. */
public record Mailbox(List<Received> inbox, List<Sent> outbox) {
    public enum Fate {
        ACCEPTED,
        REJECTED,
        /** Too wide for the dragon's protocol level, so the bot was never told. */
        NOT_DELIVERED,
        /** The trace says nothing of it. */
        UNTRACED;

        public String words() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    /**
     * @param event the ray's
     * @param words the meaning if it was accepted, and otherwise why not; empty if untraced
     */
    public record Received(int event, Ping ping, boolean fromEnemy, Fate fate, String words) {}

    /**
     * @param event the ray's, or {@link Timeline#NONE} for a value that the bot would send but the record lacks
     * @param ping null for such a value
     * @param meaning empty if the trace does not give one
     * @param intercepted whether it hit an enemy
     */
    public record Sent(
            Direction slot, long value, int event, @Nullable Ping ping, String meaning, boolean intercepted) {}

    public static Mailbox of(Timeline timeline, Explanation explanation) {
        return new Mailbox(inbox(timeline, explanation), outbox(timeline, explanation));
    }

    private static List<Received> inbox(Timeline timeline, Explanation explanation) {
        Life life = timeline.life(explanation.dragon());
        int start = timeline.turnStart(explanation.turn());
        int previous = timeline.lastTurn(life.id(), start);
        int since = previous == Timeline.NONE ? Math.max(0, life.birth()) : timeline.turnStart(previous);
        List<Message> read = new ArrayList<>(explanation.all(Message.class));
        read.removeIf(Message.Sent.class::isInstance);
        List<Received> inbox = new ArrayList<>();
        for (int event : pings(timeline, since, start)) {
            Ping ping = timeline.events().ping(event);
            if (ping.hit() == life.id()) {
                boolean enemy = timeline.life(ping.sender()).team() != life.team();
                inbox.add(received(event, ping, enemy, read, explanation.protocol()));
            }
        }
        return List.copyOf(inbox);
    }

    private static Received received(int event, Ping ping, boolean enemy, List<Message> read, int level) {
        if (!Sight.reaches(ping.value(), level)) {
            return new Received(event, ping, enemy, Fate.NOT_DELIVERED, "too wide for protocol level " + level);
        }
        for (Iterator<Message> messages = read.iterator(); messages.hasNext(); ) {
            Message message = messages.next();
            if (message.value() == ping.value()) {
                messages.remove();
                return message instanceof Message.Accepted accepted
                        ? new Received(event, ping, enemy, Fate.ACCEPTED, accepted.meaning())
                        : new Received(event, ping, enemy, Fate.REJECTED, ((Message.Rejected) message).reason());
            }
        }
        return new Received(event, ping, enemy, Fate.UNTRACED, "");
    }

    private static List<Sent> outbox(Timeline timeline, Explanation explanation) {
        Team team = timeline.life(explanation.dragon()).team();
        int turn = explanation.turn();
        Iterator<Integer> events = pings(timeline, timeline.turnStart(turn), timeline.turnEnd(turn))
                .iterator();
        List<Sent> outbox = new ArrayList<>();
        for (Direction slot : Direction.ALL) {
            Long sent = explanation.played().sonars().get(slot);
            if (sent != null) {
                int event = events.next();
                Ping ping = timeline.events().ping(event);
                boolean intercepted =
                        ping.hit() != Board.NOBODY && timeline.life(ping.hit()).team() != team;
                outbox.add(new Sent(slot, sent, event, ping, meaning(explanation, slot, sent), intercepted));
            }
            Long wanted = explanation.chosen().sonars().get(slot);
            if (wanted != null && !wanted.equals(sent)) {
                outbox.add(new Sent(slot, wanted, Timeline.NONE, null, meaning(explanation, slot, wanted), false));
            }
        }
        return List.copyOf(outbox);
    }

    private static String meaning(Explanation explanation, Direction slot, long value) {
        return explanation.all(Message.Sent.class).stream()
                .filter(sent -> sent.value() == value)
                .min(Comparator.comparing(sent -> sent.slot() != slot))
                .map(Message.Sent::meaning)
                .orElse("");
    }

    private static List<Integer> pings(Timeline timeline, int from, int to) {
        return IntStream.range(from, to)
                .filter(event -> timeline.events().kind(event) == EventKind.SONAR_PING)
                .boxed()
                .toList();
    }
}
