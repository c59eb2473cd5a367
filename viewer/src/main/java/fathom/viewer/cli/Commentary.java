package fathom.viewer.cli;

import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.host.Answer;
import fathom.engine.host.Match;
import fathom.engine.host.Problem;
import fathom.engine.io.Elapsed;
import fathom.engine.rules.Board;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.Game;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.Lead;
import fathom.engine.rules.Metering;
import fathom.engine.rules.Standing;
import fathom.engine.timeline.Notice;
import fathom.viewer.analysis.cpu.CpuUse;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;

/** Prints a game as {@code unswbc run} does. Progress, and what the toolkit hides, go to standard error. */
final class Commentary implements Match.Listener {
    private static final int PROGRESS_ROUNDS = 50;

    private final Terminal terminal;
    private final Game game;
    private final boolean verbose;
    private final long startNanos = System.nanoTime();
    private final Set<String> warned = new HashSet<>();
    private final Map<Team, LongStream.Builder> points = new EnumMap<>(Team.class);
    private int round;

    Commentary(Terminal terminal, Game game, boolean verbose) {
        this.terminal = terminal;
        this.game = game;
        this.verbose = verbose;
    }

    @Override
    public void answered(int dragon, Team team, Answer answer) {
        showProgress(game.board());
        for (Problem problem : answer.problems()) {
            if (problem.kind() == Notice.Kind.FAILED) {
                terminal.line(who(dragon, team) + problem.words());
                if (!problem.detail().isEmpty()) {
                    terminal.note("  " + problem.detail());
                }
            } else if (verbose || warned.add(team + " " + problem.kind())) {
                terminal.warn(who(dragon, team) + problem + (verbose ? "" : " (-v shows any more like this)"));
            }
        }
        Metering metering = answer.metering();
        boolean metered = metering.metered() && !metering.timedOut();
        if (metered) {
            points.computeIfAbsent(team, unused -> LongStream.builder()).add(metering.points());
        }
        if (verbose) {
            show(who(dragon, team) + "stdout:", answer.stdout());
            if (metered) {
                terminal.line(who(dragon, team) + "points " + metering.points());
            }
            show(who(dragon, team) + "stderr:", answer.stderr());
        }
    }

    @Override
    public void died(int dragon, Team team, DeathReason reason) {
        terminal.line(who(dragon, team) + "died: " + reason.words());
    }

    void finish() {
        GameResult result = game.result();
        String outcome = result.winner() == null ? "draw" : "team " + result.winner() + " wins";
        terminal.line(outcome + " after " + (game.board().round() + 1) + " rounds (" + reason(result) + ") ("
                + Elapsed.since(startNanos) + ")");
        points.forEach((team, spent) -> terminal.line("team " + team + " points per turn: "
                + CpuUse.summary(spent.build().sorted().toArray())));
        terminal.flush();
    }

    private static String reason(GameResult result) {
        Lead lead = Lead.of(result.a(), result.b(), true);
        if (lead.rule() == Lead.Rule.ELIMINATION) {
            return lead.leader() == null ? "both teams eliminated" : "by elimination";
        }
        Standing each = result.a();
        return lead.leader() == null
                ? "equal length: queen " + each.queenLength() + ", longest " + each.longestDragon() + ", total "
                        + each.totalLength() + " each"
                : lead.rule().words() + ", " + lead.ahead() + " to " + lead.behind();
    }

    private void showProgress(Board board) {
        if (board.round() == round) {
            return;
        }
        round = board.round();
        terminal.flush();
        if (verbose || round == 1 || round % PROGRESS_ROUNDS == 0) {
            terminal.note("running round " + (round + 1) + "/" + Rules.ROUNDS + " --  dragons: "
                    + board.unitCount(Team.A) + " vs " + board.unitCount(Team.B));
        }
    }

    private void show(String heading, byte[] output) {
        if (output.length > 0) {
            terminal.line(heading);
            for (String line : new String(output, StandardCharsets.UTF_8).split("\r?\n", -1)) {
                terminal.line(line.replace("\t", "    "));
            }
        }
    }

    private String who(int dragon, Team team) {
        return "round " + round + ": bot " + dragon + " (team " + team + ") ";
    }
}
