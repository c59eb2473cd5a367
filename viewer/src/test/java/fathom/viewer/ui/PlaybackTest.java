package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.testing.Boards;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import fathom.viewer.analysis.Caption;
import fathom.viewer.analysis.StepUnit;
import fathom.viewer.paint.BoardPainter;
import fathom.viewer.paint.Camera;
import fathom.viewer.paint.Palette;
import fathom.viewer.paint.Raster;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.LiveEdge;
import fathom.viewer.ui.game.Playback;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlaybackTest {
    private static final List<Timeline> GAMES = Games.random(8);

    private final Timeline duel =
            Games.scripted(Boards.parse("""
                    a a A . . . .
                    . . . . . . .
                    b b B . . . .
                    """).map(), "MOVE E", "MOVE E", "MOVE E", "MOVE E", "MOVE E", "MOVE W");

    @Test
    void forwardThenBackReturnsFromAnyMomentByAnyUnit() {
        Random random = new Random(1);
        for (Timeline timeline : GAMES) {
            for (int trial = 0; trial < 200; trial++) {
                GameModel game = Games.model(timeline);
                Playback playback = new Playback(game, LiveEdge.NONE);
                StepUnit unit = StepUnit.values()[trial % 4];
                int start = timeline.start() + random.nextInt(timeline.end() - timeline.start());
                game.go(Link.dragonAt(random.nextInt(timeline.lives().size()), start));
                int way = random.nextBoolean() ? 1 : -1;
                int taken = 0;
                for (int wanted = random.nextInt(12); taken < wanted; taken++) {
                    int before = game.moment();
                    playback.step(unit, way);
                    if (game.moment() == before) {
                        break;
                    }
                }
                playback.step(unit, -way * taken);
                assertEquals(start, game.moment(), unit + " x " + way * taken);
            }
        }
    }

    @Test
    void captionsUseTheRoundThatBotsWereGiven() {
        assertEquals(
                List.of(
                        "ROUND 0, before play",
                        "ROUND 0, end of round",
                        "ROUND 1, end of round",
                        "ROUND 2, end of game"),
                captions(StepUnit.ROUND));
        assertEquals(
                List.of(
                        "ROUND 0, before play",
                        "ROUND 0, before #1 moves",
                        "ROUND 1, before #1 moves",
                        "ROUND 2, before #1 moves",
                        "ROUND 2, end of game"),
                captions(StepUnit.DRAGON));
        assertEquals(8, captions(StepUnit.TURN).size());
    }

    @Test
    void theEndShowsTheLastAction() {
        GameModel game = Games.model(duel);
        new Playback(game, LiveEdge.NONE).jumpTo(Integer.MAX_VALUE);
        assertEquals(1, game.position().board().dragons().size());
        assertEquals(5, game.position().board().dragon(0).head());
    }

    @Test
    void oneTimesIsFiveRoundsASecondEitherWay() {
        GameModel game = Games.model(GAMES.get(0));
        Playback playback = new Playback(game, LiveEdge.NONE);
        playback.toggle(Playback.State.FORWARDS);
        for (int frame = 0; frame < 119; frame++) {
            playback.tick(1 / 60.0);
        }
        assertEquals(game.timeline().roundEnd(9), game.moment());
        playback.toggle(Playback.State.BACKWARDS);
        playback.scaleSpeed(0.5);
        playback.tick(1.99);
        assertEquals(game.timeline().roundEnd(4), game.moment());
        playback.tick(100);
        assertEquals(game.timeline().start(), game.moment());
        assertEquals(Playback.State.PAUSED, playback.stateProperty().getValue());
    }

    @Test
    void speedStaysWithinItsRange() {
        Playback playback = new Playback(Games.model(duel), LiveEdge.NONE);
        playback.scaleSpeed(1000);
        assertEquals(32, playback.speedProperty().get());
        playback.scaleSpeed(1e-6);
        assertEquals(0.125, playback.speedProperty().get());
    }

    @Test
    void playingJumpingAndSteppingBackGiveTheSamePicture() {
        for (Timeline timeline : GAMES) {
            GameModel game = Games.model(timeline);
            Playback playback = new Playback(game, LiveEdge.NONE);
            BoardPainter painter = new BoardPainter();
            game.focusQueen();
            playback.toggle(Playback.State.FORWARDS);
            while (game.moment() < timeline.roundEnd(6)) {
                playback.tick(0.07);
                picture(painter, playback);
            }
            playback.pause();
            int[] played = picture(painter, playback);
            playback.jumpTo(timeline.end());
            playback.jumpTo(timeline.roundEnd(6));
            assertArrayEquals(played, picture(new BoardPainter(), playback));
            playback.jumpTo(timeline.roundEnd(11));
            playback.step(StepUnit.ROUND, -5);
            assertArrayEquals(played, picture(painter, playback));
        }
    }

    @Test
    void aHeadSlidesBetweenTilesUpToFourTimesSpeed() {
        Playback playback = new Playback(Games.model(duel), LiveEdge.NONE);
        playback.toggle(Playback.State.FORWARDS);
        playback.tick(0.05);
        assertEquals(
                2.75, playback.frame().figure(0).headSpot(duel.map().terrain()).x(), 1e-9);
        playback.scaleSpeed(8);
        playback.tick(0.025);
        assertTrue(playback.frame().figures().stream().allMatch(figure -> figure.head() == 0));
    }

    private List<String> captions(StepUnit unit) {
        GameModel game = Games.model(duel);
        Playback playback = new Playback(game, LiveEdge.NONE);
        game.go(Link.dragon(1));
        List<String> captions = new ArrayList<>();
        for (int before = -1; before != game.moment(); playback.step(unit, 1)) {
            before = game.moment();
            captions.add(Caption.of(duel, before).toString());
        }
        return captions;
    }

    private static int[] picture(BoardPainter painter, Playback playback) {
        Raster raster = new Raster(500, 400);
        Camera camera = Camera.fitted(playback.frame().timeline().map().torus(), 500, 400, 1);
        painter.paint(playback.frame(), camera, Palette.DARK, raster);
        return raster.pixels();
    }
}
