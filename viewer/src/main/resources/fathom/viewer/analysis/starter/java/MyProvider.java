package mybot;

import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import fathom.engine.api.Settings;
import fathom.engine.api.Weight;
import java.util.List;

/** What Fathom looks for. The weights listed here can be edited in its window. */
public final class MyProvider implements BotProvider {
    static final Weight FOOD = Weight.of("food", 2, 0, 10);
    static final Weight ROOM = Weight.of("room", 4, 0, 10);
    static final Weight DANGER = Weight.of("danger", 3, 0, 10);
    static final Weight MOMENTUM = Weight.of("momentum", 0.1, 0, 2);

    @Override
    public String name() {
        return "mybot";
    }

    @Override
    public List<Weight> weights() {
        return List.of(FOOD, ROOM, DANGER, MOMENTUM);
    }

    @Override
    public Bot newBot(Settings settings) {
        return new MyBot(settings);
    }
}
