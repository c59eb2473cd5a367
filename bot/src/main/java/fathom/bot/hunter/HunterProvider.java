package fathom.bot.hunter;

import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import fathom.engine.api.Settings;
import fathom.engine.api.Weight;
import java.util.Arrays;
import java.util.List;

/** A sparring partner that shares no code with the built-in bot, so that beating it means something. */
public final class HunterProvider implements BotProvider {
    @Override
    public String name() {
        return "hunter";
    }

    @Override
    public List<Weight> weights() {
        return Arrays.stream(Knob.values()).map(Knob::weight).toList();
    }

    @Override
    public Bot newBot(Settings settings) {
        return new Hunter(new Knob.Values(settings));
    }
}
