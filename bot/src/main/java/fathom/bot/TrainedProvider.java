package fathom.bot;

import fathom.bot.weights.Param;
import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import fathom.engine.api.Level;
import fathom.engine.api.Settings;
import fathom.engine.api.Weight;
import java.util.ArrayList;
import java.util.List;

/** The built-in bot with both networks on by default. It is the bot that a jar from {@code fathom train} declares. */
public final class TrainedProvider implements BotProvider {
    private final BotProvider builtin = new BuiltinProvider();
    private final List<Weight> switches = new ArrayList<>();
    private final List<Weight> weights = new ArrayList<>();

    public TrainedProvider() {
        for (Weight weight : builtin.weights()) {
            if (weight.key().equals(Param.OPENING_NET.key()) || weight.key().equals(Param.MOVE_NET.key())) {
                Weight on = Weight.of(weight.name(), 1, weight.min(), weight.max());
                switches.add(on);
                weights.add(on);
            } else {
                weights.add(weight);
            }
        }
    }

    @Override
    public String name() {
        return "trained";
    }

    @Override
    public List<Weight> weights() {
        return weights;
    }

    @Override
    public List<Level> levels() {
        return builtin.levels();
    }

    @Override
    public Bot newBot(Settings settings) {
        // The bot would read an unset switch by its own default, so each is set outright.
        Settings explicit = settings;
        for (Weight on : switches) {
            explicit = explicit.with(on.key(), settings.get(on));
        }
        return builtin.newBot(explicit);
    }
}
