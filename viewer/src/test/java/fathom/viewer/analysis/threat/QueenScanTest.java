package fathom.viewer.analysis.threat;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Reply;
import fathom.engine.map.GameMap;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Game;
import fathom.engine.rules.Metering;
import fathom.engine.rules.Timetable;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Played;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Recorder;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class QueenScanTest {
    private static final String CHASE = "a A . . . . . B b b";
    private static final String[] CHASE_ACTIONS = {"E", "W", "E", "W", "N", "WN"};

    @Test
    void eachQueenIsReadJustAfterHerMove() {
        assertEquals(
                List.of("0 0 safe", "0 1 safe", "1 0 safe", "1 1 safe", "2 0 safe", "2 1 fatal"),
                scan(play(open(CHASE), "E", "W", "E", "N", "S", "")).stream()
                        .map(QueenScanTest::line)
                        .toList());
        assertEquals(
                "2 0 threatened",
                line(scan(play(open(CHASE), "E", "W", "E", "W", "E")).get(4)));
    }

    @Test
    void aLiveGameIsReadOnceEvenWhenAskedInTheMiddleOfATurn() {
        List<QueenScan.Reading> live = new ArrayList<>();
        int[] next = {0};
        Timeline game = play(open(CHASE), soFar -> next[0] = QueenScan.scan(soFar, next[0], live::add), CHASE_ACTIONS);
        assertEquals(CHASE_ACTIONS.length, live.size());
        assertEquals(scan(game), live);
    }

    @Test
    void aDownloadWithNoTimetableReadsTheSame() {
        Timeline game = Played.random(3, 400).timeline();
        Timeline download = Timeline.of(Rewrites.download(game));
        assertTrue(game.timetable().isKnown() && !download.timetable().isKnown());
        assertEquals(scan(game), scan(download));
        assertEquals(Surprise.of(game, 0), Surprise.of(download, 0));
    }

    @Test
    void aDeathAfterALandingInDangerIsNoSurprise() {
        assertEquals(Optional.empty(), Surprise.of(play(open("a A . . B b b"), "E", "WW"), 0));
    }

    @Test
    void aDragonThatMovesAwayCanOpenAStrike() {
        Boards drawn = open("""
                . . . . . . . . . . B b
                . . . . C . . . . . . .
                . a A . c D d d . . . .
                """);
        Surprise surprise = Surprise.of(play(drawn, "E", "N", "N", "WW"), 0).orElseThrow();
        assertEquals(
                "Queen 0 (A) landed safely on (3,2) in round 0, but dragon 2 (A) moved off (4,2), which let"
                        + " dragon 3 (B) strike with MOVE WW.",
                surprise.sentence());
        assertEquals(List.of(0, 2, 3), surprise.dragons());
        assertEquals(List.of(drawn.tile(3, 2), drawn.tile(4, 2)), surprise.tiles());
    }

    @Test
    void aPearlThatSpawnsCanPayForAStrike() {
        assertEquals(
                "Queen 1 (B) landed safely on (4,0) in round 0, but a pearl spawned on (3,0), which let"
                        + " queen 0 (A) strike with MOVE EE.",
                sentence(open("a A . 2 . B b"), 1, "E", "W", "EE"));
    }

    @Test
    void aDeathCanFreeATileAndLeaveAPearl() {
        assertEquals(
                "Queen 0 (A) landed safely on (2,0) in round 0, but dragon 2 (A) died and freed (3,0), and"
                        + " dragon 2 (A) left a pearl on (3,0), which let dragon 3 (B) strike with MOVE WW.",
                sentence(open("""
                        a A . C D d . . . B b
                        . . . c . . . . . . .
                        """), 0, "E", "N", "", "WW"));
    }

    @Test
    void aDeathCanMakeRoomForASplit() {
        Boards drawn = open("a A . d d d D . . B b . . C c").unitLimit(2);
        assertEquals(
                "Queen 0 (A) landed safely on (2,0) in round 0, but queen 1 (B) died and made room under the unit"
                        + " limit, which let dragon 4 (B), just split from dragon 3 (B), strike with MOVE W.",
                sentence(drawn, 0, "E", "", "N", "2", "W"));
    }

    @Test
    void aFriendCanCloseTheOnlyExitOrRunIntoHer() {
        Boards drawn = open("""
                - - -
                a A . . C c . . . B b
                - - -
                """);
        assertEquals(
                "Queen 0 (A) landed safely on (2,0) in round 0, but dragon 2 (A) moved onto (3,0), which left no exit.",
                sentence(drawn, 0, "E", "N", "W", "N"));
        assertEquals(
                "Queen 0 (A) landed safely on (2,0) in round 0, but its friend dragon 2 (A) ran into its head with"
                        + " MOVE W.",
                sentence(open("a A . C c . . . B b"), 0, "E", "N", "W"));
    }

    @Test
    void herOwnMistakeIsCalledOne() {
        assertEquals(
                "Queen 0 (A) landed safely on (2,0) in round 0, but then played MOVE W, with N, E and S still open:"
                        + " step 1 hits its own body at (1,0).",
                sentence(open(CHASE), 0, "E", "N", "W"));
    }

    private static String sentence(Boards drawn, int dragon, String... actions) {
        return Surprise.of(play(drawn, actions), dragon).orElseThrow().sentence();
    }

    private static Boards open(String drawing) {
        return Boards.parse(drawing).size(30, 30);
    }

    private static Timeline play(Boards drawn, String... actions) {
        return play(drawn, soFar -> {}, actions);
    }

    /** An action is a move's letters, a split's size, or nothing for a suicide. */
    private static Timeline play(Boards drawn, Consumer<Timeline> watcher, String... actions) {
        GameMap map = drawn.map();
        Timetable timetable = Timetable.seeded(map, 0);
        Recorder recorder = new Recorder(new Header(map, "a", "b", 0L), timetable);
        Game game = Game.start(map, timetable, DebugSwitches.NONE, recorder.events());
        for (String action : actions) {
            assertTrue(game.nextTurn());
            watcher.accept(recorder.timeline(game.result()));
            game.announce(new Reply().action(action(action)), Metering.NONE);
            watcher.accept(recorder.timeline(game.result()));
            game.resolve();
            watcher.accept(recorder.timeline(game.result()));
        }
        return recorder.timeline(game.result());
    }

    private static Action action(String text) {
        if (text.isEmpty()) {
            return Action.SUICIDE;
        }
        return text.matches("\\d+") ? new Action.Split(Integer.parseInt(text)) : new Action.Move(text);
    }

    private static List<QueenScan.Reading> scan(Timeline game) {
        List<QueenScan.Reading> readings = new ArrayList<>();
        assertEquals(game.turns(), QueenScan.scan(game, 0, readings::add));
        return readings;
    }

    private static String line(QueenScan.Reading reading) {
        return reading.round() + " " + reading.queen() + " " + reading.level().words();
    }
}
