package fathom.viewer.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import fathom.engine.api.Reply;
import fathom.engine.api.Team;
import fathom.engine.host.Answer;
import fathom.engine.host.Match;
import fathom.engine.host.Pilot;
import fathom.engine.host.Player;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Brawls;
import fathom.viewer.Games;
import fathom.viewer.analysis.Caption;
import fathom.viewer.analysis.condition.Condition;
import fathom.viewer.analysis.condition.Minds;
import fathom.viewer.analysis.fork.Director;
import fathom.viewer.analysis.postmortem.Cause;
import fathom.viewer.ui.breakpoint.Breakpoints;
import fathom.viewer.ui.breakpoint.Probe;
import fathom.viewer.ui.breakpoint.Watches;
import fathom.viewer.ui.common.Preferences;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.common.Theme;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.Bench;
import fathom.viewer.ui.game.GameModel;
import fathom.viewer.ui.game.Link;
import fathom.viewer.ui.game.LiveEdge;
import fathom.viewer.ui.game.Playback;
import fathom.viewer.ui.live.LiveGame;
import fathom.viewer.ui.mind.MindModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BreakpointsTest {
    // Both queens last a while, and it ends on a death.
    private static final Timeline FILE = LongStream.iterate(0, seed -> seed + 1)
            .mapToObj(Brawls::of)
            .filter(game -> game.turnOf(4, 0) != Timeline.NONE && game.turnOf(4, 1) != Timeline.NONE)
            .filter(game -> game.life(game.turnDragon(game.turns() - 1)).dies())
            .filter(game -> game.lives().stream()
                    .anyMatch(life -> life.dies() && Cause.of(game, life.id()).kind() == Cause.Kind.STRUCK))
            .findFirst()
            .orElseThrow();

    @TempDir
    Path folder;

    private final BlockingQueue<Runnable> window = new LinkedBlockingQueue<>();
    private final BlockingQueue<Runnable> background = new LinkedBlockingQueue<>();
    private final Workers workers = new Workers(background::add, window::add);
    private final List<String> reports = new ArrayList<>();
    private GameModel game;
    private MindModel mind;
    private Bench bench;

    @Test
    void aLiveGameAndItsFileStopAtTheSameTurnsBothWays() throws InterruptedException {
        List<String> texts = List.of("died", "dragon.age == 0 && round > 0");
        List<Integer> expected = new ArrayList<>();
        Condition.of(String.join(" || ", texts)).scan(FILE, Minds.NONE, expected::add);
        assertTrue(expected.contains(FILE.turns() - 1));
        open(FILE, LiveEdge.NONE);
        assertStops(expected, texts);
        try (LiveGame live = replaying(FILE)) {
            assertStops(expected, texts);
            assertFalse(live.isOpen());
        }
    }

    @Test
    void aBrokenBreakpointDoesNotPlayTheGameOut() throws InterruptedException {
        try (LiveGame live = replaying(FILE)) {
            Breakpoints breakpoints = new Breakpoints(bench, mind);
            breakpoints.probes().add("dragon.nothing > 1");
            run(breakpoints, true);
            assertEquals(0, live.timeline().turns());
            assertTrue(reports.get(0).startsWith("No breakpoint can be worked out"));
        }
    }

    @Test
    void aWaitingEnginePlaysNoFurtherThanTheHit() throws InterruptedException {
        try (LiveGame live = replaying(FILE)) {
            Breakpoints breakpoints = new Breakpoints(bench, mind);
            breakpoints.probes().add("round == 3 && dragon.id == 1");
            run(breakpoints, true);
            assertEquals(
                    "ROUND 3, before #1 moves",
                    Caption.of(game.timeline(), game.moment()).toString());
            assertEquals(1, game.focus());
            assertEquals(FILE.turnOf(3, 1) + 1, live.timeline().turns());
        }
    }

    @Test
    void aScanThatIsCancelledCarriesOnAtTheNextRunAndOneThatIsOffIsRemembered() throws InterruptedException {
        open(FILE, LiveEdge.NONE);
        Breakpoints breakpoints = new Breakpoints(bench, mind);
        Probe probe = breakpoints.probes().add("round == 2");
        probe.halt();
        drain();
        assertEquals(List.of(), breakpoints.hits());
        run(breakpoints, true);
        assertEquals(2, game.timeline().roundAt(game.moment()));
        assertEquals(
                breakpoints.hits().size(),
                game.markersProperty().getValue().get("Breakpoints").size());
        breakpoints.probes().turn(probe, false);
        assertEquals(Map.of(), game.markersProperty().getValue());
        Probe remembered = new Breakpoints(bench, mind).probes().all().get(0);
        assertTrue(remembered.text().equals("round == 2") && !remembered.isOn());
    }

    @Test
    void aWatchFollowsTheFocusAndThePlayhead() {
        open(FILE, LiveEdge.NONE);
        Watches watches = new Watches(bench, mind);
        watches.show(true);
        Probe probe = watches.probes().add("dragon.id * 100 + round");
        for (int dragon : List.of(1, 0)) {
            game.go(Link.dragonAt(dragon, FILE.turnStart(FILE.turnOf(2, dragon))));
            game.settle();
            drain();
            assertEquals(String.valueOf(100 * dragon + 2), watches.value(probe));
        }
    }

    private void assertStops(List<Integer> expected, List<String> texts) throws InterruptedException {
        Breakpoints breakpoints = new Breakpoints(bench, mind);
        texts.forEach(breakpoints.probes()::add);
        assertEquals(expected, stops(breakpoints, true));
        assertEquals(game.timeline().end(), game.moment());
        List<Integer> backwards = stops(breakpoints, false);
        Collections.reverse(backwards);
        assertEquals(expected, backwards);
        assertEquals(expected, breakpoints.hits());
    }

    private List<Integer> stops(Breakpoints breakpoints, boolean forwards) throws InterruptedException {
        List<Integer> stops = new ArrayList<>();
        reports.clear();
        for (run(breakpoints, forwards); reports.isEmpty(); run(breakpoints, forwards)) {
            assertEquals(game.focus(), Caption.nextMover(game.timeline(), game.moment()));
            stops.add(game.timeline().turnsBefore(game.moment()));
        }
        return stops;
    }

    private void run(Breakpoints breakpoints, boolean forwards) throws InterruptedException {
        breakpoints.resume(forwards);
        for (drain(); breakpoints.isRunning(); drain()) {
            window.poll(1, TimeUnit.MINUTES).run();
        }
    }

    private void drain() {
        while (!background.isEmpty() || !window.isEmpty()) {
            (background.isEmpty() ? window : background).remove().run();
        }
    }

    /** A waiting game whose bots repeat a record. */
    private LiveGame replaying(Timeline FILE) {
        Player player = new Player() {
            @Override
            public String name() {
                return "record";
            }

            @Override
            public Pilot newPilot() {
                return view -> Answer.of(new Reply()
                        .action(FILE.events().action(FILE.actionEvent(FILE.turnOf(view.round(), view.id())))));
            }

            @Override
            public void close() {}
        };
        Match match = new Match(FILE.map(), FILE.header().seed().orElseThrow(), player, player, DebugSwitches.ALL);
        LiveGame live = new LiveGame(new Director(match), true, workers);
        open(live.timeline(), live);
        live.listen(game::extend, failure -> fail(failure));
        return live;
    }

    private void open(Timeline timeline, LiveEdge edge) {
        game = Games.model(timeline);
        mind = new MindModel(game, workers);
        Team.BOTH.forEach(team -> mind.explainWith(team, ""));
        Services services = new Services(
                new Preferences(folder.resolve("settings.json")),
                new SimpleObjectProperty<>(Theme.DARK),
                workers,
                reports::add,
                failure -> fail(failure));
        bench = new Bench(game, new Playback(game, edge), edge, services, null);
    }
}
