package fathom.engine.timeline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.protocol.ReplyParser;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Game;
import fathom.engine.rules.Metering;
import fathom.engine.rules.Timetable;
import fathom.engine.testing.Played;
import fathom.engine.testing.Replays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold of any game, tried on random ones. */
@ParameterizedClass(name = "seed {0}")
@MethodSource("seeds")
class TimelinePropertiesTest {
    private static final int SAMPLES = 12;

    private final Played played;
    private final Timeline whole;
    private final Random random;

    TimelinePropertiesTest(int seed) {
        played = Played.random(seed, 800);
        whole = played.timeline();
        random = new Random(seed);
    }

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @Test
    void seekingInAnyOrderEqualsPlayingThrough() {
        Map<Integer, String> states = new TreeMap<>();
        Position position = whole.at(0);
        for (int moment : random.ints(3L * SAMPLES, 0, whole.end() + 1).sorted().toArray()) {
            whole.advance(position, moment);
            states.put(moment, state(position));
        }
        List<Integer> moments = new ArrayList<>(states.keySet());
        Collections.shuffle(moments, random);
        for (int moment : moments) {
            Position sought = whole.at(moment);
            assertEquals(states.get(moment), state(sought));
            whole.advance(sought, whole.end());
        }
    }

    @Test
    void snapshotsOfAGrowingGameStayEqualToItsPast() {
        Recorder recorder = new Recorder(whole.header(), whole.timetable());
        List<Timeline> snapshots = new ArrayList<>();
        for (int event = 0; event < whole.end(); event++) {
            whole.events().send(event, recorder.events());
            if (random.nextInt(whole.end()) < SAMPLES) {
                snapshots.add(recorder.timeline(whole.result()));
            }
        }
        for (Timeline snapshot : snapshots) {
            assertEquals(state(whole.at(snapshot.end())), state(snapshot.at(snapshot.end())));
            assertEquals(whole.turnsBefore(snapshot.end()), snapshot.turns());
            assertEquals(whole.roundAt(snapshot.end()) + 1, snapshot.rounds());
            for (Life life : snapshot.lives()) {
                assertEquals(whole.life(life.id()).isDeadAt(snapshot.end()), life.dies());
            }
        }
        Timeline grown = recorder.timeline(whole.result());
        assertEquals(whole.lives(), grown.lives());
        for (int round = 0; round < whole.rounds(); round++) {
            for (Team team : Team.BOTH) {
                assertEquals(
                        whole.at(whole.roundEnd(round)).board().standing(team),
                        grown.summary(round).standing(team));
            }
        }
    }

    @Test
    void resumingFromAnyMomentPlaysTheSameGame() {
        for (Timeline source : List.of(whole, Timeline.of(whole.replay()))) {
            for (int moment : random.ints(SAMPLES, 0, whole.end() + 1).toArray()) {
                int boundary = source.boundary(moment);
                EventLog log = new EventLog();
                Game game = source.resume(moment, played.switches(), log);
                playOn(game, source.turnsBefore(boundary));
                Replays.assertSameEvents(whole.events(), boundary, log.snapshot(), "resumed at " + moment);
                assertEquals(whole.result(), game.result());
            }
        }
    }

    @Test
    void aCopyMadeInMidTurnPlaysOnAlone() {
        for (int turn = random.nextInt(100); turn < whole.turns(); turn += 100) {
            Game game = whole.resume(whole.turnStart(turn), played.switches(), EventSink.NONE);
            assertTrue(game.nextTurn());
            EventLog beforeReply = new EventLog();
            Game awaiting = game.copy(beforeReply);
            game.announce(reply(turn), Metering.NONE);
            EventLog afterReply = new EventLog();
            Game holding = game.copy(afterReply);
            game.resolve();
            while (game.nextTurn()) {
                game.play(new Reply());
            }
            awaiting.play(reply(turn));
            playOn(awaiting, turn + 1);
            Replays.assertSameEvents(whole.events(), whole.turnStart(turn) + 1, beforeReply.snapshot(), "turn " + turn);
            holding.resolve();
            playOn(holding, turn + 1);
            Replays.assertSameEvents(
                    whole.events(), whole.actionEvent(turn) + 1, afterReply.snapshot(), "turn " + turn);
        }
    }

    @Test
    void aTimetablePutsBackTheCountdownsThatWereStripped() {
        EventLog log = new EventLog();
        IntStream.range(0, whole.end())
                .filter(event -> whole.events().kind(event) != EventKind.PEARL_COUNTDOWN)
                .forEach(event -> whole.events().send(event, log));
        Replay stripped = new Replay(whole.header(), log.snapshot(), whole.result());
        Timeline blind = Timeline.of(stripped, Timetable.UNKNOWN, Rules.FULL_PROTOCOL);
        Timeline restored = Timeline.of(stripped, Timetable.seeded(whole.map(), played.seed()), Rules.FULL_PROTOCOL);
        for (int turn = 0; turn < whole.turns(); turn += 1 + random.nextInt(100)) {
            assertEquals(state(whole.at(whole.turnStart(turn))), state(restored.at(restored.turnStart(turn))));
            assertEquals(Observation.UNKNOWN_BED, blind.observation(turn).pearlIn(0));
        }
        assertFalse(restored.isUnderOldRules());
    }

    @Test
    void aDragonsTurnsAreFoundFromAnyMoment() {
        for (Life life : whole.lives()) {
            int moment = random.nextInt(whole.end() + 1);
            int[] own = IntStream.range(0, whole.turns())
                    .filter(turn -> whole.turnDragon(turn) == life.id())
                    .toArray();
            int before = (int) Arrays.stream(own)
                    .filter(turn -> whole.turnStart(turn) < moment)
                    .count();
            assertEquals(before == 0 ? Timeline.NONE : own[before - 1], whole.lastTurn(life.id(), moment));
            assertEquals(before == own.length ? Timeline.NONE : own[before], whole.nextTurn(life.id(), moment));
        }
    }

    private void playOn(Game game, int firstTurn) {
        for (int turn = firstTurn; game.nextTurn(); turn++) {
            game.play(reply(turn));
        }
    }

    private Reply reply(int turn) {
        return ReplyParser.parse(played.turns().get(turn).reply());
    }

    private static String state(Position position) {
        Board board = position.board();
        List<Object> facts = new ArrayList<>(List.of(board.round(), position.mover(), board.nextId()));
        int tiles = 0;
        for (int tile = 0; tile < board.map().torus().tiles(); tile++) {
            tiles = 31 * (31 * (31 * tiles + board.countdown(tile)) + board.occupant(tile))
                    + (board.hasPearl(tile) ? 1 : 0);
        }
        facts.add(tiles);
        for (Dragon dragon : board.dragons()) {
            facts.add(List.of(dragon.id(), dragon.facing(), dragon.protocol(), Arrays.toString(dragon.body())));
            facts.add(IntStream.range(0, dragon.inboxSize())
                    .mapToObj(dragon::message)
                    .toList());
        }
        for (Tally.Count count : Tally.Count.values()) {
            Team.BOTH.forEach(team -> facts.add(position.tally().of(team, count)));
        }
        return facts.toString();
    }
}
