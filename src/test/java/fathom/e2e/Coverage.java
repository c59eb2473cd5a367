package fathom.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Reply;
import fathom.engine.api.Rules;
import fathom.engine.api.Symmetry;
import fathom.engine.api.Team;
import fathom.engine.map.GameMap;
import fathom.engine.protocol.ReplyParser;
import fathom.engine.rules.Board;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.DebugOutput;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.HitKind;
import fathom.engine.testing.Played;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Ping;
import fathom.engine.timeline.Position;
import fathom.engine.timeline.Timeline;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Keeps track of which rules a set of games has reached. Each rule is declared where it is looked for. */
final class Coverage {
    private final Map<String, Boolean> reached = new TreeMap<>();
    private Timeline timeline;
    private Events events;
    private Position position;

    void add(Played game) {
        timeline = game.timeline();
        events = timeline.events();
        position = timeline.at(0);
        addMap(timeline.map());
        for (int turn = 0; turn < timeline.turns(); turn++) {
            addTurn(turn, game.turns().get(turn));
        }
    }

    /** @param rules how many there are, since one that is never even looked for is not counted as missed */
    void assertComplete(int rules) {
        assertEquals(
                List.of(),
                reached.keySet().stream().filter(rule -> !reached.get(rule)).toList(),
                "not reached");
        assertEquals(rules, reached.size(), reached.keySet().toString());
    }

    void note(String rule, boolean happened) {
        reached.merge(rule, happened, Boolean::logicalOr);
    }

    private void addMap(GameMap map) {
        for (Symmetry symmetry : Symmetry.values()) {
            note("symmetry " + symmetry, map.symmetry() == symmetry);
        }
        note("no dragon", map.dragons().isEmpty());
        note("one dragon", map.dragons().size() == 1);
        note("team B first", !map.dragons().isEmpty() && map.dragons().get(0).team() == Team.B);
        note("a 7x7 board", map.torus().tiles() == 49);
        note("a side of 256", Math.max(map.torus().width(), map.torus().height()) == 256);
        note("a gap of 2^31-1", Arrays.stream(map.minGaps()).anyMatch(gap -> gap == Integer.MAX_VALUE));
        note("a start above the unit limit", map.dragons().size() / 2 > map.unitLimit());
    }

    private void addTurn(int turn, Played.Turn text) {
        timeline.advance(position, timeline.turnStart(turn));
        Board board = position.board();
        Dragon mover = board.dragon(text.dragon());
        Reply reply = ReplyParser.parse(text.reply());
        Life life = timeline.life(mover.id());
        boolean newborn = life.parent() != Board.NOBODY && timeline.roundOf(life.birth()) == board.round();
        boolean echoes = new String(text.block(), ISO_8859_1).contains("ECHOES");
        boolean wide = IntStream.range(0, mover.inboxSize()).anyMatch(i -> mover.message(i) >>> 32 != 0);
        note("a wide value lost at level 2", wide && !echoes);
        note("a wide value read at level 3", wide && echoes);
        note("a child born at level 3", newborn && echoes);
        note("a child briefed before its first turn", newborn && mover.inboxSize() > 0);
        note("a level lowered", echoes && reply.protocol().orElse(Rules.FULL_PROTOCOL) < Rules.FULL_PROTOCOL);
        note("two dragons on one tile", board.occupant(mover.head()) != mover.id());
        note("a turn after the other team is gone", board.unitCount(mover.team().other()) == 0);
        int steps = 0;
        int free = Rules.freeSteps(mover.length());
        for (int event = timeline.turnStart(turn); event < timeline.turnEnd(turn); event++) {
            timeline.advance(position, event);
            switch (events.kind(event)) {
                case DRAGON_UPDATE -> addStep(event, mover, ++steps > free);
                case DRAGON_DEATH -> addDeath(event, mover, reply.action(), steps);
                case DRAGON_SPLIT -> note("a split chain", newborn);
                case SONAR_PING -> addPing(events.ping(event), mover, reply);
                case ENGINE_LOG -> addComplaint(events.text(event));
                case DRAGON_INDICATOR -> note("an indicator cut", events.textLength(event) < reply.indicator().length);
                case DEBUG_DRAW -> note(events.drawing(event).dot() ? "a dot" : "a line", true);
                case DRAGON_LOG -> note("an empty log", events.textLength(event) == 0);
                default -> {}
            }
        }
    }

    private void addStep(int event, Dragon mover, boolean paid) {
        boolean ate = events.kind(event - 1) == EventKind.TILE_CHANGE;
        note((paid ? "a paid step" : "a free step") + (ate ? " on to a pearl" : ""), true);
        GameMap map = timeline.map();
        Direction way = events.facing(event);
        int x = map.torus().x(mover.head()) + way.dx();
        int y = map.torus().y(mover.head()) + way.dy();
        note("a step through a portal", Edge.isPortal(map.terrain().edge(mover.head(), way)));
        note("a step round the wrap", !map.torus().contains(x, y));
        note("a step that is not its own link", map.terrain().link(mover.head(), events.head(event)) != way);
    }

    private void addDeath(int event, Dragon mover, Action action, int steps) {
        DeathReason reason = events.deathReason(event);
        note("death: " + reason, true);
        note("a death in mid-sprint", steps > 0);
        note("a suicide", action.equals(Action.SUICIDE));
        if (events.dragon(event) != mover.id()) {
            note(timeline.life(events.dragon(event)).team() == mover.team() ? "a friend struck" : "a foe struck", true);
        } else if (reason == DeathReason.HIT_SELF && action instanceof Action.Move move) {
            int target = timeline.map().terrain().next(mover.head(), move.step(steps));
            note("a portal back to the head", target == mover.head());
            note("a step on to the tail", target == mover.tail());
        }
    }

    private void addPing(Ping ping, Dragon mover, Reply reply) {
        note("a ray that meets: " + ping.kind(), ping.kind() != HitKind.UNKNOWN);
        note("a ray that hits its sender", ping.hit() == mover.id());
        note(
                "a tail ray off its slot",
                ping.origin() != mover.head()
                        && ping.heading() != mover.facing().opposite());
        if (reply.undirectedSonar().isPresent()) {
            note(reply.hasSonar(mover.facing()) ? "an undirected sonar dropped" : "an undirected sonar cast", true);
        }
    }

    private void addComplaint(String text) {
        for (String start : List.of("can't pay", "can't split: unit", "can't split -", DebugOutput.UNREADABLE)) {
            note(start, text.startsWith(start));
        }
    }
}
