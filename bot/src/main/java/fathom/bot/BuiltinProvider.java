package fathom.bot;

import fathom.bot.prior.NeutralPrior;
import fathom.bot.weights.Param;
import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import fathom.engine.api.Level;
import fathom.engine.api.Settings;
import fathom.engine.api.Weight;
import java.util.List;
import java.util.Map;

/** The bot that ships with Fathom. Its levels differ only in how much work a turn may do. */
public final class BuiltinProvider implements BotProvider {
    private static final List<Weight> WEIGHTS = Param.weights();

    @Override
    public String name() {
        return "builtin";
    }

    @Override
    public List<Weight> weights() {
        return WEIGHTS;
    }

    @Override
    public List<Level> levels() {
        return List.of(
                new Level(
                        "fast",
                        "for arenas, forks and tuning",
                        Map.of(Param.WORK.key(), 3000.0, Param.ROUTE_TILES.key(), 500.0, Param.MAX_DEPTH.key(), 4.0)),
                new Level(
                        "judge",
                        "for the contest: as much as fits in the judge's points",
                        Map.of(
                                Param.WORK.key(),
                                80_000.0,
                                Param.QUEEN_WORK.key(),
                                1.0,
                                Param.ROUTE_TILES.key(),
                                4096.0,
                                Param.MAX_DEPTH.key(),
                                10.0)),
                new Level(
                        "deep",
                        "for a second opinion on one turn",
                        Map.of(
                                Param.WORK.key(),
                                400_000.0,
                                Param.ROUTE_TILES.key(),
                                4096.0,
                                Param.MAX_DEPTH.key(),
                                10.0)));
    }

    @Override
    public Bot newBot(Settings settings) {
        return new BuiltinBot(settings, new NeutralPrior());
    }
}
