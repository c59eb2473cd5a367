package fathom.e2e;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Team;
import fathom.engine.host.Match;
import fathom.engine.host.Players;
import fathom.engine.io.Cancel;
import fathom.engine.map.Maps;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.fork.Director;
import fathom.viewer.analysis.fork.Fork;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.TierStrip;
import fathom.viewer.analysis.postmortem.Escape;
import fathom.viewer.analysis.postmortem.PostMortem;
import fathom.viewer.ui.mind.Stepper;
import fathom.viewer.ui.shell.Desktop;
import fathom.viewer.ui.shell.GamePage;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The debugger from end to end, by keys and clicks alone. */
class StoryTest extends WindowRobot {
    private static final String MAP = "tidepool";
    private static final String BOT = "builtin:fast";
    private static final int ROUNDS = 80;

    private record Plot(long seed, int queen, int worsening, int death, Escape escape) {}

    @Test
    void aQueenWhoDiedIsFoundOutAndSaved() {
        // The game is looked for, so that the story survives changes to the bot.
        Plot plot = LongStream.range(1, 200)
                .mapToObj(StoryTest::plot)
                .flatMap(Optional::stream)
                .findFirst()
                .orElseThrow();
        preferences.put("new.map", MAP);
        preferences.put("new.a", BOT);
        preferences.put("new.b", BOT);
        clickOn("#new-game")
                .clickOn("#seed")
                .write("" + plot.seed())
                .clickOn("#start-paused")
                .clickOn("#start");
        await(() -> window.pages().size() == 1 && page().screen().panesDrawn().isDone());
        assertEquals(0, game().timeline().turns());

        clickOn("#rail-break").clickOn("#preset-tier").clickOn("#continue");
        awaitText("#break-status", "at 1 of 1");
        assertEquals(plot.queen(), game().focus());
        assertEquals(game().timeline().turnStart(plot.worsening()), game().moment());
        assertEquals(plot.worsening() + 1, game().timeline().turns(), "the engine has played no further");

        moveTo("#round").type(KeyCode.F7);
        Stepper stepper = page().screen().mind().stepper();
        await(() -> stepper.step().isPresent());
        while (!Desktop.ask(() -> stepper.step().orElseThrow().name().equals("queen kernel"))) {
            type(KeyCode.RIGHT);
        }
        await(() -> lookup("#mind .grade").tryQuery().isPresent());
        type(KeyCode.F8);

        clickOn("#probe-on").clickOn("#preset-queen-death").clickOn("#continue");
        await(() -> game().timeline().life(plot.queen()).dies()
                && text("#break-status").startsWith("at 1 of"));
        assertEquals(plot.queen(), game().focus());

        moveTo("#round").type(KeyCode.K);
        awaitText("#postmortem-cause", "In round " + plot.death() + " .*");
        awaitText("#postmortem-escape", "(?s).*round " + plot.escape().round() + "\\D.*");
        GamePage lost = page();
        int parted = game().timeline().turns();
        // At this size the button can be scrolled out of sight.
        interact(lookup("#play-escape").queryButton()::requestFocus).type(KeyCode.ENTER);

        int later = plot.death() + PostMortem.ROUNDS_TO_LIVE;
        await(() -> !page().equals(lost) && game().position().board().round() > later);
        assertTrue(text("#fork-chip").startsWith("fork at round"));
        Timeline fork = Desktop.ask(() -> game().timeline());
        assertTrue(fork.at(fork.roundEnd(later)).board().isAlive(plot.queen()));
        assertEquals(parted, lost.screen().game().timeline().turns());
    }

    /** A game in which the first queen whose tier worsens is the first to die, and in which her last escape works. */
    private static Optional<Plot> plot(long seed) {
        Timeline game = play(MAP, seed, BOT, BOT, ROUNDS);
        Optional<Life> dead =
                game.lives().stream().limit(2).filter(Life::dies).min(Comparator.comparingInt(Life::death));
        int worsening = Math.min(firstWorsening(game, Team.A), firstWorsening(game, Team.B));
        if (dead.isEmpty()
                || worsening >= game.turns()
                || game.turnDragon(worsening) != dead.get().id()
                || worsening >= game.lastTurn(dead.get().id(), game.end())) {
            return Optional.empty();
        }
        int queen = dead.get().id();
        int death = game.roundOf(dead.get().death());
        // The window's record stops soon after her death, and where exactly must not matter.
        Timeline known = playTo(seed, game.turnsBefore(dead.get().death()));
        Escape escape = PostMortem.of(known, queen).lastEscape();
        if (escape == null || !escape.equals(PostMortem.of(game, queen).lastEscape())) {
            return Optional.empty();
        }
        Fork fork = new Fork(known, escape.turn(), escape.line(), BOT, BOT, true);
        try (Director director = fork.open(fork.past(), Players::open, done -> {})) {
            Board board = director.match().game().board();
            int past = death + PostMortem.ROUNDS_TO_LIVE + 2;
            while (board.round() < past && board.isAlive(queen) && director.playTurn()) {
                Cancel.check();
            }
            return board.round() == past && board.isAlive(queen)
                    ? Optional.of(new Plot(seed, queen, worsening, death, escape))
                    : Optional.empty();
        }
    }

    private static Timeline playTo(long seed, int turns) {
        try (Match match = new Match(
                Maps.load(MAP, warning -> {}), seed, Players.open(BOT), Players.open(BOT), DebugSwitches.ALL)) {
            IntStream.range(0, turns).forEach(turn -> match.playTurn());
            return match.timeline();
        }
    }

    private static int firstWorsening(Timeline game, Team team) {
        try (Explainer explainer = Explainer.open(team, BOT)) {
            return explainer
                    .scanTiers(game, strip -> {})
                    .worseningAfter(-1)
                    .map(TierStrip.Cell::turn)
                    .orElse(Integer.MAX_VALUE);
        }
    }
}
