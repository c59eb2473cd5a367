package fathom.engine.timeline;

import fathom.engine.api.Rules;
import fathom.engine.io.InputException;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.EventSink;

/**
 * The state of a game at one moment, which is the number of events applied. It follows the record and never the rules,
 * so it shows a game from any version of them.
 */
public final class Position {
    private static final int MOST_DROPPED = 2;

    private final Board board;
    private final Tally tally;
    private final int assumedProtocol;
    private int moment;
    private int mover = Board.NOBODY;
    private int freeSteps;
    private boolean ate;
    private boolean oldSprintCosts;

    Position(Board board, int assumedProtocol) {
        this(board, new Tally(), assumedProtocol);
    }

    private Position(Board board, Tally tally, int assumedProtocol) {
        this.board = board;
        this.tally = tally;
        this.assumedProtocol = assumedProtocol;
    }

    Position copy() {
        Position copy = new Position(board.copy(), tally.copy(), assumedProtocol);
        copy.moment = moment;
        copy.mover = mover;
        copy.freeSteps = freeSteps;
        copy.ate = ate;
        return copy;
    }

    public int moment() {
        return moment;
    }

    public Board board() {
        return board;
    }

    public Tally tally() {
        return tally;
    }

    /** The latest dragon whose turn has begun in this round, or {@link Board#NOBODY}. */
    public int mover() {
        return mover;
    }

    int assumedProtocol() {
        return assumedProtocol;
    }

    boolean hasSeenOldSprintCosts() {
        return oldSprintCosts;
    }

    /** Applies the next event. One that cannot have happened on this board is an {@link InputException}. */
    void advance(Events events) {
        int event = moment++;
        switch (events.kind(event)) {
            case ROUND_START -> startRound(events.round(event));
            case TURN_START -> startTurn(living(events.dragon(event)));
            case TILE_CHANGE -> changeTile(events.tile(event), events.hasPearl(event));
            case DRAGON_ACTION -> act(events, event);
            case DRAGON_UPDATE -> step(events, event);
            case DRAGON_SPLIT -> split(events.split(event));
            case DRAGON_DEATH -> {
                Dragon dragon = living(events.dragon(event));
                tally.addDeath(dragon.team(), events.deathReason(event));
                board.remove(dragon);
            }
            case SONAR_PING -> ping(events.ping(event));
            case ENGINE_LOG -> tally.add(living(events.dragon(event)).team(), Tally.Count.ERRORS);
            case DRAGON_LOG -> tally.add(living(events.dragon(event)).team(), Tally.Count.LOGS);
            case DRAGON_INDICATOR, DEBUG_DRAW -> living(events.dragon(event));
            case PEARL_COUNTDOWN -> {
                // The board takes its countdowns from the timetable, which can be replaced.
            }
        }
    }

    private void startRound(int round) {
        if (round != board.round() + 1) {
            throw impossible("starts round " + round + " after round " + board.round());
        }
        board.startRound();
        mover = Board.NOBODY;
    }

    private void startTurn(Dragon dragon) {
        if (board.round() < 0 || dragon.id() <= mover) {
            throw impossible("gives dragon " + dragon.id() + " a turn out of order");
        }
        mover = dragon.id();
    }

    private void changeTile(int tile, boolean hasPearl) {
        board.setPearl(tile, hasPearl);
        ate = !hasPearl;
    }

    private void act(Events events, int event) {
        Dragon dragon = living(events.dragon(event));
        int protocol = events.protocol(event);
        board.replied(dragon, protocol == EventSink.UNKNOWN_PROTOCOL ? assumedProtocol : protocol);
        freeSteps = Rules.freeSteps(dragon.length());
        ate = false;
        if (events.isSprint(event)) {
            tally.add(dragon.team(), Tally.Count.SPRINTS);
        }
        if (events.metering(event).timedOut()) {
            tally.add(dragon.team(), Tally.Count.ERRORS);
        }
    }

    private void step(Events events, int event) {
        Dragon dragon = living(events.dragon(event));
        if (board.round() < 0) {
            // Before play, an update only restates the map.
            return;
        }
        // Today's cost is tried first, because a tail that overlaps its own body could be either of two segments.
        int dropped = (ate ? 0 : 1) + (freeSteps-- > 0 ? 0 : 1);
        if (!endsAt(dragon, dropped, events.tail(event))) {
            oldSprintCosts = true;
            dropped = droppedToReach(dragon, events.tail(event));
        }
        board.step(dragon, events.facing(event), events.head(event), dropped);
        if (ate) {
            tally.add(dragon.team(), Tally.Count.PEARLS);
            ate = false;
        }
    }

    private int droppedToReach(Dragon dragon, int tail) {
        for (int dropped = 0; dropped <= MOST_DROPPED; dropped++) {
            if (endsAt(dragon, dropped, tail)) {
                return dropped;
            }
        }
        throw impossible("gives dragon " + dragon.id() + " a tail that is not on its body");
    }

    private static boolean endsAt(Dragon dragon, int dropped, int tail) {
        return dropped < dragon.length() && dragon.segment(dragon.length() - 1 - dropped) == tail;
    }

    private void split(Split split) {
        Dragon parent = living(split.parent());
        int kept = split.parentBody().length;
        int given = split.childBody().length;
        if (split.child() != board.nextId()
                || split.team() != parent.team()
                || Math.min(kept, given) < Rules.SHORTEST_DRAGON
                || kept + given != parent.length()) {
            throw impossible("splits dragon " + parent.id() + " into parts that do not match it");
        }
        board.split(parent, split.parentBody(), split.childBody(), split.childFacing());
        tally.add(parent.team(), Tally.Count.SPLITS);
    }

    private void ping(Ping ping) {
        Dragon sender = living(ping.sender());
        if (ping.hit() != Board.NOBODY) {
            living(ping.hit());
        }
        board.ping(sender, ping.value(), ping.hit(), ping.kind());
        tally.add(sender.team(), Tally.Count.PINGS);
    }

    private Dragon living(int id) {
        if (!board.isAlive(id)) {
            throw impossible("is about dragon " + id + ", which is not alive");
        }
        return board.dragon(id);
    }

    private InputException impossible(String what) {
        return new InputException("the replay is inconsistent: event " + (moment - 1) + " " + what);
    }
}
