package fathom.viewer.analysis.postmortem;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Rules;
import fathom.engine.api.Torus;
import fathom.engine.host.Problem;
import fathom.engine.rules.Board;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.DebugOutput;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.Metering;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Notice;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.postmortem.Cause.Kind;
import fathom.viewer.analysis.threat.Moves;
import fathom.viewer.analysis.threat.Space;
import fathom.viewer.analysis.threat.ThreatText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds one {@link Cause}, by asking of the fatal turn what took the choice away before asking what was chosen. */
final class Coroner {
    private final Timeline timeline;
    private final Torus torus;
    private final Life life;
    private final int turn;
    private final int round;
    private final Board before;
    private final Dragon mover;
    private final LastMove move;
    private final DeathReason reason;

    Coroner(Timeline timeline, Life life, int turn) {
        this.timeline = timeline;
        this.life = life;
        this.turn = turn;
        torus = timeline.map().torus();
        round = timeline.roundOf(life.death());
        before = timeline.at(timeline.turnStart(turn)).board();
        mover = before.dragon(timeline.turnDragon(turn));
        move = LastMove.of(timeline, turn, mover.head());
        reason = timeline.events().deathReason(life.death());
    }

    Cause cause() {
        if (mover.id() != life.id()) {
            return struck();
        }
        Cause failed = failed();
        if (failed != null) {
            return failed;
        }
        List<Direction> exits = Space.exits(Space.blocks(before, mover));
        if (move.isBlind(torus) && (reason == DeathReason.HIT_OTHER_BODY || reason == DeathReason.HIT_HEAD_TO_HEAD)) {
            return blind(exits);
        }
        if (exits.isEmpty()) {
            Box box = Box.around(timeline, life.id(), turn);
            String split = Moves.canSplit(before, mover) ? ", though it could have split" : "";
            return cause(
                    Kind.BOXED_IN,
                    box.others(),
                    box.choiceTurn(),
                    "was " + box.words(timeline),
                    "; it then " + deed() + split);
        }
        if (reason == DeathReason.HIT_HEAD_TO_HEAD && isEnemy(life.killer())) {
            String lengths = mover.length() + " segments for "
                    + timeline.life(life.killer()).lastLength();
            return cause(Kind.TRADE, "chose a trade", ": it " + deed() + ", giving " + lengths);
        }
        return needless(exits);
    }

    private Cause struck() {
        List<Integer> chain = new ArrayList<>(List.of(mover.id()));
        List<String> actions = new ArrayList<>(List.of(move.action().toString()));
        for (Life link = timeline.life(mover.id());
                link.parent() != Board.NOBODY && timeline.roundOf(link.birth()) == round;
                link = timeline.life(link.parent())) {
            chain.add(link.parent());
            actions.add(0, "SPLIT " + timeline.events().split(link.birth()).childBody().length);
        }
        String who = name(mover.id())
                + (chain.size() == 1 ? "" : ", just split from " + name(chain.get(chain.size() - 1)) + ",");
        String how = (move.steps() == 1 ? "one step" : "a sprint of " + move.steps() + " steps")
                + (move.throughPortal() ? " through a portal" : "");
        String blind = move.isBlind(torus) ? ", from too far away to see it" : "";
        boolean enemy = isEnemy(mover.id());
        return cause(
                enemy ? Kind.STRUCK : Kind.RAMMED,
                chain,
                timeline.lastTurn(life.id(), life.death()),
                enemy ? "was struck" : "was rammed",
                " by " + (enemy ? "" : "its friend ") + who + " with " + how + " (" + String.join(", then ", actions)
                        + ")" + blind);
    }

    private @Nullable Cause failed() {
        Notice notice = timeline.notices().stream()
                .filter(each -> each.kind() == Notice.Kind.FAILED && each.dragon() == life.id())
                .filter(each -> each.moment() > timeline.turnStart(turn))
                .findFirst()
                .orElse(null);
        Metering metering = timeline.events().metering(timeline.actionEvent(turn));
        if (metering.timedOut() || (notice != null && notice.text().startsWith(Problem.OUT_OF_TIME))) {
            return cause(
                    Kind.TIMEOUT, "timed out", metering.metered() ? ", after " + metering.points() + " points" : "");
        }
        if (metering.exceeded() && move.action().equals(Action.SUICIDE)) {
            return cause(Kind.TIMEOUT, "ran out of CPU points", ", at " + metering.points());
        }
        return notice == null ? null : cause(Kind.CRASH, "crashed", ": its bot " + notice.text());
    }

    private Cause blind(List<Direction> exits) {
        String only = exits.isEmpty() ? "; it had no other way to go" : "";
        return cause(
                move.throughPortal() ? Kind.BLIND_PORTAL : Kind.BLIND_SPRINT,
                move.throughPortal() ? "went blind through a portal" : "sprinted beyond its view",
                ": it " + deed() + ", which it could not see" + only);
    }

    private Cause needless(List<Direction> exits) {
        boolean unreadable = move.complaint().startsWith(DebugOutput.UNREADABLE);
        Optional<Feeding> feeding = unreadable || reason == DeathReason.HIT_HEAD_TO_HEAD
                ? Optional.empty()
                : Feeding.of(timeline, before, life, move);
        if (feeding.isPresent()) {
            Feeding meal = feeding.get();
            return cause(
                    Kind.FEEDING,
                    List.of(),
                    turn,
                    "seems to have fed " + name(meal.fed()),
                    ": it " + deed() + ", and its team ate " + meal.eaten() + " of its " + meal.pearls() + " pearls");
        }
        String open = ", with " + ThreatText.sides(exits) + " open";
        if (reason != DeathReason.NO_VALID_ACTION) {
            return cause(Kind.COLLISION, "collided needlessly", ": it " + deed() + open);
        }
        if (move.action().equals(Action.SUICIDE) && !unreadable) {
            return cause(
                    Kind.NO_ACTION,
                    "gave no action",
                    open + "; a replay does not say whether its bot crashed or meant it");
        }
        return cause(Kind.INVALID_ACTION, "gave an invalid action", ": it " + deed() + open);
    }

    /** What it did on its fatal turn, to follow "it". */
    private String deed() {
        String played = "played " + move.action();
        return switch (reason) {
            case HIT_WALL -> played + " into kelp";
            case HIT_SELF -> played + " into its own body";
            case HIT_OTHER_BODY -> played + " into " + name(life.killer());
            case HIT_HEAD_TO_HEAD -> played + " into the head of " + name(life.killer());
            case NO_VALID_ACTION -> refused(played);
        };
    }

    // A download has none of the opponent's complaints, so the words come from the rules.
    private String refused(String played) {
        if (move.action() instanceof Action.Split split) {
            boolean fits = split.segments() >= Rules.SHORTEST_DRAGON
                    && split.segments() <= mover.length() - Rules.SHORTEST_DRAGON;
            return played + (fits ? " at the unit limit" : " at a length of " + mover.length());
        }
        if (move.action() instanceof Action.Move) {
            return played + " but could not pay for step " + move.steps();
        }
        return move.complaint().startsWith(DebugOutput.UNREADABLE)
                ? "sent the unreadable line '" + move.complaint().substring(DebugOutput.UNREADABLE.length()) + "'"
                : "gave no action";
    }

    private Cause cause(Kind kind, String what, String rest) {
        return cause(kind, life.killer() == Board.NOBODY ? List.of() : List.of(life.killer()), turn, what, rest);
    }

    private Cause cause(Kind kind, List<Integer> culprits, int choiceTurn, String what, String rest) {
        String name = name(life.id());
        String sentence =
                "In round " + round + " at " + torus.name(life.lastHead()) + ", " + name + " " + what + rest + ".";
        return new Cause(life.id(), round, turn, kind, life.killer(), culprits, choiceTurn, sentence);
    }

    private boolean isEnemy(int dragon) {
        return dragon != Board.NOBODY && timeline.life(dragon).team() != life.team();
    }

    private String name(int dragon) {
        return dragon == Board.NOBODY ? "another dragon" : EventText.name(timeline, dragon);
    }
}
