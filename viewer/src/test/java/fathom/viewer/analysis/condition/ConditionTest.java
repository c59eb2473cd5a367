package fathom.viewer.analysis.condition;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Team;
import fathom.engine.api.trace.Value;
import fathom.engine.io.InputException;
import fathom.engine.rules.Board;
import fathom.engine.rules.GameResult;
import fathom.engine.rules.Metering;
import fathom.engine.testing.Boards;
import fathom.engine.testing.Rewrites;
import fathom.engine.timeline.EventKind;
import fathom.engine.timeline.Life;
import fathom.engine.timeline.Recorder;
import fathom.engine.timeline.Replay;
import fathom.engine.timeline.Timeline;
import fathom.viewer.Brawls;
import fathom.viewer.Games;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.mind.TierStrip;
import fathom.viewer.analysis.mind.Verdict;
import fathom.viewer.analysis.threat.BruteForce;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ConditionTest {
    // 0 swims on. 1 splits, and its newborn strikes 0 in round 1. That is the last turn.
    private static final Timeline GAME = Games.scripted(
            Boards.parse("a A . . b b b b B .").size(20, 20).map(),
            "MOVE E/LOG one/LOG two/INDICATOR fine",
            "SPLIT 3",
            "MOVE N",
            "MOVE N/SPLIT 9/MOVE E",
            "MOVE E",
            "MOVE WS");

    @Test
    void eachVariableIsAsTheTurnBeginsOrEnds() {
        assertEquals("0:1", hits("dragon.length == 5 && split && steps == 0 && units == 1"));
        assertEquals("0:2 1:2", hits("!dragon.queen && dragon.team == 'B' && units == 2"));
        assertEquals("0:0", hits("dragon.x == 1 && landing.x == 2 && [2, 0] in path && dragon.facing == 'E'"));
        assertEquals("0:0", hits("log == 'one\\ntwo' && log.matches('(?m)^two') && indicator == 'fine'"));
        assertEquals("1:2", hits("steps == 2 && action == 'MOVE WS' && cause == 'trade'"));
        assertEquals("1:1", hits("dragon.length < prev.dragon.length && prev.split"));
        assertEquals("0:0 0:1 0:2", hits("!has(prev.round) && dragon.age == 0"));
    }

    @Test
    void aDragonThatIsStruckDiedOnItsLastTurn() {
        assertEquals("1:0 1:2", hits("died"));
    }

    @Test
    void diedAndThreatenedAgreeWithBruteForce() {
        for (int seed = 0; seed < 6; seed++) {
            Timeline game = Brawls.of(seed);
            List<Integer> died = game.lives().stream()
                    .filter(Life::dies)
                    .map(life -> game.lastTurn(life.id(), game.end()))
                    .filter(turn -> turn != Timeline.NONE)
                    .sorted()
                    .toList();
            assertEquals(died, turns(game, "died", Minds.NONE));
            List<Integer> threatened = IntStream.range(0, game.turns())
                    .filter(turn -> isThreatened(game, turn))
                    .boxed()
                    .toList();
            assertEquals(threatened, turns(game, "threatened", Minds.NONE));
            List<Integer> after = threatened.stream()
                    .map(turn -> game.nextTurn(game.turnDragon(turn), game.turnEnd(turn)))
                    .filter(turn -> turn != Timeline.NONE)
                    .sorted()
                    .toList();
            assertEquals(after, turns(game, "prev.threatened", Minds.NONE));
        }
    }

    @Test
    void aGameThatGrowsEventByEventGivesTheHitsOfItsFile() {
        Timeline game = Brawls.of(2);
        for (String text : List.of("died", "!died", "died || split", "threatened && died", "cause == 'struck'")) {
            Recorder recorder = new Recorder(game.header(), game.timetable());
            GameResult unfinished = GameResult.unfinished(game.at(0).board());
            try (Readings readings = Readings.hits(text, Minds.NONE)) {
                for (int event = 0; event < game.end(); event++) {
                    game.events().send(event, recorder.events());
                    if (game.boundary(event + 1) == event + 1 || game.events().kind(event) == EventKind.DRAGON_ACTION) {
                        readings.catchUp(recorder.timeline(unfinished), false, () -> {});
                    }
                }
                readings.catchUp(recorder.timeline(game.result()), false, () -> {});
                assertEquals(
                        turns(game, text, Minds.NONE),
                        List.copyOf(readings.values().keySet()),
                        text);
            }
        }
    }

    @Test
    void tracedValuesAreThoseOfTheExplanationWhicheverTurnsAreAskedFor() {
        Timeline game = Brawls.of(3);
        try (Explainer explainer = Explainer.open(Team.A, "builtin:fast")) {
            List<Integer> expected = IntStream.range(0, game.turns())
                    .filter(turn -> game.life(game.turnDragon(turn)).team() == Team.A
                            && game.roundOf(game.turnStart(turn)) % 3 == 0)
                    .filter(turn -> {
                        int before = game.lastTurn(game.turnDragon(turn), game.turnStart(turn));
                        return before != Timeline.NONE
                                && work(explainer, game, turn) > 1 + work(explainer, game, before);
                    })
                    .boxed()
                    .toList();
            assertFalse(expected.isEmpty());
            Minds minds = team -> team == Team.A ? explainer : null;
            assertEquals(expected, turns(game, "round % 3 == 0 && trace.work > 1 + prev.trace.work", minds));
            List<String> notes = Condition.of("trace.wrok > 0").scan(game, minds, turn -> {});
            assertTrue(notes.get(0).matches("no turn traced 'wrok'; the values are .*work.*"), notes.toString());
        }
    }

    private static boolean hasAWorseningTier(Timeline game) {
        try (Explainer explainer = Explainer.open(Team.A, "builtin:fast")) {
            List<TierStrip.Cell> cells = explainer.scanTiers(game, soFar -> {}).cells();
            return IntStream.range(1, cells.size())
                    .anyMatch(round -> cells.get(round).tier().orElse(0)
                            > cells.get(round - 1).tier().orElse(9));
        }
    }

    @Test
    void thePresetsOfTheMindAgreeWithThePanes() {
        Timeline game = IntStream.range(3, 20)
                .mapToObj(Brawls::of)
                .filter(ConditionTest::hasAWorseningTier)
                .findFirst()
                .orElseThrow();
        try (Explainer explainer = Explainer.open(Team.A, "builtin:fast")) {
            Minds minds = team -> team == Team.A ? explainer : null;
            List<TierStrip.Cell> cells = explainer.scanTiers(game, soFar -> {}).cells();
            List<Integer> worse = IntStream.range(1, cells.size())
                    .filter(round -> cells.get(round).tier().orElse(0)
                            > cells.get(round - 1).tier().orElse(9))
                    .mapToObj(round -> cells.get(round).turn())
                    .toList();
            assertFalse(worse.isEmpty());
            assertEquals(worse, turns(game, Preset.TIER.text(game, OptionalInt.empty()), minds));
            try (Readings stale = Readings.watch("beliefs.stale", minds, 0)) {
                stale.catchUp(game, true, () -> {});
                assertEquals(cells.size(), stale.values().size());
                stale.values()
                        .forEach((turn, count) -> assertEquals(
                                (long) explainer
                                        .worldModel(game, explainer.explain(game, turn))
                                        .count(Verdict.STALE),
                                count));
            }
        }
    }

    @Test
    void aBotIsRunOnlyForTheTurnsThatNeedIt() {
        Minds never = team -> {
            throw new InputException("asked");
        };
        assertEquals(List.of(), turns(GAME, "round > 9 && trace.work > 0", never));
        assertThrows(InputException.class, () -> turns(GAME, "trace.work > 0 || round >= 0", never));
    }

    @Test
    void whatIsNotRecordedIsNoHitAndIsSaid() {
        assertEquals("", hits("points >= 0 || points < 0"));
        assertEquals(
                List.of("points had no value on any turn that asked for it"),
                Condition.of("points > 0").scan(GAME, Minds.NONE, turn -> {}));
        Timeline download = Timeline.of(Rewrites.download(GAME));
        assertEquals(
                turns(GAME, "dragon.team == 'A'", Minds.NONE), turns(download, "log == '' || log != ''", Minds.NONE));
        int event = GAME.actionEvent(1);
        Replay metered = Rewrites.replacing(
                GAME.replay(),
                event,
                log -> log.dragonAction(1, GAME.events().action(event), new Metering(90_000_000, false, false), 3));
        Timeline game = Timeline.of(metered);
        assertEquals(List.of(1), turns(game, Preset.BUDGET.text(game, OptionalInt.empty()), Minds.NONE));
    }

    @Test
    void aMistakeIsPointedAtBeforeAnythingRuns() {
        Map.of(
                        "false && dragon.lenght > 2",
                        "at character 17, there is no 'lenght'; did you mean dragon.length?",
                        "round = 3",
                        "at character 7, use == to compare",
                        "dragon.team == 'a'",
                        "at character 16, it can only be \"A\", \"B\"",
                        "died and split",
                        "at character 6, use && for and, || for or, and ! for not",
                        "log.matches('(')",
                        "at character 13, the pattern is wrong: missing closing )",
                        "round",
                        "at character 6, this is not true or false, so compare it with something",
                        "(".repeat(99) + "died" + ")".repeat(99),
                        "at character 1, it is nested too deeply",
                        "died || ".repeat(200) + "died",
                        "at character 1001, it is longer than 1000 characters")
                .forEach((text, words) -> assertEquals(
                        words,
                        assertThrows(Expression.Invalid.class, () -> Expression.condition(text))
                                .mistake()
                                .toString()));
    }

    @Test
    void everyPresetAndEveryCompletionCompiles() {
        for (Preset preset : Preset.values()) {
            assertFalse(Expression.condition(preset.text(GAME, OptionalInt.of(3)))
                    .variables()
                    .isEmpty());
        }
        for (Variable variable : Variable.values()) {
            assertEquals(
                    Set.of(variable),
                    Expression.watch("prev." + variable.path()).variables());
        }
        assertEquals(List.of("prev.dragon.length"), completions("died && prev.len"));
        assertEquals(
                List.of("trace.work", "trace[\"my value\"]"),
                completions("trace").stream().skip(1).toList());
        assertEquals(List.of(), completions("log == 'dra"));
        assertEquals(List.of(), completions("died"));
    }

    private static List<String> completions(String text) {
        return Completion.at(text, text.length(), List.of("work", "my value")).stream()
                .map(Completion::name)
                .toList();
    }

    private static double work(Explainer explainer, Timeline game, int turn) {
        return ((Value.Numeric) explainer.explain(game, turn).values().get("work")).number();
    }

    private static boolean isThreatened(Timeline game, int turn) {
        Board board = game.at(game.turnEnd(turn)).board();
        int id = game.turnDragon(turn);
        return board.isAlive(id)
                && board.dragons().stream()
                        .anyMatch(other -> other.team() != game.life(id).team()
                                && BruteForce.victims(board, other.id()).contains(id));
    }

    private static String hits(String text) {
        return turns(GAME, text, Minds.NONE).stream()
                .map(turn -> GAME.roundOf(GAME.turnStart(turn)) + ":" + GAME.turnDragon(turn))
                .collect(Collectors.joining(" "));
    }

    private static List<Integer> turns(Timeline game, String text, Minds minds) {
        List<Integer> turns = new ArrayList<>();
        Condition.of(text).scan(game, minds, turns::add);
        return turns;
    }
}
