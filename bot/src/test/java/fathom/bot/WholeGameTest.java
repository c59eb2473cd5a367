package fathom.bot;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import fathom.bot.maths.Mixer;
import fathom.bot.search.Term;
import fathom.bot.sonar.Fact;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Output;
import fathom.engine.api.Reply;
import fathom.engine.api.Rules;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Message;
import fathom.engine.api.trace.Recording;
import fathom.engine.api.trace.Scale;
import fathom.engine.api.trace.Value;
import fathom.engine.map.GameMap;
import fathom.engine.map.Maps;
import fathom.engine.testing.Boards;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class WholeGameTest {
    // The generator makes no portal into a cell, no pocket without food, and no queen boxed in.
    private static final String DEATH_TRAP = """
            a A . . . . . . . .
            c C .7. . . . . . .
                  -
            e E .7.|. . . . . .
                  -
            . . . . . . . b B .
            . . . . . . . d D .
            . . . . . . . f F .
            """;
    private static final String BARE_POCKET = """
            . . . . . . . . . .
              - - -
            .|c C .8. . a A . .
            .|e E .|. . . . . .
              - - -         -
            . . . .8. . . b B|.
                            -
            . . . . . . . d D .
            . . . . . . . f F .
            """;

    private static final String LARDER = """
            a A . . . . . . . .
                  - -
            c C .91 1|. . . . .
                  - -
            e E . . .9. . . . .
            . . . . . . . . . .
            . . . . . . . b B .
            . . . . . . . d D .
            . . . . . . . f F .
            """;

    // Dragons split so soon that a long one seldom has the queen in view and out of reach.
    private static final String CHASE = """
            a A . e e e E . g g g G . c C . . .
            . . . . . . . . . . i I . k K . . .
            . . . . . . . . . . . . . . . . . .
            . . m m m m M . . . . . . . . . . .
                - - - - - -
            . . .|b B . . . . . . . . . . . . .
                  - - - - -
            . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . .
            . . . . . . . . . . . . . . . . . .
            d D . f F . h H . j J . l L . n N .
            . . . . . . . . . . . . . . . . . .
            """;

    @Test
    void absorbingTracingAndOverridingChangeNothingLater() {
        Random random = new Random(3);
        for (GameMap map : SelfPlay.maps(3, 600)) {
            SelfPlay.play(map, Rules.ROUNDS, 2, (view, bots) -> {
                boolean compared = random.nextInt(25) == 0;
                Recording traced = new Recording();
                Recording absorbed = new Recording();
                // The first decides every turn, sometimes twice. The second decides only the turns compared.
                Reply reply = SelfPlay.decide(bots.get(0), view, compared ? traced : Trace.OFF);
                bots.get(1).observe(view, compared ? absorbed : Trace.OFF);
                if (compared) {
                    assertEquals(
                            SelfPlay.summary(reply),
                            SelfPlay.summary(bots.get(1).decide(absorbed)));
                    assertEquals(traced.stages(), absorbed.stages());
                    assertEquals(
                            SelfPlay.summary(reply),
                            SelfPlay.summary(bots.get(0).decide(Trace.OFF)));
                    assertEquals(
                            reply.action(), traced.decidingStage().orElseThrow().action());
                }
                Reply played = random.nextInt(200) == 0
                        ? new Reply().move(view.facing()).protocol(3)
                        : reply;
                bots.forEach(bot -> bot.commit(played));
                return played;
            });
        }
    }

    @Test
    void everyPartActsAndItsTermsAddUp() {
        Set<String> missing = new TreeSet<>(List.of(
                "split",
                "reverse",
                "trade",
                "kill queen",
                "guard",
                "shield",
                "pursue",
                "make way",
                "feed",
                "ration",
                "snatch",
                "heir",
                "harvest",
                "second step",
                "king",
                "reserve",
                "grower",
                "poor",
                "fountain",
                "T1",
                "T2",
                "T3",
                "T4",
                "T5",
                "T6",
                "NODEAD",
                "BREATHE"));
        Arrays.stream(Term.values()).forEach(term -> missing.add("term " + term.label()));
        Arrays.stream(Fact.values()).forEach(fact -> missing.add("heard " + fact));
        List<GameMap> maps = new ArrayList<>(SelfPlay.maps(40, 900));
        maps.addAll(
                0,
                List.of(
                        Boards.parse(DEATH_TRAP).map(),
                        Boards.parse(BARE_POCKET).map(),
                        Boards.parse(CHASE).map(),
                        Boards.parse(LARDER).map()));
        for (GameMap map : maps) {
            SelfPlay.play(map, missing.isEmpty() ? 0 : Rules.ROUNDS, 1, (view, bots) -> {
                Recording trace = new Recording(EnumSet.of(Kind.CHOICE, Kind.MESSAGE, Kind.VALUE));
                boolean sampled = view.round() < 3 || Rules.isQueen(view.id()) || (view.id() + view.round()) % 8 == 0;
                Reply reply = SelfPlay.decide(bots.get(0), view, sampled ? trace : Trace.OFF);
                bots.get(0).commit(reply);
                String label = new String(reply.indicator(), StandardCharsets.UTF_8);
                assertFalse(label.equals("hurry") && !reply.output().isEmpty(), "the bot threw");
                missing.remove(label);
                if (label.equals("forage") && reply.action() instanceof Action.Move move && move.steps() == 2) {
                    missing.remove("second step");
                }
                tickOff(trace, missing);
                return reply;
            });
        }
        assertEquals(Set.of(), missing);
    }

    /** A refactor keeps this number. A change in play replaces it, and says in its commit what the arena measured. */
    @Test
    void decisionsAreAsTheyWere() {
        long[] hash = {0};
        for (GameMap map : SelfPlay.maps(6, 900)) {
            SelfPlay.play(map, Rules.ROUNDS, 1, (view, bots) -> {
                Reply reply = SelfPlay.decide(bots.get(0), view, Trace.OFF);
                bots.get(0).commit(reply);
                hash[0] = Mixer.mix(hash[0] ^ SelfPlay.summary(reply).hashCode());
                return reply;
            });
        }
        assertEquals("61a711f2ce8cdb38", Long.toHexString(hash[0]));
    }

    @Test
    void aSpectatorSeesEveryKindOfOutputAtOnce() {
        Set<String> kinds = new HashSet<>();
        SelfPlay.play(Maps.load(Maps.DEFAULT, warning -> {}), 15, 1, (view, bots) -> {
            Reply reply = SelfPlay.decide(bots.get(0), view, Trace.OFF);
            bots.get(0).commit(reply);
            if (Direction.ALL.stream().anyMatch(reply::hasSonar)) {
                kinds.add("sonar");
            }
            if (reply.indicator() != null) {
                kinds.add("indicator");
            }
            for (Output line : reply.output()) {
                kinds.add(line instanceof Output.Drawing drawing ? (drawing.dot() ? "dot" : "line") : "log");
            }
            return reply;
        });
        assertEquals(Set.of("sonar", "indicator", "dot", "line", "log"), kinds);
    }

    private static void tickOff(Recording trace, Set<String> missing) {
        trace.all(Value.Word.class).forEach(value -> missing.remove(value.word()));
        trace.all(Message.Accepted.class)
                .forEach(heard -> missing.remove("heard " + heard.meaning().split(" ")[0]));
        for (Value.Numeric value : trace.all(Value.Numeric.class)) {
            missing.remove(value.name().equals(Scale.TIER) ? "T" + (int) value.number() : "");
        }
        for (Choice choice : trace.all(Choice.class)) {
            for (Candidate candidate : choice.candidates()) {
                double sum = candidate.terms().stream()
                        .mapToDouble(Value.Numeric::number)
                        .sum();
                assertEquals(candidate.total().orElse(0), sum, 1e-6, candidate::toString);
                candidate.terms().forEach(term -> missing.remove("term " + term.name()));
                missing.remove(String.valueOf(candidate.veto()).split(":")[0]);
            }
        }
    }
}
