package fathom.viewer.ui.inspector;

import fathom.engine.api.Echo;
import fathom.engine.api.Rules;
import fathom.engine.api.Torus;
import fathom.engine.protocol.Blocks;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.HitKind;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Notice;
import fathom.engine.timeline.Ping;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.TurnReport;
import fathom.viewer.ui.dragons.DragonRow;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.sheet.Fact;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What there is to say about a dragon at one position: its state, its life, and the turn that the position shows. */
final class DragonFacts {
    private static final int LONGEST_LIST = 12;

    private final Timeline timeline;
    private final Position position;
    private final Life life;
    private final Torus torus;
    private final @Nullable TurnReport report;
    private final List<Fact> facts = new ArrayList<>();

    DragonFacts(Timeline timeline, Position position, int id) {
        this.timeline = timeline;
        this.position = position;
        life = timeline.life(id);
        torus = timeline.map().torus();
        report = life.isBornAt(position.moment()) ? TurnReport.at(timeline, id, position.moment()) : null;
        addState();
        addLife();
        if (report != null) {
            addTurn(report);
        }
    }

    List<Fact> facts() {
        return facts;
    }

    /** The round block of the turn shown, as the bot was given it. */
    String block() {
        return report == null
                ? "It has had no turn yet."
                : new String(Blocks.round(timeline.observation(report.turn())), StandardCharsets.US_ASCII);
    }

    private void addState() {
        if (!life.isBornAt(position.moment())) {
            facts.add(Fact.of("State", "not born yet"));
            return;
        }
        DragonRow row = DragonRow.of(timeline, position, life.id());
        if (row.isAlive()) {
            Dragon dragon = position.board().dragon(life.id());
            int free = timeline.isUnderOldRules() ? 1 : Rules.freeSteps(dragon.length());
            facts.add(Fact.of("Length", dragon.length() + ", with " + count(free, "free step")));
            facts.add(Fact.of("Head", Fact.tile(torus, dragon.head()), ", facing " + dragon.facing()));
        } else {
            facts.add(Fact.of("Length", row.length() + " when it died, at ", Fact.tile(torus, life.lastHead())));
        }
        facts.add(Fact.of("Age", count(row.age(), "round")));
    }

    private void addLife() {
        if (life.birth() == Timeline.NONE) {
            facts.add(Fact.of("Born", new Fact.Span("at the start", Link.dragonAt(life.id(), timeline.start()))));
        } else {
            facts.add(Fact.of("Born", when(life.birth(), life.birth() + 1), ", parent ", Fact.dragon(life.parent())));
        }
        if (!life.dies()) {
            facts.add(Fact.of("Dies", timeline.result().terminated() ? "never" : "not so far"));
            return;
        }
        // The link stops just before the fatal turn, where the move that kills is drawn and the board still explains
        // it.
        Fact.Span round = when(life.death(), timeline.turnStart(timeline.turnsBefore(life.death()) - 1));
        String name = life.isDeadAt(position.moment()) ? "Died" : "Dies";
        String cause = ", " + timeline.events().deathReason(life.death()).words();
        facts.add(
                life.killer() == Board.NOBODY
                        ? Fact.of(name, round, cause)
                        : Fact.of(name, round, cause + ": ", Fact.dragon(life.killer())));
        facts.add(Fact.of("", "K gives the real cause, and the last escape"));
    }

    private void addTurn(TurnReport turn) {
        int start = timeline.turnStart(turn.turn());
        Fact.Span round = new Fact.Span("round " + turn.round(), Link.dragonAt(life.id(), start));
        facts.add(Fact.of(
                turn.upcoming() ? "This turn" : "Last turn", round, turn.upcoming() ? ", about to be played" : ""));
        Metering metering = turn.metering();
        facts.add(Fact.of(
                "Action",
                metering.timedOut() ? "none: it timed out" : turn.action() == null ? "not given yet" : turn.action()));
        if (metering.metered()) {
            String points = String.format(Locale.ROOT, "%,d points", metering.points());
            facts.add(Fact.of("CPU", points + (metering.exceeded() ? ", over the limit" : "")));
        }
        for (Notice notice : timeline.notices()) {
            if (notice.moment() > start
                    && notice.moment() <= timeline.turnEnd(turn.turn())
                    && notice.dragon() == life.id()) {
                facts.add(Fact.of(notice.isProblem() ? "Problem" : "Stderr", notice.text()));
            }
        }
        if (turn.indicator() != Timeline.NONE) {
            facts.add(Fact.of("Indicator", timeline.events().text(turn.indicator())));
        }
        addInput(timeline.at(start).board().dragon(life.id()), TurnReport.received(timeline, life.id(), start));
        addList("Sonar", turn.pings(), this::sent);
        addList("Log", turn.lines(), event -> List.of(timeline.events().text(event)));
    }

    private void addInput(Dragon reader, List<Ping> inbox) {
        boolean full = reader.protocol() >= Rules.FULL_PROTOCOL;
        if (inbox.isEmpty()) {
            facts.add(Fact.of("Inbox", "empty"));
        }
        addList(
                "Inbox",
                inbox,
                ping -> List.of(
                        Long.toUnsignedString(ping.value()) + " from ",
                        Fact.dragon(ping.sender()),
                        timeline.life(ping.sender()).team() == life.team() ? "" : ", an enemy",
                        full || ping.value() >>> 32 == 0 ? "" : "; lost, as protocol 2 carries 32 bits"));
        String echoes = Echo.ALL.stream()
                .filter(kind -> reader.echoes(kind) > 0)
                .map(kind -> reader.echoes(kind) + " " + HitKind.of(kind).words())
                .collect(Collectors.joining(", "));
        facts.add(Fact.of("Echoes", !full ? "not given at protocol 2" : echoes.isEmpty() ? "none" : echoes));
    }

    private List<Object> sent(Ping ping) {
        String what = ping.heading() + " " + Long.toUnsignedString(ping.value()) + " → "
                + ping.kind().words() + " ";
        return List.of(what, ping.hit() == Board.NOBODY ? Fact.tile(torus, ping.end()) : Fact.dragon(ping.hit()));
    }

    private <T> void addList(String name, List<T> items, Function<T, List<Object>> parts) {
        for (int i = 0; i < Math.min(items.size(), LONGEST_LIST); i++) {
            facts.add(Fact.of(i == 0 ? name : "", parts.apply(items.get(i)).toArray()));
        }
        if (items.size() > LONGEST_LIST) {
            facts.add(Fact.of("", "and " + (items.size() - LONGEST_LIST) + " more"));
        }
    }

    private Fact.Span when(int event, int moment) {
        return new Fact.Span("round " + timeline.roundOf(event), Link.dragonAt(life.id(), moment));
    }

    private static String count(int number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }
}
