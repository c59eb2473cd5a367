package fathom.viewer.analysis.fork;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.download.OriginalMap;
import fathom.engine.host.Match;
import fathom.engine.host.Players;
import fathom.engine.io.InputException;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.protocol.ActionText;
import fathom.engine.replay.ReplayReader;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.rules.Board;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.Game;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Processes;
import fathom.engine.testing.Replays;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Ping;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Games;
import fathom.viewer.analysis.TurnReport;
import fathom.viewer.analysis.Verifier;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.Label;
import fathom.viewer.analysis.notes.Fingerprint;
import fathom.viewer.analysis.notes.Notes;
import fathom.viewer.analysis.notes.NotesFile;
import fathom.viewer.analysis.threat.Landing;
import fathom.viewer.analysis.threat.Moves;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ForkTest {
    private static final String FAST = "builtin:fast";
    private static final int ROUNDS = 60;
    private static final Timeline GAME = play(Maps.load("keyhole", warning -> {}), FAST, ROUNDS);
    private static final GameMap OPEN_WATER = Boards.parse("""
            a a A . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            b b B . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            """).map();

    @TempDir
    Path folder;

    @Test
    void aForkThatChangesNothingPlaysTheSameGame() {
        Timeline file = saved(GAME);
        Random random = new Random(1);
        for (String bot : List.of(FAST, StandIn.NAME, "stand-in:deep")) {
            for (int turn : List.of(0, random.nextInt(GAME.turns()), GAME.turns() - 1)) {
                List<Action> line = random.nextBoolean() ? List.of() : List.of(GAME.action(turn));
                Timeline fork = playOn(new Fork(file, turn, line, bot, bot), ROUNDS);
                assertEquals(Fingerprint.of(GAME), Fingerprint.of(fork), bot + " at turn " + turn);
                Replays.assertSameEvents(saved(GAME).events(), 0, saved(fork).events(), bot);
                assertEquals(Set.of(), fork.overridden());
            }
        }
    }

    @Test
    void aChangedTurnKeepsItsSonarsAndLaterTurnsAreStillVerified() {
        int turn = GAME.turnOf(20, 0);
        Action other = safeAlternative(GAME, turn);
        String before = Fingerprint.of(GAME);
        Timeline fork = playOn(new Fork(GAME, turn, List.of(other), FAST, FAST), 24);
        assertEquals(other, fork.action(turn));
        assertEquals(Set.of(turn), fork.overridden());
        assertFalse(sonars(GAME, turn).isEmpty());
        assertEquals(sonars(GAME, turn), sonars(fork, turn));
        assertEquals(before, Fingerprint.of(GAME));

        Path file = folder.resolve("fork.replay");
        NotesFile.save(file, fork, Notes.NONE);
        Timeline reopened = NotesFile.attach(file, Timeline.of(ReplayReader.read(file)), Assertions::fail);
        Verifier.verify(reopened);
        try (Explainer explainer = Explainer.open(GAME.life(0).team(), FAST)) {
            assertEquals(
                    Label.VERIFIED,
                    explainer.verify(reopened, reopened.turnOf(21, 0)).label());
        }
    }

    @Test
    void aLineIsPlayedOnTheDragonsNextTurnsAndItsBotIsToldSo() {
        Timeline parent = play(OPEN_WATER, FAST, 12);
        List<Action> line = List.of(ActionText.parse("MOVE N"), ActionText.parse("MOVE N"), ActionText.parse("MOVE E"));
        Timeline fork = playOn(new Fork(parent, 0, line, FAST, FAST), 12);
        assertEquals(
                line,
                IntStream.range(0, 3)
                        .mapToObj(round -> fork.action(fork.turnOf(round, 0)))
                        .toList());
        try (Explainer explainer = Explainer.open(Team.A, FAST)) {
            assertEquals(
                    Label.VERIFIED, explainer.verify(fork, fork.turnOf(11, 0)).label());
        }
    }

    @Test
    void anEscapeLeavesItsLineWhenThatIsNoLongerSafe() {
        Timeline parent =
                Games.scripted(OPEN_WATER, Collections.nCopies(24, "MOVE E").toArray(String[]::new));
        List<Action> line = List.of(ActionText.parse("MOVE N"), ActionText.parse("MOVE S"), ActionText.parse("MOVE S"));
        assertTrue(
                playOn(new Fork(parent, 0, line, FAST, FAST, false), 3).life(0).dies());
        assertFalse(
                playOn(new Fork(parent, 0, line, FAST, FAST, true), 3).life(0).dies());
    }

    @Test
    void aStandInRepeatsTheRecordOnlyUntilItsViewDiffers() {
        Timeline parent = Games.scripted(
                OPEN_WATER, Collections.nCopies(24, "MOVE E/LOG recorded").toArray(String[]::new));
        List<Action> line = Collections.nCopies(3, ActionText.parse("MOVE S"));
        Timeline fork = playOn(new Fork(parent, parent.turnOf(2, 0), line, FAST, StandIn.NAME), 10);
        // Her third step south brings her into its view, in round 4.
        for (int round = 0; round < 10; round++) {
            int turn = fork.turnOf(round, 1);
            boolean repeated = IntStream.range(fork.turnStart(turn), fork.turnEnd(turn))
                    .anyMatch(event -> fork.events().kind(event) == EventKind.DRAGON_LOG
                            && fork.events().text(event).equals("recorded"));
            assertEquals(round < 4, repeated, "round " + round);
        }
    }

    @Test
    void anExecutableIsFedItsOwnBlocksFromBirthAtItsOwnProtocolLevel() throws IOException {
        String bot = Processes.shellBot(folder.resolve("counter"), """
                n=0
                while read -r line; do
                    if [ -n "$line" ]; then n=$((n + 1)); continue; fi
                    printf 'LOG %s lines\\nMOVE E\\nENDTURN\\n' $n
                done""").toString();
        Timeline parent = saved(play(OPEN_WATER, bot, 10));
        assertEquals(20, parent.turns());
        Timeline fork = playOn(new Fork(parent, parent.turnOf(6, 1), List.of(), bot, bot), 10);
        Replays.assertSameEvents(parent.events(), 0, saved(fork).events(), "counter");
    }

    @Test
    void aDownloadForksOnlyWithItsMapAndThenVerifiesWithout() {
        Replay download = Rewrites.download(GAME);
        int turn = GAME.turnOf(10, 1);
        Fork blind = new Fork(Timeline.of(download), turn, List.of(), FAST, FAST);
        assertTrue(assertThrows(InputException.class, blind::past).getMessage().contains("ladder download"));

        Timeline restored = OriginalMap.restore(download, GAME.map(), Rules.FULL_PROTOCOL);
        Timeline fork = playOn(new Fork(restored, turn, List.of(), FAST, StandIn.NAME), 20);
        assertEquals(Fingerprint.of(GAME, fork.turns()), Fingerprint.of(fork));
        assertEquals(fork.turns(), Verifier.verify(saved(fork)).size());
    }

    @Test
    void onlyABuiltinLevelIsTakenFromTheFile() {
        for (String name : List.of("hunter", "./mybot", "builtin:fast:weights.json", "builtin:nonsense", "")) {
            Header header = new Header(GAME.map(), name, FAST, 1);
            Timeline named = Timeline.of(new Replay(header, GAME.events(), GAME.result()));
            assertEquals(StandIn.NAME, Fork.defaultBot(named, Team.A));
            assertEquals(FAST, Fork.defaultBot(named, Team.B));
        }
    }

    @Test
    void momentsOfTwoGamesAreMatchedByRoundAndDragon() {
        int turn = GAME.turnOf(20, 0);
        Timeline fork = playOn(new Fork(GAME, turn, List.of(Action.SUICIDE), FAST, FAST), 30);
        assertEquals(GAME.roundEnd(25), Contrast.sameMoment(fork, fork.roundEnd(25), GAME));
        assertEquals(fork.end(), Contrast.sameMoment(GAME, GAME.roundEnd(40), fork));
        assertEquals(
                fork.turnStart(fork.turnOf(22, 1)),
                Contrast.sameMoment(GAME, GAME.turnStart(GAME.turnOf(22, 0)), fork));
        assertEquals("dies in round 20", Contrast.of(GAME, fork, 0, 20).get(1).fork());
    }

    private static Action safeAlternative(Timeline game, int turn) {
        Board board = game.at(game.turnStart(turn)).board();
        int dragon = game.turnDragon(turn);
        return Moves.of(board, dragon).options().stream()
                .map(Moves.Option::action)
                .filter(action -> !action.equals(game.action(turn)))
                .min(Comparator.comparing(
                        action -> Landing.of(board, dragon, action).level()))
                .orElseThrow();
    }

    private static List<Long> sonars(Timeline game, int turn) {
        return TurnReport.at(game, game.turnDragon(turn), game.turnStart(turn)).pings().stream()
                .map(Ping::value)
                .toList();
    }

    private static Timeline play(GameMap map, String bot, int rounds) {
        return playOn(new Director(new Match(map, 5, Players.open(bot), Players.open(bot), DebugSwitches.ALL)), rounds);
    }

    private static Timeline playOn(Fork fork, int rounds) {
        return playOn(fork.open(fork.past(), Players::open, done -> {}), rounds);
    }

    private static Timeline playOn(Director director, int rounds) {
        try (director) {
            Game game = director.match().game();
            boolean more = true;
            while (more && !(game.isRoundOver() && game.board().round() + 1 == rounds)) {
                more = director.playTurn();
            }
            return director.match().timeline();
        }
    }

    private Timeline saved(Timeline game) {
        Path file = folder.resolve("game.replay");
        ReplayWriter.write(game.replay(), file);
        return Timeline.of(ReplayReader.read(file));
    }
}
