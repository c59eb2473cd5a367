package fathom.viewer.analysis.mind;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Team;
import fathom.engine.api.trace.Belief;
import fathom.engine.host.JavaProgram;
import fathom.engine.host.Match;
import fathom.engine.host.Players;
import fathom.engine.host.Program;
import fathom.engine.host.Rerunner;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.Header;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The built-in bot in this JVM: live games, threads, cancellation and files that lack something. */
@Timeout(120)
class BuiltinRerunsTest {
    private static final String BOT = "builtin:fast";
    private static final List<Timeline> LIVE = new ArrayList<>();
    private static Timeline game;

    @BeforeAll
    static void play() {
        GameMap map = Maps.load("tidepool", warning -> {});
        try (Match match = new Match(map, 3, Players.open(BOT), Players.open(BOT), DebugSwitches.ALL)) {
            while (match.game().board().round() < 32 && match.playTurn()) {
                LIVE.add(match.timeline());
            }
            game = match.timeline();
        }
    }

    @Test
    void aLiveGameGivesTheSameAnswersAsItsReplay() {
        try (Explainer live = Explainer.open(Team.A, BOT);
                Explainer afterwards = Explainer.open(Team.A, BOT)) {
            for (Timeline soFar : LIVE) {
                int turn = soFar.turns() - 1;
                if (soFar.life(soFar.turnDragon(turn)).team() == Team.A) {
                    Explanation explanation = live.verify(soFar, turn);
                    assertEquals(Label.VERIFIED, explanation.label(), explanation.status());
                    assertEquals(afterwards.verify(game, turn), explanation);
                    live.roster(soFar, soFar.end());
                    live.scanTiers(soFar, strip -> {});
                    live.scanKnowledge(soFar, samples -> {});
                }
            }
            assertEquals(afterwards.roster(game, game.end()), live.roster(game, game.end()));
            assertEquals(afterwards.scanTiers(game, strip -> {}), live.scanTiers(game, strip -> {}));
            assertEquals(afterwards.scanKnowledge(game, samples -> {}), live.scanKnowledge(game, samples -> {}));
        }
    }

    @Test
    void threadsAndInterruptsChangeNoAnswer() throws Exception {
        List<Integer> turns = IntStream.range(0, game.turns())
                .filter(turn -> game.life(game.turnDragon(turn)).team() == Team.A)
                .boxed()
                .toList();
        ExecutorService workers = Executors.newFixedThreadPool(3);
        try (Explainer busy = Explainer.open(Team.A, BOT);
                Explainer calm = Explainer.open(Team.A, BOT)) {
            Random random = new Random(5);
            for (int i = 0; i < 30; i++) {
                int turn = turns.get(random.nextInt(turns.size()));
                List<Future<?>> doomed = List.of(
                        workers.submit(() -> busy.verify(game, turn)),
                        workers.submit(() -> busy.roster(game, game.turnStart(turn))));
                workers.submit(() -> busy.explain(game, turn)).get();
                doomed.forEach(work -> work.cancel(true));
            }
            for (int turn : turns) {
                assertEquals(calm.verify(game, turn), busy.verify(game, turn));
                assertEquals(calm.roster(game, game.turnStart(turn)), busy.roster(game, game.turnStart(turn)));
            }
        } finally {
            workers.shutdownNow();
        }
    }

    @Test
    void anInterruptedScanStopsAndLaterCarriesOn() {
        try (Explainer stopped = Explainer.open(Team.A, BOT);
                Explainer whole = Explainer.open(Team.A, BOT)) {
            assertThrows(
                    CancellationException.class,
                    () -> stopped.scanTiers(
                            game, strip -> Thread.currentThread().interrupt()));
            assertTrue(Thread.interrupted());
            assertEquals(whole.scanTiers(game, strip -> {}), stopped.scanTiers(game, strip -> {}));
        }
    }

    @Test
    void aCrewThatWasStoppedOnItsWayCannotTraceThoseItPassedOver() {
        Rerunner rerunner = ((JavaProgram) Players.find(BOT)).openForReruns(Program.TURN_LIMIT);
        try (rerunner) {
            Crew crew = new Crew(new Cast(BOT, Team.A, rerunner));
            Thread.currentThread().interrupt();
            assertThrows(
                    CancellationException.class,
                    () -> crew.traceRound(game, 30, Cast.NO_ITEMS, (turn, board, thought) -> {}));
            assertTrue(Thread.interrupted());
            assertFalse(crew.isBefore(Crew.firstTurn(game, 10)));
            assertTrue(crew.isBefore(Crew.firstTurn(game, 30)));
        }
    }

    @Test
    void aDownloadSaysThatItsBedsAreUnknown() {
        Timeline download = Timeline.of(Rewrites.download(game));
        try (Explainer explainer = Explainer.open(Team.A, BOT)) {
            Explanation explanation = explainer.verify(download, download.turnOf(20, 0));
            assertEquals(Label.ADVICE, explanation.label());
            assertTrue(explanation.caveats().get(0).startsWith("beds and countdowns are unknown"));
            assertEquals(
                    explanation.all(Belief.Bed.class).size(),
                    explainer.worldModel(download, explanation).count(Verdict.UNKNOWN));
        }
    }

    @Test
    void anOldGameHasNoQueenAndIsNeverSimulated() {
        Timeline old = renamed("", OptionalLong.empty());
        try (Explainer explainer = Explainer.open(Team.A, BOT)) {
            Explanation explanation = explainer.verify(old, 0);
            assertEquals(Optional.empty(), explainer.grading(old, explanation));
            assertEquals(List.of(), explainer.scanTiers(old, strip -> {}).cells());
            assertNull(WhyNot.of(old, explanation, Action.SUICIDE).landing());
        }
    }

    @Test
    void aNameInAFileAtMostSelectsABuiltinLevel() {
        Map.of(
                        "builtin:fast", BOT,
                        "builtin:fast:/some/weights.json", BOT,
                        "builtin:weights.json", "builtin",
                        "./mybot.jar:fast", "builtin",
                        "hunter", "builtin",
                        "", "builtin")
                .forEach((name, bot) ->
                        assertEquals(bot, Explainer.defaultBot(renamed(name, OptionalLong.of(3)), Team.A), name));
    }

    @Test
    void theCacheDropsTheLeastRecentlyUsedAtItsCap() {
        Cache<Integer, String> cache = new Cache<>(10);
        cache.put(1, "one", 4);
        cache.put(2, "two", 4);
        assertEquals("one", cache.get(1));
        assertEquals(List.of("two"), cache.put(3, "three", 4));
        assertEquals(List.of("one", "three"), cache.put(4, "huge", 99));
        assertEquals("huge", cache.get(4));
    }

    private static Timeline renamed(String botA, OptionalLong seed) {
        Header header = new Header(game.map(), botA, "b", seed, Header.FORMAT_VERSION);
        return Timeline.of(new Replay(header, game.events(), game.result()));
    }
}
