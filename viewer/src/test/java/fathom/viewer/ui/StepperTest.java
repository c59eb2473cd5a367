package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Stage;
import fathom.engine.host.Match;
import fathom.engine.host.Players;
import fathom.engine.map.Maps;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.Walk;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.paint.Frame;
import fathom.viewer.paint.Overlay;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.LiveEdge;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.mind.Stepper;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class StepperTest {
    private static final Timeline GAME = play();

    private final GameModel game = new GameModel(GAME, GAME.start(), Overlay.DEFAULTS);
    private final Playback playback = new Playback(game, LiveEdge.NONE);
    private final MindModel mind = new MindModel(game, Workers.INLINE);
    private final Stepper stepper = mind.stepper();

    @AfterEach
    void close() {
        mind.close();
    }

    @Test
    void eachStepShowsOnlyWhatWasKnownByThen() {
        int turn = GAME.turnOf(5, 0);
        game.go(Link.dragonAt(0, GAME.roundEnd(5)));
        stepper.forward(playback);
        assertEquals(GAME.turnStart(turn), game.moment());

        List<String> titles = stepper.steps().stream().map(Walk.Step::title).toList();
        assertEquals("observe", titles.get(0));
        assertTrue(titles.containsAll(List.of("search, depth 1", "search, depth 2", "search")), titles.toString());
        int world = titles.indexOf("world");
        int search = titles.indexOf("search, depth 1");
        int kernel = titles.indexOf("queen kernel");
        for (int step = 0; step < titles.size(); step++) {
            Frame frame = mind.think(playback.frame());
            Insight shown = frame.thoughts().insight();
            String where = titles.get(step);
            assertEquals(step >= world, frame.overlays().contains(Overlay.BELIEFS), where);
            assertEquals(step >= search, frame.thoughts().lens().sketch().action() != null, where);
            assertEquals(step >= kernel, !shown.footholds().isEmpty(), where);
            assertEquals(step == titles.size() - 1, frame.overlays().contains(Overlay.SONAR), where);
            assertTrue(shown.footholds().stream().allMatch(foothold -> foothold.truth() == null && !foothold.played()));
            assertNull(frame.thoughts().strikes());
            assertEquals(GAME.turnStart(turn), game.moment());
            stepper.forward(playback);
        }
        assertFalse(stepper.isInside());
        assertEquals(GAME.turnStart(GAME.turnOf(6, 0)), game.moment());
        assertEquals(Overlay.DEFAULTS, mind.think(playback.frame()).overlays());
    }

    @Test
    void backFromTheFirstStepOrLeavingTheTurnStepsOut() {
        stepper.forward(playback);
        assertEquals(0, game.focus());
        stepper.forward(playback);
        stepper.back();
        assertEquals("observe", stepper.step().orElseThrow().title());
        stepper.back();
        assertFalse(stepper.isInside());
        stepper.enterAt("Search", playback);
        assertEquals("search", stepper.step().orElseThrow().title());
        playback.step(1);
        assertFalse(stepper.isInside());
    }

    @Test
    void theActionSoFarFollowsTheLeaderAtEachDepth() {
        Action north = Action.move(Direction.N);
        Action east = Action.move(Direction.E);
        Choice choice = new Choice(
                "step",
                List.of(
                        Candidate.of(north, 1)
                                .term("food", 1)
                                .atNextDepth(5)
                                .atNextDepth(1)
                                .build(),
                        Candidate.of(east, 2)
                                .term("food", 3)
                                .atNextDepth(2)
                                .atNextDepth(3)
                                .build(),
                        Candidate.of(Action.SUICIDE, 3)
                                .veto("no")
                                .atNextDepth(9)
                                .build()),
                1,
                "total");
        game.go(Link.dragonAt(0, GAME.turnStart(0)));
        Explanation explanation = mind.insight(game.moment())
                .explanation()
                .cutTo(List.of(new Stage("search", List.of(choice), east), new Stage("guards", List.of(), null)), east);
        List<Walk.Step> steps = Walk.of(explanation).steps();
        assertEquals(
                Arrays.asList(null, north, east, east, east),
                steps.stream().map(Walk.Step::action).toList());
        Candidate early = steps.get(1).choice().orElseThrow().candidates().get(1);
        assertEquals(List.of(2.0), early.totalsByDepth());
        assertEquals(List.of(), early.terms());
    }

    private static Timeline play() {
        try (Match match = new Match(
                Maps.load("lagoon", warning -> {}),
                1,
                Players.open("builtin"),
                Players.open("builtin"),
                DebugSwitches.ALL)) {
            while (match.game().board().round() < 7) {
                match.playTurn();
            }
            return match.timeline();
        }
    }
}
