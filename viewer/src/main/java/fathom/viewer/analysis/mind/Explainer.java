package fathom.viewer.analysis.mind;

import fathom.engine.api.Team;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Stage;
import fathom.engine.host.JavaProgram;
import fathom.engine.host.Players;
import fathom.engine.host.Program;
import fathom.engine.host.Rerunner;
import fathom.engine.io.InputException;
import fathom.engine.rules.Board;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One team of one game, as one bot explains it. Every method takes the game as it now stands, so a live game just hands
 * over its latest timeline; another game, a fork or another timetable needs another explainer.
 *
 * <p>Calls block, and any number of threads may make them at once. An interrupt ends a call with a {@link
 * CancellationException}, and keeps the work done so far. What is returned never changes.
 */
public final class Explainer implements AutoCloseable {
    private static final int ROUNDS_PER_REPORT = 16;

    private final Cast cast;
    private final Rerunner rerunner;
    private final Chronicle chronicle = new Chronicle();
    private volatile Reruns reruns;
    private int overrides;
    private final @Nullable Tapes tapes;
    private final Rosters rosters;
    private final Surveys surveys;
    private final TierScan tiers;
    private final @Nullable Explainer grader;

    Explainer(Team team, String bot, Rerunner rerunner, boolean standIn) {
        this.rerunner = rerunner;
        tapes = rerunner instanceof Tapes external ? external : null;
        cast = tapes != null ? tapes.cast() : new Cast(bot, team, rerunner);
        reruns = new Reruns(cast);
        rosters = new Rosters(cast);
        surveys = new Surveys(cast, chronicle);
        tiers = new TierScan(cast, standIn);
        grader = bot.split(":", 2)[0].equals(Players.BUILTIN)
                ? null
                : new Explainer(team, Players.BUILTIN, rerunner(team, Players.BUILTIN), true);
    }

    /**
     * A name that is no bot is an {@link InputException}. A user's Java bot starts its JVM here, and an external one is
     * built at the first question, which says where it has to run.
     */
    public static Explainer open(Team team, String bot) {
        return new Explainer(team, bot, rerunner(team, bot), false);
    }

    /** The built-in level that the file names for a team, or else {@code builtin}. Nothing that it names is opened. */
    public static String defaultBot(Timeline timeline, Team team) {
        String[] parts = timeline.header().bot(team).split(":", 3);
        String level = parts.length > 1 && parts[0].equals(Players.BUILTIN) ? parts[0] + ":" + parts[1] : "";
        return Players.builtinNames().contains(level) ? level : Players.BUILTIN;
    }

    /** The id of a team's queen. A game under the old rules has none. */
    public static OptionalInt queen(Timeline timeline, Team team) {
        return timeline.lives().stream()
                .limit(2)
                .filter(life -> life.team() == team && !timeline.isUnderOldRules())
                .mapToInt(Life::id)
                .findFirst();
    }

    /** Whether a turn has been played to its end, which only the last of a timeline may not have been. */
    public static boolean canExplain(Timeline timeline, int turn) {
        return turn >= 0 && turn < timeline.turns() && PastTurn.isPlayed(timeline, turn);
    }

    /** The same turn, or an {@link InputException} if it cannot be explained. */
    public static int played(Timeline timeline, int turn) {
        if (!canExplain(timeline, turn) && !timeline.isHeld(turn)) {
            throw new InputException("the record stops before dragon " + timeline.turnDragon(turn) + " has acted");
        }
        return turn;
    }

    public String bot() {
        return cast.bot;
    }

    public Team team() {
        return cast.team;
    }

    /** The quick answer. If it says {@link Label#CHECKING}, follow it with {@link #verify}. */
    public Explanation explain(Timeline timeline, int turn) {
        return explain(timeline, turn, false);
    }

    /** Decides the dragon's turns up to this one, so that the answer is verified or advice. */
    public Explanation verify(Timeline timeline, int turn) {
        return explain(timeline, turn, true);
    }

    /** Whether the bot repeats the dragon's life up to this turn. It stops at the first turn that differs. */
    public boolean matches(Timeline timeline, int turn) {
        checked(cast.see(timeline), turn);
        return tapes != null ? tapes.matches(turn) : verify(timeline, turn).firstMismatch() == null;
    }

    /** What an external bot has finished of a dragon's life. It never waits. */
    public Pass pass(int dragon) {
        return tapes != null ? tapes.pass(dragon) : Pass.NONE;
    }

    /** An explanation's beliefs, held against the board as its turn began. */
    public WorldModel worldModel(Timeline timeline, Explanation explanation) {
        int moment = timeline.turnStart(explanation.turn());
        Board board = timeline.at(moment).board();
        return new WorldModel(
                new Judge(timeline, chronicle, board, moment).judge(explanation.all(Belief.class)),
                board,
                explanation.dragon());
    }

    /** Where a belief that was held on a turn came from. It re-runs each dragon that passed it on. */
    public Provenance provenance(Timeline timeline, int turn, Belief belief) {
        return Provenance.follow(
                timeline, turn, belief, earlier -> explain(timeline, earlier).all(Belief.class));
    }

    /** Each living teammate's values and plan targets. */
    public Roster roster(Timeline timeline, int moment) {
        return rosters.at(timeline, moment);
    }

    /** For a scan of values and, if asked, beliefs. The caller closes it. */
    public Tracer tracer(boolean beliefs) {
        return new Tracer(cast, chronicle, beliefs);
    }

    public TeamView teamView(Timeline timeline, int round) {
        return surveys.view(timeline, round);
    }

    /** Coverage and accuracy in every tenth round. {@code progress} is given the list so far, on this thread. */
    public List<Knowledge> scanKnowledge(Timeline timeline, Consumer<List<Knowledge>> progress) {
        return surveys.scan(timeline, progress);
    }

    /** The tiers of an explained turn; empty unless it is a queen's. */
    public Optional<Grading> grading(Timeline timeline, Explanation explanation) {
        if (!queen(timeline, cast.team).equals(OptionalInt.of(explanation.dragon()))) {
            return Optional.empty();
        }
        int turn = explanation.turn();
        Grading own = Grading.of(timeline, turn, cast.bot, explanation.label(), explanation.stages());
        if (own.choice() != null || grader == null) {
            return Optional.of(own);
        }
        List<Stage> stages = grader.explain(timeline, turn).stages();
        return Optional.of(Grading.of(timeline, turn, grader.bot(), Label.ADVICE, stages));
    }

    /** The tier that the team's queen played in every round. {@code progress} is given the strip so far, on this thread. */
    public TierStrip scanTiers(Timeline timeline, Consumer<TierStrip> progress) {
        List<TierStrip.Cell> cells = new ArrayList<>();
        int queen = queen(timeline, cast.team).orElse(Board.NOBODY);
        for (int round = 0; canExplain(timeline, timeline.turnOf(round, queen)); round++) {
            TierStrip.Cell cell = tiers.cell(timeline, queen, round);
            cells.add(cell.scale() != null || grader == null ? cell : grader.tiers.cell(timeline, queen, round));
            if (cells.size() % ROUNDS_PER_REPORT == 0) {
                progress.accept(new TierStrip(List.copyOf(cells)));
            }
        }
        return new TierStrip(List.copyOf(cells));
    }

    /** Stops the bot's processes, if it has any. */
    @Override
    public void close() {
        reruns.close();
        rerunner.close();
        if (grader != null) {
            grader.close();
        }
    }

    // A held turn can be explained and then overridden, and what was kept of it is then untrue.
    private synchronized Reruns reruns(Timeline timeline) {
        int known = timeline.overridden().size();
        if (known < overrides && timeline.held() != null) {
            throw new CancellationException();
        }
        if (known > overrides) {
            overrides = known;
            reruns.discard();
            reruns = new Reruns(cast);
        }
        return reruns;
    }

    Cast cast(Timeline timeline) {
        cast.see(timeline);
        return cast;
    }

    private void checked(Timeline timeline, int turn) {
        if (timeline.life(timeline.turnDragon(turn)).team() != cast.team) {
            throw new IllegalArgumentException("turn " + turn + " is not one of team " + cast.team);
        }
        played(timeline, turn);
    }

    private Explanation explain(Timeline timeline, int turn, boolean wait) {
        checked(cast.see(timeline), turn);
        return tapes != null ? tapes.explain(turn, !wait) : reruns(timeline).explain(timeline, turn, wait);
    }

    private static Rerunner rerunner(Team team, String bot) {
        Program program = Players.find(bot);
        return program instanceof JavaProgram java
                ? java.openForReruns(Program.TURN_LIMIT)
                : new Tapes(bot, team, program);
    }
}
