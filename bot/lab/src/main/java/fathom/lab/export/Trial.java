package fathom.lab.export;

import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.host.Answer;
import fathom.engine.host.Pilot;
import fathom.engine.host.Player;
import fathom.engine.protocol.ReplyWriter;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A team in one game, of which an export plays only two dragons at a time, since the sandbox is slow. One is played for
 * life, the queen first. The other changes every few turns, so that first turns are met in every kind of position, and is
 * often the longest. Both always find their inboxes full of the team's own sonar values.
 */
final class Trial implements Player {
    /** @param difference how the reply differs from that of the bot in a JVM, or empty */
    record Turn(Answer answer, boolean first, int units, String difference) {}

    static final int INBOX = 512;

    private static final int STINT_TURNS = 6;

    private final Player exported;
    private final Player original;
    private final Player crowd;
    private final Consumer<Turn> turns;
    private final Seat forLife = new Seat(Integer.MAX_VALUE);
    private final Seat inTurn = new Seat(STINT_TURNS);
    private final List<Long> spoken = new ArrayList<>();
    private List<Long> spokenBefore = List.of();
    private int round;
    private int longest;
    private int longestBefore;
    private int stints;

    /** @param crowd plays the other dragons */
    Trial(Player exported, Player original, Player crowd, Consumer<Turn> turns) {
        this.exported = exported;
        this.original = original;
        this.crowd = crowd;
        this.turns = turns;
    }

    @Override
    public String name() {
        return exported.name();
    }

    @Override
    public Pilot newPilot() {
        Pilot standIn = crowd.newPilot();
        return new Pilot() {
            @Override
            public Answer ask(Observation view) {
                Seat seat = seatOf(this, view);
                Answer answer = seat == null ? standIn.ask(view) : seat.ask(withFullInbox(view));
                if (seat != null) {
                    standIn.absorb(view, answer.reply());
                }
                hear(answer.reply());
                return answer;
            }

            @Override
            public void stop() {
                standIn.stop();
                forLife.release(this);
                inTurn.release(this);
            }
        };
    }

    /** The players belong to the caller. */
    @Override
    public void close() {}

    private @Nullable Seat seatOf(Pilot dragon, Observation view) {
        if (view.round() != round) {
            round = view.round();
            spokenBefore = List.copyOf(spoken);
            spoken.clear();
            longestBefore = longest;
            longest = 0;
        }
        if (inTurn.holder != dragon && forLife.offer(dragon)) {
            return forLife;
        }
        longest = Math.max(longest, view.length());
        if (inTurn.holder == null && (stints % 2 == 0 || view.length() >= longestBefore)) {
            stints++;
            inTurn.offer(dragon);
        }
        return inTurn.holder == dragon ? inTurn : null;
    }

    private void hear(Reply reply) {
        Direction.ALL.stream().filter(reply::hasSonar).forEach(slot -> spoken.add(reply.sonar(slot)));
    }

    private static String oneLine(Answer answer) {
        Stream<String> lines = new String(ReplyWriter.write(answer.reply()), StandardCharsets.UTF_8).lines();
        return Stream.concat(lines, answer.problems().stream().map(Object::toString))
                .collect(Collectors.joining("; "));
    }

    private Observation withFullInbox(Observation view) {
        List<Long> values = new ArrayList<>(spokenBefore);
        values.addAll(spoken);
        // Noise with as many digits as a value can have.
        values.add(-1L);
        return (Observation) Proxy.newProxyInstance(
                Observation.class.getClassLoader(),
                new Class<?>[] {Observation.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "messageCount" -> INBOX;
                    case "message" -> values.get((int) arguments[0] % values.size());
                    default -> method.invoke(view, arguments);
                });
    }

    /** A new process of the export, and a new bot in a JVM that is asked the same. */
    private record Twins(Pilot exported, Pilot original) {}

    private final class Seat {
        private final int mostTurns;
        private @Nullable Pilot holder;
        private @Nullable Twins twins;
        private int played;

        Seat(int mostTurns) {
            this.mostTurns = mostTurns;
        }

        /** Returns whether the dragon now has the seat. */
        boolean offer(Pilot dragon) {
            holder = holder == null ? dragon : holder;
            return holder == dragon;
        }

        Answer ask(Observation view) {
            twins = twins == null ? new Twins(exported.newPilot(), original.newPilot()) : twins;
            Answer answer = twins.exported().ask(view);
            String expected = oneLine(twins.original().ask(view));
            boolean alike = expected.equals(oneLine(answer));
            String difference = alike
                    ? ""
                    : "round " + view.round() + ", dragon " + view.id() + ": '" + oneLine(answer)
                            + "' in the sandbox, but '" + expected + "' in a JVM";
            turns.accept(new Turn(answer, played == 0, view.unitCount(), difference));
            // Twins that have played differently would go on differing.
            if (++played == mostTurns || !alike) {
                release(holder);
            }
            return answer;
        }

        void release(@Nullable Pilot dragon) {
            if (dragon == holder && twins != null) {
                twins.exported().stop();
                twins.original().stop();
                twins = null;
                holder = null;
                played = 0;
            }
        }
    }
}
