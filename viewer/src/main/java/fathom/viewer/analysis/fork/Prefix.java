package fathom.viewer.analysis.fork;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Reply;
import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.host.Match;
import fathom.engine.host.Pilot;
import fathom.engine.io.Cancel;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Notice;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.RecordedReply;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;

/** Plays a fork's past into a new match, and then its changed turn. Only the dragons that live to the fork are told. */
final class Prefix {
    private static final int TURNS_PER_REPORT = 256;

    private final Fork fork;
    private final Timeline parent;
    private final Match match;
    private final Map<Integer, List<Notice>> notices;
    private final Map<Team, Integer> levels = new EnumMap<>(Team.class);

    Prefix(Fork fork, Match match) {
        this.fork = fork;
        this.match = match;
        parent = fork.parent();
        notices = parent.notices().stream()
                .collect(Collectors.groupingBy(notice -> parent.turnsBefore(notice.moment()) - 1));
    }

    void play(List<RecordedReply> past, DoubleConsumer progress) {
        for (int turn = 0; turn < past.size(); turn++) {
            Cancel.check();
            if (turn % TURNS_PER_REPORT == 0) {
                progress.accept((double) turn / past.size());
            }
            repeat(turn, past.get(turn), parent.overridden().contains(turn));
        }
        if (!fork.line().isEmpty()) {
            change(fork.turn(), fork.line().get(0));
        }
    }

    private void change(int turn, Action action) {
        int start = parent.turnStart(turn);
        RecordedReply recorded = RecordedReply.of(
                parent.events(), start, parent.at(start).board().dragon(fork.dragon()));
        Reply held = parent.held();
        if (held != null && parent.isHeld(turn)) {
            held.undirectedSonar().ifPresent(recorded.reply()::undirectedSonar);
            Direction.ALL.stream()
                    .filter(held::hasSonar)
                    .forEach(slot -> recorded.reply().sonar(slot, held.sonar(slot)));
        }
        if (action.equals(recorded.reply().action()) && !parent.isHeld(turn)) {
            repeat(turn, recorded, parent.overridden().contains(turn));
        } else {
            repeat(turn, new RecordedReply(recorded.reply().action(action), Metering.NONE), true);
        }
    }

    private void repeat(int turn, RecordedReply recorded, boolean overridden) {
        Life life = parent.life(parent.turnDragon(turn));
        Reply reply = recorded.reply().protocol(level(turn, life.team()));
        match.repeat(
                new Match.Given(reply, recorded.metering(), notices.getOrDefault(turn, List.of()), overridden),
                !life.isDeadAt(parent.turnStart(fork.turn())));
    }

    // A bot must be told its past at the protocol level that it speaks, which a file does not record.
    private int level(int turn, Team team) {
        int action = parent.actionEvent(turn);
        int recorded = action == Timeline.NONE
                ? EventSink.UNKNOWN_PROTOCOL
                : parent.events().protocol(action);
        boolean known = recorded != EventSink.UNKNOWN_PROTOCOL;
        if (StandIn.isNamed(fork.bot(team))) {
            return known ? recorded : parent.assumedProtocol();
        }
        return known && fork.bot(team).equals(parent.header().bot(team))
                ? recorded
                : levels.computeIfAbsent(team, first -> askedFor(turn, team));
    }

    private int askedFor(int turn, Team team) {
        Pilot probe = match.player(team).newPilot();
        try {
            return probe.ask(parent.observation(turn)).reply().protocol().orElse(Rules.FIRST_PROTOCOL);
        } finally {
            probe.stop();
        }
    }
}
