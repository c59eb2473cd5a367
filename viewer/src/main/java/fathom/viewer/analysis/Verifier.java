package fathom.viewer.analysis;

import fathom.engine.api.Team;
import fathom.engine.download.OriginalMap;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.rules.DebugOutput;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.Game;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.Standing;
import fathom.engine.rules.Timetable;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.EventLog;
import fathom.engine.timeline.Events;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Plays a file's replies again on the engine. The first event that differs is an {@link InputException}. */
public final class Verifier {
    private final Replay replay;
    private final Events recorded;
    private final GameMap map;
    private final boolean rewritten;
    private final EventLog log = new EventLog();
    private final Game game;
    private final List<RecordedReply> replies = new ArrayList<>();
    // Teams whose complaints from the engine are missing from the file, by the server's doing or an output limit.
    private final Set<Team> muted = EnumSet.noneOf(Team.class);
    private Team moverTeam = Team.A;
    private int nextRecorded;
    private int nextPlayed;

    private Verifier(Replay replay) {
        this.replay = replay;
        recorded = replay.events();
        map = replay.header().map();
        rewritten = !OriginalMap.hasCountdowns(recorded);
        game = Game.start(map, Timetable.seeded(map, replay.header().seed().orElseThrow()), DebugSwitches.ALL, log);
        for (Team team : Team.BOTH) {
            if (rewritten && replay.header().bot(team).isEmpty()) {
                muted.add(team);
            }
        }
    }

    /** Returns the reply of each turn. A game that cannot be simulated is refused, with the reason. */
    public static List<RecordedReply> verify(Timeline timeline) {
        return verify(timeline, Integer.MAX_VALUE);
    }

    /** The same, for no more than the first so many turns. */
    public static List<RecordedReply> verify(Timeline timeline, int turns) {
        if (timeline.isUnderOldRules()) {
            String sign = timeline.header().seed().isEmpty()
                    ? "it has no seed"
                    : "its sprint costs or standings are not today's";
            throw new InputException("it was played under older rules (" + sign + "), so it cannot be simulated");
        }
        if (!timeline.timetable().isKnown()) {
            throw new InputException("it is a ladder download, from which the server removed the beds, so it cannot be"
                    + " simulated without its original map (--map)");
        }
        return new Verifier(timeline.replay()).play(turns);
    }

    /** For a file whose events contradict each other: looks for where it first parts from the rules. */
    public static void findFirstDifference(Replay replay) {
        if (replay.header().seed().isPresent() && OriginalMap.hasCountdowns(replay.events())) {
            new Verifier(replay).play(Integer.MAX_VALUE);
        }
    }

    private List<RecordedReply> play(int turns) {
        compare();
        while (nextRecorded < recorded.size() && game.nextTurn()) {
            if (replies.size() == turns) {
                return replies;
            }
            Dragon mover = game.board().dragon(game.mover());
            moverTeam = mover.team();
            compare();
            if (nextRecorded == recorded.size()) {
                break;
            }
            RecordedReply turn = RecordedReply.of(recorded, nextRecorded - 1, mover);
            replies.add(turn);
            game.announce(turn.reply(), turn.metering());
            game.resolve();
            compare();
        }
        compare();
        if (nextRecorded < recorded.size()) {
            throw differs("the game has ended");
        }
        if (replay.result().terminated()) {
            checkResult();
        }
        return replies;
    }

    private void compare() {
        Events played = log.snapshot();
        for (skipLimits(); nextPlayed < played.size(); nextPlayed++, skipLimits()) {
            boolean ended = nextRecorded == recorded.size();
            if (!ended && recorded.same(nextRecorded, played, nextPlayed)) {
                nextRecorded++;
            } else if (!isLeftOut(played, nextPlayed)
                    && (!ended || replay.result().terminated())) {
                throw differs(EventText.describe(played, map.torus(), nextPlayed));
            }
        }
    }

    // The line that crossed a limit is not recorded, so the crossing itself has to be taken on trust.
    private void skipLimits() {
        if (nextRecorded < recorded.size()
                && recorded.kind(nextRecorded) == EventKind.ENGINE_LOG
                && recorded.text(nextRecorded).equals(DebugOutput.LIMIT_REACHED)
                && muted.add(moverTeam)) {
            nextRecorded++;
        }
    }

    private boolean isLeftOut(Events played, int event) {
        return switch (played.kind(event)) {
            case PEARL_COUNTDOWN -> rewritten;
            case ENGINE_LOG -> muted.contains(moverTeam);
            default -> false;
        };
    }

    private void checkResult() {
        // The host may stop a game after any round, which is then scored as at the round limit.
        if (!game.isRoundOver()) {
            throw differs("round " + game.board().round() + " is not over");
        }
        GameResult result = GameResult.of(game.board());
        if (!result.equals(replay.result())) {
            throw new InputException(
                    "the result differs: the file has " + words(replay.result()) + "; the engine has " + words(result));
        }
    }

    private static String words(GameResult result) {
        return (result.winner() == null ? "a draw" : "a win for " + result.winner()) + " ("
                + EventFields.word(result.endReason()) + ") with A " + words(result.a()) + " and B "
                + words(result.b());
    }

    private static String words(Standing standing) {
        return "at " + standing.dragonCount() + " dragons, queen " + standing.queenLength() + ", longest "
                + standing.longestDragon() + ", total " + standing.totalLength();
    }

    private InputException differs(String engine) {
        String file = nextRecorded < recorded.size()
                ? "\"" + EventText.describe(recorded, map.torus(), nextRecorded) + "\""
                : "no more events";
        String when = game.board().round() < 0
                ? "before round 0"
                : "in round " + game.board().round();
        return new InputException("event " + nextRecorded + " differs, " + when + ": the file has " + file
                + "; the engine has \"" + engine + "\"");
    }
}
