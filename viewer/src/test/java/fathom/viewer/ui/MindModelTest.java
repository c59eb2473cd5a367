package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Team;
import fathom.engine.host.Match;
import fathom.engine.host.Players;
import fathom.engine.map.Maps;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Boards;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import fathom.viewer.analysis.Foothold;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.mind.Label;
import fathom.viewer.paint.BoardPainter;
import fathom.viewer.paint.Camera;
import fathom.viewer.paint.Frame;
import fathom.viewer.paint.Lens;
import fathom.viewer.paint.Overlay;
import fathom.viewer.paint.Palette;
import fathom.viewer.paint.Raster;
import fathom.viewer.paint.Subject;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.LiveEdge;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.mind.BeliefsTopic;
import fathom.viewer.ui.mind.MindModel;
import fathom.viewer.ui.mind.MovesTopic;
import fathom.viewer.ui.mind.QueenStrips;
import fathom.viewer.ui.mind.SafetyTopic;
import fathom.viewer.ui.mind.Spotlight;
import fathom.viewer.ui.mind.TeamTopic;
import fathom.viewer.ui.mind.Topic;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Fact;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class MindModelTest {
    private static final Timeline SELF_PLAY = LongStream.range(1, 40)
            .mapToObj(MindModelTest::selfPlay)
            .filter(game -> game.turnOf(40, 0) != Timeline.NONE && game.turnOf(40, 1) != Timeline.NONE)
            .findFirst()
            .orElseThrow();

    private final List<Runnable> undelivered = new ArrayList<>();
    private final Workers workers = new Workers(Runnable::run, undelivered::add);
    private GameModel game = new GameModel(SELF_PLAY, SELF_PLAY.start(), Set.of());
    private MindModel mind = new MindModel(game, workers);

    @Test
    void whateverOrderAnswersArriveInTheyBelongToTheTurnOnScreen() {
        Random random = new Random(1);
        int answered = 0;
        for (int move = 0; move < 80; move++) {
            int turn = random.nextInt(SELF_PLAY.turns());
            game.go(Link.dragonAt(SELF_PLAY.turnDragon(turn), SELF_PLAY.turnStart(turn)));
            while (!undelivered.isEmpty() && random.nextInt(5) > 0) {
                undelivered.remove(random.nextInt(undelivered.size())).run();
            }
            Insight insight = frame().thoughts().insight();
            assertTrue(insight == null || insight.turn() == turn);
            answered += insight == null ? 0 : 1;
        }
        assertTrue(answered > 5 && answered < 80, "some were shown and some were pending: " + answered);
    }

    @Test
    void aQuickAnswerIsVerifiedBehindTheWindow() {
        goTo(30, 0);
        assertEquals(Label.VERIFIED, insight().explanation().label());
        mind.explainWith(mind.team(), "hunter");
        assertNull(mind.insight(game.moment()));
        deliver();
        assertEquals(Label.ADVICE, insight().explanation().label());
        mind.explainWith(mind.team(), "no-such-bot");
        deliver();
        assertTrue(mind.failure(game.moment()).contains("no-such-bot"));
    }

    @Test
    void withNoBotTheTruthIsStillShown() {
        watch(Games.scripted(Boards.parse("""
                a a A . . . . . . .
                . . . . . . . . . .
                . . . B b b . . . .
                """).size(10, 10).map(), "MOVE S", "MOVE NW"));
        mind.explainWith(Team.A, "");
        game.show(Overlay.LANDINGS);
        goTo(0, 0);
        String sheet = read(new SafetyTopic(game, mind, workers));
        assertTrue(sheet.contains("Strike #1 by MOVE"), sheet);
        assertTrue(
                insight().ranked().get(0).played() && insight().ranked().get(0).isStruck());
    }

    @Test
    void aLandingCalledSafeIsFlaggedIfADragonOutOfSightCanStrikeIt() {
        watch(Games.scripted(Boards.parse("""
                . . . . . . . . . . . . . . . . . . . .
                a a A . . . . B b b b b b b b b . . . .
                """).size(24, 12).map(), "MOVE E", "MOVE WWWW"));
        goTo(0, 0);
        Foothold played = insight().ranked().get(0);
        assertTrue(played.played() && played.isMisjudged());
        assertTrue(read(new SafetyTopic(game, mind, workers)).contains("called safe but could be struck"));
        assertTrue(SafetyTopic.card(played, game.timeline().map().torus()).contains("strict margin"));
        game.show(Overlay.DIFFERENCE);
        deliver();
        assertTrue(read(new BeliefsTopic(game, mind, workers)).contains("#1 at (7,1), length 9"));
    }

    @Test
    void aClickedTileIsAskedAboutInMovesAndInBeliefs() {
        goTo(20, 0);
        game.pin(new Subject.Tile(game.position().board().dragon(0).segment(1)));
        String moves = read(new MovesTopic(game, mind, workers));
        assertTrue(moves.contains("Why not") && moves.contains("fatal"), moves);
        game.show(Overlay.DIFFERENCE);
        deliver();
        String beliefs = read(new BeliefsTopic(game, mind, workers));
        assertTrue(beliefs.contains("← "), beliefs);
    }

    @Test
    void theTeamTabNamesEachRoleAndATopicPutsTheBoardBack() {
        goTo(30, 0);
        game.show(Overlay.SONAR);
        TeamTopic team = new TeamTopic(game, mind, workers);
        Spotlight spotlight = new Spotlight(game);
        spotlight.on(team.overlays());
        team.enter();
        assertEquals(Set.of(Overlay.TARGETS), game.overlays());
        assertTrue(read(team).contains("queen #0"));
        game.show(Overlay.TEAM);
        assertTrue(read(team).contains("Coverage"));
        assertFalse(team.knowledge().isEmpty());
        team.leave();
        spotlight.off();
        assertEquals(Set.of(Overlay.SONAR), game.overlays());
    }

    @Test
    void everyOverlayDrawsSomethingOfItsOwn() {
        goTo(12, 0);
        List<Integer> pictures = new ArrayList<>(List.of(picture()));
        for (Overlay overlay : List.of(
                Overlay.MOVES,
                Overlay.TIERS,
                Overlay.LANDINGS,
                Overlay.BELIEFS,
                Overlay.DIFFERENCE,
                Overlay.TEAM,
                Overlay.MARKS,
                Overlay.TARGETS)) {
            game.show(overlay);
            pictures.add(picture());
            game.hide(overlay);
        }
        for (Lens lens : List.of(
                Lens.PLAIN.withLayer(Lens.AGE),
                Lens.PLAIN.withLayer("strict margin"),
                Lens.PLAIN.labelledBy("role", ""))) {
            mind.look(old -> lens);
            pictures.add(picture());
        }
        assertEquals(pictures.size(), Set.copyOf(pictures).size());
    }

    @Test
    void theStripsCoverEveryTurnOfBothQueens() {
        QueenStrips strips = new QueenStrips(game, mind, workers);
        strips.start();
        deliver();
        for (int queen = 0; queen < 2; queen++) {
            Team team = SELF_PLAY.life(queen).team();
            int turns = SELF_PLAY.roundOf(SELF_PLAY.turnStart(SELF_PLAY.lastTurn(queen, SELF_PLAY.end()))) + 1;
            assertEquals(turns, strips.tiers(team).cells().size());
            assertEquals(turns, strips.dangers(team).size());
        }
        List<Integer> visited = new ArrayList<>();
        while (strips.jumpToWorsening(1)) {
            visited.add(SELF_PLAY.turnsBefore(game.moment()));
        }
        assertEquals(
                strips.tiers(Team.A).worsenings().stream()
                        .map(cell -> cell.turn())
                        .toList(),
                visited);
    }

    @Test
    void playKeepsToTheBoardsThatTheFocusedDragonSaw() {
        goTo(3, 1);
        game.show(Overlay.MOVES);
        Playback playback = new Playback(game, LiveEdge.NONE);
        playback.toggle(Playback.State.FORWARDS);
        playback.tick(0.39);
        assertEquals(SELF_PLAY.turnStart(SELF_PLAY.turnOf(5, 1)), game.moment());
    }

    private static Timeline selfPlay(long seed) {
        try (Match match = new Match(
                Maps.load("lagoon", warning -> {}),
                seed,
                Players.open("builtin:fast"),
                Players.open("builtin:fast"),
                DebugSwitches.ALL)) {
            boolean more = true;
            while (more && (match.game().board().round() < 60 || !match.game().isRoundOver())) {
                more = match.playTurn();
            }
            return match.timeline();
        }
    }

    private void watch(Timeline timeline) {
        game = new GameModel(timeline, timeline.start(), Set.of());
        mind = new MindModel(game, workers);
    }

    private void goTo(int round, int dragon) {
        game.go(Link.dragonAt(dragon, game.timeline().turnStart(game.timeline().turnOf(round, dragon))));
        game.settle();
        deliver();
    }

    private void deliver() {
        while (!undelivered.isEmpty()) {
            undelivered.remove(0).run();
        }
    }

    private Insight insight() {
        Insight insight = mind.insight(game.moment());
        assertNotNull(insight, mind.failure(game.moment()));
        return insight;
    }

    private Frame frame() {
        return mind.think(
                Frame.still(game.timeline(), game.position(), game.overlays()).attending(game.focus(), game.pointed()));
    }

    private int picture() {
        deliver();
        Camera camera = Camera.whole(game.timeline().map().torus(), 24);
        Raster raster = new Raster(camera.width(), camera.height());
        new BoardPainter().paint(frame(), camera, Palette.DARK, raster);
        // The legend, along the bottom, would differ even if nothing were drawn.
        return Arrays.hashCode(Arrays.copyOf(raster.pixels(), camera.width() * (camera.height() - 60)));
    }

    /** A topic as text, once what it asks for has come. */
    private String read(Topic topic) {
        for (int pass = 0; pass < 2; pass++) {
            deliver();
            topic.entries(insight());
        }
        deliver();
        return topic.entries(insight()).stream()
                .map((Entry entry) -> entry instanceof Fact fact ? fact.name() + " " + fact.text() : entry.toString())
                .collect(Collectors.joining("\n"));
    }
}
