package fathom.engine.arena;

import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import fathom.engine.api.Direction;
import fathom.engine.api.Level;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Settings;
import fathom.engine.api.Trace;
import fathom.engine.api.Weight;
import java.util.List;
import java.util.Map;

/** A bot for quick games: it swims in a small square until its life is up. */
public final class Wanderer implements BotProvider {
    private static final Weight LIFE = Weight.of("life", 40, 0, 500);

    @Override
    public String name() {
        return "wanderer";
    }

    @Override
    public List<Weight> weights() {
        return List.of(LIFE);
    }

    @Override
    public List<Level> levels() {
        return List.of(new Level("brief", "dies young", Map.of("life", 1.0)));
    }

    @Override
    public Bot newBot(Settings settings) {
        return new Bot() {
            private Observation view;

            @Override
            public void observe(Observation now, Trace trace) {
                view = now;
            }

            @Override
            public Reply decide(Trace trace) {
                Direction way = Direction.of((view.facing().ordinal() + view.round() % 2) % 4);
                return view.round() < settings.get(LIFE) ? new Reply().move(way) : new Reply();
            }

            @Override
            public void commit(Reply played) {}
        };
    }
}
