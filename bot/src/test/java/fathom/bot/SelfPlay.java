package fathom.bot;

import static org.junit.jupiter.api.Assertions.assertNotEquals;

import fathom.engine.api.Bot;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Settings;
import fathom.engine.api.Trace;
import fathom.engine.map.GameMap;
import fathom.engine.map.MapGenerator;
import fathom.engine.rules.DeathReason;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.rules.EventSink;
import fathom.engine.rules.Game;
import fathom.engine.rules.Timetable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Whole games of the built-in bot against itself on the real engine, with a test's hand on each turn. */
final class SelfPlay {
    static final Settings FAST = Settings.of(new BuiltinProvider()).atLevel("fast");

    /** Plays one turn. It is given the dragon's own bots, which it makes as it needs them. */
    interface Turn {
        Reply play(Observation view, List<Bot> bots);
    }

    private SelfPlay() {}

    /** The first generated maps of at most this many tiles. */
    static List<GameMap> maps(int count, int mostTiles) {
        List<GameMap> maps = new ArrayList<>();
        for (long seed = 1; maps.size() < count; seed++) {
            GameMap map = MapGenerator.generate(seed);
            if (map.torus().tiles() <= mostTiles) {
                maps.add(map);
            }
        }
        return maps;
    }

    /** Each dragon gets {@code copies} bots. Any invalid action fails the test. */
    static void play(GameMap map, int rounds, int copies, Turn turn) {
        Map<Integer, List<Bot>> bots = new HashMap<>();
        Game game = Game.start(map, Timetable.seeded(map, 1), DebugSwitches.NONE, new EventSink() {
            @Override
            public void dragonDeath(int id, DeathReason reason) {
                assertNotEquals(DeathReason.NO_VALID_ACTION, reason, "dragon " + id + " on " + map.name());
                bots.remove(id);
            }
        });
        while (game.nextTurn() && game.board().round() < rounds) {
            List<Bot> own = bots.computeIfAbsent(game.mover(), id -> new ArrayList<>());
            while (own.size() < copies) {
                own.add(new BuiltinProvider().newBot(FAST));
            }
            game.play(turn.play(game.observe(), own));
        }
    }

    static Reply decide(Bot bot, Observation view, Trace trace) {
        bot.observe(view, trace);
        return bot.decide(trace);
    }

    /** The action and the sonars. */
    static String summary(Reply reply) {
        StringBuilder text = new StringBuilder(reply.action().toString());
        for (Direction slot : Direction.ALL) {
            text.append(' ').append(reply.sonar(slot));
        }
        return text.toString();
    }
}
