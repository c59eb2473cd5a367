package fathom.viewer.paint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import fathom.engine.testing.Boards;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;

class BoardPainterTest {
    private static final int TILE = 40;
    private static final Palette DARK = Palette.DARK;

    private final Timeline timeline = Games.scripted(
            Boards.parse("""
                    . . . . . . . . . .
                    . . . . . . . a a A
                    . . . .|. . . . . .
                    b b B5. . . . . . .
                    . . . . . .5. . . .
                    """).size(10, 10).map(),
            "MOVE E/DOT 5 7 255 0 0/LINE 9 8 1 8 0 255 0/SONAR S 1",
            "MOVE E/DOT 7 7 0 0 255",
            "MOVE E",
            "MOVE E");

    @Test
    void aBodyCrossesTheSeamAndNotTheBoard() {
        Raster picture = paint(still(Set.of()));
        assertEquals(DARK.teamA(), at(picture, 9.72, 1.5));
        assertEquals(DARK.teamA(), at(picture, 0.1, 1.5));
        assertEquals(DARK.water(), at(picture, 4.5, 1.5));
        assertEquals(DARK.kelp(), at(picture, 4, 2.5));
    }

    @Test
    void aBodyStopsAtOneEndOfAPortalAndResumesAtTheOther() {
        Raster picture = paint(still(Set.of()));
        assertEquals(DARK.teamB(), at(picture, 2.9, 3.27));
        assertEquals(DARK.water(), at(picture, 3.3, 3.3));
        assertEquals(DARK.water(), at(picture, 5.7, 4.3));
        assertEquals(DARK.teamB(), at(picture, 6.1, 4.27));
    }

    @Test
    void aHeadSlidesIntoOneEndAndOutOfTheOther() {
        Tween tween = new Tween(timeline.events(), timeline.at(timeline.start()), timeline.at(timeline.roundEnd(0)));
        assertEquals(
                2.9,
                Frame.moving(timeline, tween, 0.4, Set.of())
                        .figure(1)
                        .headSpot(timeline.map().terrain())
                        .x(),
                1e-9);
        assertEquals(
                6.2,
                Frame.moving(timeline, tween, 0.7, Set.of())
                        .figure(1)
                        .headSpot(timeline.map().terrain())
                        .x(),
                1e-9);
    }

    @Test
    void drawingsAreTheFocusedDragonsUnlessAllAreAskedFor() {
        Raster focused = paint(still(Set.of(Overlay.DOT)).attending(0, List.of()));
        assertEquals(0xFFFF0000, at(focused, 5.5, 7.5));
        assertEquals(DARK.water(), at(focused, 7.5, 7.5));
        assertEquals(DARK.water(), at(focused, 0.3, 8.5));
        assertNotEquals(DARK.water(), at(paint(still(Set.of(Overlay.DOT, Overlay.ALL))), 7.5, 7.5));
    }

    @Test
    void aLineGoesTheShortWayRound() {
        Raster picture = paint(still(Set.of(Overlay.LINE)).attending(0, List.of()));
        assertEquals(0xFF00FF00, at(picture, 0.3, 8.5));
        assertEquals(DARK.water(), at(picture, 5.5, 8.5));
    }

    @Test
    void fogLeavesTheWrappedViewClear() {
        Raster picture = paint(still(Set.of(Overlay.VIEW)).attending(0, List.of()));
        assertEquals(DARK.water(), at(picture, 7.5, 8.5));
        assertNotEquals(DARK.water(), at(picture, 6.5, 8.5));
        assertNotEquals(DARK.water(), at(picture, 7.5, 7.5));
    }

    @Test
    void aRayRunsToWhatItHit() {
        Raster picture = paint(still(Set.of(Overlay.SONAR)).attending(0, List.of()));
        assertEquals(DARK.sonar(), at(picture, 0.5, 2.1));
    }

    @Test
    void noDragonIsRingedAsAQueenUnderOldRules() {
        Header unseeded = new Header(timeline.map(), "a", "b", OptionalLong.empty(), 0);
        Timeline old = Timeline.of(new Replay(unseeded, timeline.events(), timeline.result()));
        assertEquals(DARK.queen(), at(paint(still(Set.of())), 1.12, 1.5));
        assertEquals(DARK.water(), at(paint(Frame.still(old, old.at(old.roundEnd(0)), Set.of())), 1.12, 1.5));
    }

    private Frame still(Set<Overlay> overlays) {
        return Frame.still(timeline, timeline.at(timeline.roundEnd(0)), overlays);
    }

    private Raster paint(Frame frame) {
        Camera camera = Camera.whole(timeline.map().torus(), TILE);
        Raster raster = new Raster(camera.width(), camera.height());
        new BoardPainter().paint(frame, camera, DARK, raster);
        return raster;
    }

    private static int at(Raster picture, double x, double y) {
        return picture.image().getRGB((int) ((x + 3) * TILE), (int) ((y + 3) * TILE));
    }
}
