package fathom.viewer.analysis.mind;

import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Mark;
import fathom.engine.host.Thought;
import fathom.engine.timeline.Timeline;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Makes a team's {@link Roster} at any moment. Moving forwards costs only the turns between. */
final class Rosters {
    private static final Set<Kind> KINDS = Set.of(Kind.VALUE, Kind.MARK);
    private static final long BYTES = 8L << 20;
    private static final int MEMBER_BYTES = 256;
    private static final int VALUE_BYTES = 128;
    // After a step back, which starts every bot again, this many rounds before the moment are traced too.
    private static final int LEAD_IN = 8;

    private final Cast cast;
    private final Seat<Crew> seat = new Seat<>(Crew::close);
    private final Cache<Integer, Roster.Member> known = new Cache<>(BYTES);
    private int lastMoment;

    Rosters(Cast cast) {
        this.cast = cast;
    }

    Roster at(Timeline timeline, int moment) {
        return seat.use(() -> gather(timeline, moment));
    }

    private Roster gather(Timeline timeline, int moment) {
        Map<Integer, Roster.Member> members = new TreeMap<>();
        TreeSet<Integer> missing = new TreeSet<>();
        for (int turn : latestTurns(timeline, moment)) {
            Roster.Member member = known.get(turn);
            if (member == null) {
                missing.add(turn);
            } else {
                members.put(member.dragon(), member);
            }
        }
        if (!missing.isEmpty()) {
            int first = missing.first();
            int earlier = Math.max(0, timeline.roundOf(timeline.turnStart(first)) - LEAD_IN);
            int from = moment < lastMoment ? Crew.firstTurn(timeline, earlier) : first;
            Crew crew = seat.get(old -> old.isBefore(first), () -> new Crew(cast));
            crew.trace(timeline, from, missing.last() + 1, KINDS, (turn, board, thought) -> {
                Roster.Member member = member(timeline, turn, thought);
                int items = member.values().size() + 2 * member.targets().size();
                known.put(turn, member, MEMBER_BYTES + (long) VALUE_BYTES * items);
                if (missing.contains(turn)) {
                    members.put(member.dragon(), member);
                }
            });
        }
        lastMoment = moment;
        return new Roster(List.copyOf(members.values()));
    }

    /** The turn that begins at the moment counts, since that is the one on screen. */
    private List<Integer> latestTurns(Timeline timeline, int moment) {
        int played = PastTurn.count(timeline);
        int reach = Math.min(moment + 1, played < timeline.turns() ? timeline.turnStart(played) : timeline.end());
        return timeline.lives().stream()
                .filter(life -> life.team() == cast.team && life.isBornAt(moment) && !life.isDeadAt(moment))
                .map(life -> timeline.lastTurn(life.id(), reach))
                .filter(turn -> turn != Timeline.NONE)
                .toList();
    }

    private static Roster.Member member(Timeline timeline, int turn, Thought thought) {
        List<Mark> targets = Items.all(thought.stages(), Mark.class).stream()
                .filter(mark ->
                        mark.name().equals(Roster.TARGET) && !mark.tiles().isEmpty())
                .toList();
        return new Roster.Member(timeline.turnDragon(turn), turn, Items.values(thought.stages()), targets);
    }
}
