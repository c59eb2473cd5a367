package fathom.viewer.analysis.mind;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Reply;
import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.host.JavaProgram;
import fathom.engine.host.Players;
import fathom.engine.host.Program;
import fathom.engine.host.Rerunner;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.rules.Metering;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Rewrites;
import fathom.engine.testing.Skimmer;
import fathom.engine.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Labels and traces of a user's bot, in its own JVM. */
@Timeout(120)
class RerunsTest {
    private static final int ROUNDS = 30;

    @TempDir
    static Path folder;

    private static String skimmer;

    @BeforeAll
    static void install() throws IOException {
        skimmer = Skimmer.install(folder.resolve("skimmer"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "stateful", "late"})
    void everyTurnIsVerifiedWithTheTraceThatItHadInPlay(String level) {
        Skimmed game = Skimmed.play(level, ROUNDS);
        Timeline timeline = game.saved(folder);
        assertTrue(timeline.lives().size() > timeline.map().dragons().size(), "the game has children");
        List<Integer> turns = new ArrayList<>(game.turns(Team.A));
        Collections.shuffle(turns, new Random(1));
        try (Explainer explainer = Explainer.open(Team.A, skimmer + ":" + level)) {
            for (int turn : turns) {
                assertNotEquals(Label.ADVICE, explainer.explain(timeline, turn).label());
                Explanation explanation = explainer.verify(timeline, turn);
                assertEquals(Label.VERIFIED, explanation.label(), explanation.status());
                assertEquals(game.traces().get(turn), explanation.stages(), "turn " + turn);
            }
        }
    }

    @Test
    void aBotThatHidesItsStateIsDecidedFromBirthOnceThatShows() {
        Timeline timeline = Skimmed.play("secretive", ROUNDS).timeline();
        try (Explainer explainer = Explainer.open(Team.A, skimmer + ":secretive")) {
            assertEquals(
                    Label.VERIFIED,
                    explainer.verify(timeline, timeline.turnOf(28, 0)).label());
            Explanation earlier = explainer.explain(timeline, timeline.turnOf(20, 0));
            assertEquals(Label.VERIFIED, earlier.label());
            assertEquals(earlier.played(), earlier.chosen());
        }
    }

    @Test
    void allThatFollowsAMismatchIsAdviceAndStillComparedTurnByTurn() {
        Timeline timeline = meddled(reply -> reply.sonar(Direction.W, 77)).timeline();
        int odd = timeline.turnOf(12, 0);
        int later = timeline.turnOf(25, 0);
        try (Explainer explainer = Explainer.open(Team.A, skimmer)) {
            assertEquals(Label.CHECKING, explainer.explain(timeline, later).label());
            Explanation advice = explainer.verify(timeline, later);
            assertEquals(Label.ADVICE, advice.label());
            assertEquals(Agreement.SAME, advice.agreement());
            assertEquals(odd, advice.firstMismatch().turn());
            assertTrue(advice.firstMismatch().what().endsWith("in sonar slot W, but 77 was sent"));
            assertEquals(Agreement.DIFFERENT, explainer.explain(timeline, odd).agreement());
            assertEquals(Label.ADVICE, explainer.explain(timeline, odd).label());
            assertEquals(
                    Label.VERIFIED,
                    explainer.explain(timeline, timeline.turnOf(11, 0)).label());
        }
        try (Explainer explainer = Explainer.open(Team.A, skimmer)) {
            Timeline fork = timeline.withOverridden(Set.of(odd));
            assertEquals(Label.VERIFIED, explainer.verify(fork, later).label());
            assertEquals(Agreement.LEFT_OUT, explainer.verify(fork, odd).agreement());
        }
    }

    @Test
    void aTimeoutIsLeftOutButASuicideIsNot() {
        Timeline suicide = meddled(reply -> new Reply()).timeline();
        int turn = suicide.turnOf(12, 0);
        Timeline timeout = Timeline.of(Rewrites.replacing(
                suicide.replay(),
                suicide.actionEvent(turn),
                log -> log.dragonAction(0, Action.SUICIDE, new Metering(1, true, true), Rules.FULL_PROTOCOL)));
        try (Explainer first = Explainer.open(Team.A, skimmer);
                Explainer second = Explainer.open(Team.A, skimmer)) {
            assertTrue(first.verify(suicide, turn).status().endsWith("but SUICIDE was played"));
            assertEquals(Label.VERIFIED, second.verify(timeout, turn).label());
            assertEquals(Agreement.LEFT_OUT, second.verify(timeout, turn).agreement());
        }
    }

    @Test
    void theSonarsOfAFatalTurnAreLeftOut() {
        GameMap boxed = Boards.parse("""
                  -
                a A|. . . b B
                  -
                """).map();
        Timeline timeline =
                Skimmed.play(boxed, "none", 1, (game, reply) -> reply).timeline();
        try (Explainer explainer = Explainer.open(Team.A, skimmer)) {
            Explanation explanation = explainer.verify(timeline, 0);
            assertEquals(Map.of(), explanation.played().sonars());
            assertEquals(1, explanation.chosen().sonars().size());
            assertEquals(Label.VERIFIED, explanation.label());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"throws", "exits", "hangs"})
    void aFailureCostsOneTurnAndIsNamed(String level) {
        Skimmed game = Skimmed.play("none", 8);
        Timeline timeline = game.timeline();
        String bot = skimmer + ":" + level;
        Duration limit = level.equals("hangs") ? Duration.ofSeconds(2) : Program.TURN_LIMIT;
        Rerunner rerunner = ((JavaProgram) Players.find(bot)).openForReruns(limit);
        int after = timeline.turnOf(Skimmer.ODD_ROUND + 1, 0);
        try (Explainer explainer = new Explainer(Team.A, bot, rerunner, false)) {
            Explanation failed = explainer.verify(timeline, timeline.turnOf(Skimmer.ODD_ROUND, 0));
            String cause = Map.of("throws", "seasick", "exits", "exited with code 3", "hangs", "ran out of time")
                    .get(level);
            assertTrue(failed.failure().contains(cause), failed.failure());
            assertEquals(
                    level.equals("throws") ? List.of("misbehave", "decide") : List.of(),
                    failed.stack().stream()
                            .skip(1)
                            .map(frame -> frame.replaceAll(".*\\.(\\w+)\\(.*", "$1"))
                            .toList());
            assertEquals(Label.ADVICE, failed.label());
            Explanation next = explainer.verify(timeline, after);
            assertEquals(game.traces().get(after), next.stages());
            assertEquals(Skimmer.ODD_ROUND, next.firstMismatch().round());
        }
    }

    @Test
    void otherDragonsSurviveTheLossOfTheirJvm() {
        GameMap map = Boards.parse("""
                a A . . . . .
                b B . . . . .
                c C . . . . .
                """).map();
        Skimmed game = Skimmed.play(map, "none", 8, (played, reply) -> reply);
        Timeline timeline = game.timeline();
        try (Explainer explainer = Explainer.open(Team.A, skimmer + ":exits")) {
            explainer.verify(timeline, timeline.turnOf(3, 2));
            assertNotNull(explainer
                    .verify(timeline, timeline.turnOf(Skimmer.ODD_ROUND, 0))
                    .failure());
            int turn = timeline.turnOf(4, 2);
            assertEquals(
                    game.traces().get(turn), explainer.verify(timeline, turn).stages());
        }
    }

    private static Skimmed meddled(Function<Reply, Reply> change) {
        return Skimmed.play(
                Maps.load("tidepool", warning -> {}),
                "none",
                ROUNDS,
                (game, reply) -> game.mover() == 0 && game.board().round() == 12 ? change.apply(reply) : reply);
    }
}
