package fathom.viewer.analysis.mind;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Team;
import fathom.engine.api.trace.Belief;
import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Source;
import fathom.engine.api.trace.Stage;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Skimmer;
import fathom.engine.timeline.Timeline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What the panes show of a bot that is not the built-in one. */
@Timeout(120)
class PanesTest {
    // All swim east. Only C sees the enemy B. Its ray reaches E in round 1, and the ray of E then reaches the queen, A.
    private static final Boards RELAY = Boards.parse("""
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . b B . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . c C . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . a A . . . . . . . . e E . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . d D . . . . . .
            """);
    private static final Timeline RELAYED = Skimmed.play(
                    RELAY.map(), "none", 3, (game, reply) -> reply.move(Direction.E))
            .timeline();
    private static final Skimmed GAME = Skimmed.play("none", 30);

    @TempDir
    static Path folder;

    private static String skimmer;
    private static Explainer relay;
    private static Explainer whole;

    @BeforeAll
    static void open() throws IOException {
        skimmer = Skimmer.install(folder);
        relay = Explainer.open(Team.A, skimmer);
        whole = Explainer.open(Team.A, skimmer);
    }

    @AfterAll
    static void close() {
        relay.close();
        whole.close();
    }

    @Test
    void aHeardBeliefIsFollowedBackToItsSighting() {
        int turn = RELAYED.turnOf(2, 0);
        Belief.Head heard = relay.verify(RELAYED, turn).all(Belief.Head.class).get(0);
        Provenance provenance = relay.provenance(RELAYED, turn, heard);
        assertNull(provenance.broken());
        assertEquals(
                List.of(RELAYED.turnOf(1, 4), RELAYED.turnOf(1, 2), RELAYED.turnOf(1, 2)),
                provenance.links().stream().map(Provenance.Link::turn).toList());
        assertEquals("in round 1, dragon 2 saw it", provenance.links().get(2).words());

        Provenance ofItself = relay.provenance(RELAYED, turn, new Belief.Length(4, 2, false, heard.source()));
        assertEquals(
                "in round 1, dragon 4 knew it of itself",
                ofItself.links().get(1).words());

        Belief invented = new Belief.Head(1, Team.B, heard.tile(), Source.heard(1, 42));
        assertEquals(
                "no ray with the value 42 hit dragon 0 since the sighting",
                relay.provenance(RELAYED, turn, invented).broken());
        assertEquals(
                "the trace of dragon 4 has no such belief on that turn",
                relay.provenance(RELAYED, turn, new Belief.Dead(9, heard.source()))
                        .broken());
    }

    @Test
    void theMailboxNamesSendersReceiversAndEnemies() {
        Mailbox mail = Mailbox.of(RELAYED, relay.verify(RELAYED, RELAYED.turnOf(1, 2)));
        Mailbox.Received noise = mail.inbox().get(mail.inbox().size() - 1);
        assertEquals(1, noise.ping().sender());
        assertTrue(noise.fromEnemy());
        assertEquals(Mailbox.Fate.REJECTED, noise.fate());
        assertEquals("not ours", noise.words());
        assertEquals(
                Direction.ALL, mail.outbox().stream().map(Mailbox.Sent::slot).toList());
        assertTrue(mail.outbox().get(0).intercepted());
        assertEquals(4, mail.outbox().get(2).ping().hit());
        assertEquals("enemy 1", mail.outbox().get(2).meaning());
    }

    @Test
    void everyInboxIsWhatTheBotWasTold() {
        for (int turn : GAME.turns(Team.A)) {
            Observation view = GAME.timeline().observation(turn);
            assertEquals(
                    IntStream.range(0, view.messageCount())
                            .mapToObj(view::message)
                            .toList(),
                    Mailbox.of(GAME.timeline(), whole.verify(GAME.timeline(), turn)).inbox().stream()
                            .filter(mail -> mail.fate() != Mailbox.Fate.NOT_DELIVERED)
                            .map(mail -> mail.ping().value())
                            .toList());
        }
    }

    @Test
    void whyNotGivesTheScoreTheRuleOrNeither() {
        Explanation explanation = relay.verify(RELAYED, 0);
        assertEquals("skim", explanation.decidingStage().orElseThrow().name());
        assertEquals(
                WhyNot.Reason.CHOSEN,
                WhyNot.of(RELAYED, explanation, Action.move(Direction.E)).reason());

        WhyNot north = WhyNot.ofTile(RELAYED, explanation, RELAY.tile(2, 11)).orElseThrow();
        assertEquals(
                "in stage skim it was graded calm with 0, and MOVE E was graded calm with 0.25 (highest total)",
                north.words());
        assertEquals(
                new Comparison.Term("habit", 0, 0.25),
                north.comparison().terms().get(0));
        assertFalse(north.isFatal());

        WhyNot back = WhyNot.ofTile(RELAYED, explanation, RELAY.tile(1, 12)).orElseThrow();
        assertEquals("stage skim excluded it: blocked", back.words());
        assertTrue(back.isFatal());

        WhyNot split = WhyNot.of(RELAYED, explanation, new Action.Split(2));
        assertEquals(WhyNot.Reason.NEVER_CONSIDERED, split.reason());
        assertTrue(split.isFatal());
        assertEquals(Optional.empty(), WhyNot.ofTile(RELAYED, explanation, RELAY.tile(9, 9)));
    }

    @Test
    void theRosterHasEachDragonsLatestTurnWhicheverWayItIsWalked() {
        Timeline timeline = GAME.timeline();
        for (int round : new int[] {20, 21, 19, 3, 29}) {
            int moment = timeline.roundEnd(round);
            Roster roster = whole.roster(timeline, moment);
            assertEquals(
                    timeline.at(moment).board().unitCount(Team.A),
                    roster.members().size());
            for (Roster.Member member : roster.members()) {
                List<Stage> trace = GAME.traces().get(timeline.turnOf(round, member.dragon()));
                assertEquals(Items.values(trace), member.values());
                assertEquals(Items.all(trace, Mark.class), member.targets());
                assertTrue(roster.groups("role")
                        .get(Items.text(member.values().get("role")))
                        .contains(member.dragon()));
            }
        }
    }

    @Test
    void theTeamViewCountsKnowersAndDisputes() {
        TeamView view = relay.teamView(RELAYED, 2);
        List<TeamView.Subject> disputed =
                view.subjects().stream().filter(TeamView.Subject::isDisputed).toList();
        assertEquals(1, disputed.size());
        assertEquals(3, disputed.get(0).knowers());
        assertEquals(2, disputed.get(0).freshest().dragon());
        assertEquals(
                List.of(Verdict.RIGHT, Verdict.STALE),
                disputed.get(0).opinions().stream()
                        .map(opinion -> opinion.judged().verdict())
                        .toList());

        List<Knowledge> samples = whole.scanKnowledge(GAME.timeline(), soFar -> {});
        assertEquals(List.of(0, 10, 20), samples.stream().map(Knowledge::round).toList());
        assertEquals(whole.teamView(GAME.timeline(), 20).knowledge(), samples.get(2));
        Timeline timeline = GAME.timeline();
        long known = GAME.turns(Team.A).stream()
                .filter(turn -> timeline.roundOf(timeline.turnStart(turn)) == 20)
                .flatMap(turn -> Items.all(GAME.traces().get(turn), Belief.Pearl.class).stream())
                .map(Belief.Pearl::tile)
                .distinct()
                .count();
        assertEquals(
                (double) known / timeline.map().torus().tiles(), samples.get(2).coverage());
        assertEquals(0, samples.get(2).wrong());
    }

    @Test
    void theStripHoldsTheTierThatWasPlayed() {
        Timeline timeline = GAME.timeline();
        TierStrip strip = whole.scanTiers(timeline, soFar -> {});
        assertEquals(30, strip.cells().size());
        for (TierStrip.Cell cell : strip.cells()) {
            Grading grading =
                    whole.grading(timeline, whole.verify(timeline, cell.turn())).orElseThrow();
            assertEquals(TierStrip.Cell.of(grading), cell);
            boolean moved = timeline.events().action(timeline.actionEvent(cell.turn())) instanceof Action.Move;
            assertEquals(moved ? grading.pickTier() : OptionalInt.empty(), grading.playedTier());
            assertEquals(moved, grading.notGraded() == null);
        }
    }

    @Test
    void worseningsSkipTurnsThatWereNotGraded() {
        int[] tiers = {2, 1, 0, 3, 3, 2, 5};
        TierStrip strip = new TierStrip(IntStream.range(0, tiers.length)
                .mapToObj(round -> new TierStrip.Cell(
                        10 * round,
                        round,
                        tiers[round] == 0 ? OptionalInt.empty() : OptionalInt.of(tiers[round]),
                        null,
                        "bot",
                        Label.VERIFIED))
                .toList());
        assertEquals(3, strip.worseningAfter(0).orElseThrow().round());
        assertEquals(6, strip.worseningAfter(30).orElseThrow().round());
        assertEquals(3, strip.worseningBefore(60).orElseThrow().round());
        assertEquals(Optional.empty(), strip.worseningBefore(30));
    }

    @Test
    void theBuiltinBotGradesAQueenWhoseOwnBotHasNoTiers() {
        try (Explainer explainer = Explainer.open(Team.A, skimmer + ":untiered")) {
            Explanation own = explainer.verify(RELAYED, 0);
            assertEquals(Label.VERIFIED, own.label());
            Grading grading = explainer.grading(RELAYED, own).orElseThrow();
            assertEquals("builtin", grading.bot());
            assertEquals(Label.ADVICE, grading.label());
            assertEquals(own.played().action(), grading.played().action());
            assertEquals(
                    TierStrip.Cell.of(grading),
                    explainer.scanTiers(RELAYED, soFar -> {}).cells().get(0));
            assertEquals(Optional.empty(), explainer.grading(RELAYED, explainer.verify(RELAYED, RELAYED.turnOf(0, 2))));
        }
    }
}
