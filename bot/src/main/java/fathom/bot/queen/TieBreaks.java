package fathom.bot.queen;

import fathom.bot.endgame.Feeding;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.weights.Param;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.trace.Candidate;
import org.jspecify.annotations.Nullable;

/** Orders the landings of one tier: by comfort and food in the safe tiers, and by a strict ranking of evils in T5. */
final class TieBreaks {

    private static final int CLOSE = 3;
    private static final int CALM_SLACK = 5;
    private static final double CALM_OPENNESS = 0.4;

    private static final double ROOM = 0.3;

    private static final int GROW_TO = 5;

    private final Situation situation;
    private final World world;
    private final Escape escape;
    private final Haven haven;
    private final Shelter shelter;
    private Candidate.@Nullable Builder ledger;

    TieBreaks(Situation situation, Escape escape, Haven haven) {
        this.haven = haven;
        this.situation = situation;
        world = situation.world;
        this.escape = escape;
        shelter = new Shelter(situation);
    }

    /** The walk must stand on the landing. Each term is also written to the ledger, if there is one. */
    double priority(Landing landing, Candidate.@Nullable Builder terms) {
        ledger = terms;
        return landing.tier == Tier.T5 ? leastBad(landing) : comfort(landing);
    }

    private double comfort(Landing landing) {
        return safety(landing) + lodging(landing) + food(landing);
    }

    private double safety(Landing landing) {
        // A queen that circles in the water she knows is safe but starves, and a small team cannot afford that.
        double wariness =
                world.units() < situation.whole(Param.BREEDING_UNITS) ? situation.weight(Param.BREEDING_WARINESS) : 1;
        double fear = isFed()
                ? situation.weight(Param.FED_WARINESS)
                : haven.isChosen() ? situation.weight(Param.HAVEN_WARINESS) : wariness;
        // Empty water mostly lies between the two teams, so she wants it only when she has to run.
        boolean sheltering = Shelter.isWanted(situation);
        double openness = sheltering || escape.slack(world.head()) > CALM_SLACK ? CALM_OPENNESS : 1;
        double portal = situation.weight(Param.QUEEN_PORTAL) * (sheltering ? 2 : CALM_OPENNESS);
        int steps = escape.slack(landing.tile);
        double care = world.units() < situation.whole(Param.RACE_UNITS) ? situation.weight(Param.RACE_COMFORT) : 1;
        double sum = term(
                        "keep away",
                        care
                                * situation.weight(Param.KEEP_AWAY)
                                * (Math.min(steps, CLOSE) + wariness * Math.max(0, steps - CLOSE)))
                + term("territory", care * situation.weight(Param.TERRITORY) * landing.territory * openness)
                + term("way to run", situation.weight(Param.WAY_TO_RUN) * landing.horizon)
                + term("margin", care * situation.weight(Param.QUEEN_MARGIN) * landing.margins.basic())
                + term("exposure", -situation.weight(Param.EXPOSURE) * fear * landing.exposure)
                + term("company", -situation.weight(Param.QUEEN_COMPANY) * openness * matesNear(landing.tile))
                + term("portal", world.terrain.touchesPortal(landing.tile) ? -portal : 0);
        if (sheltering) {
            sum += term("shelter", situation.weight(Param.SHELTER) * shelter.gain(landing.tile))
                    + term("strict margin", situation.weight(Param.STRICT) * Math.min(1, landing.margins.strict()))
                    + term("room", ROOM * Math.min(0, landing.room - Grader.ample(landing.length)));
        }
        return sum;
    }

    private double lodging(Landing landing) {
        double sum = 0;
        if (haven.isChosen()) {
            // Drops lie about, and a long body needs a wider circle.
            int slack = isFed() ? situation.whole(Param.FED_RANGE) : 1;
            int gain = Math.max(slack, haven.stepsFrom(world.head())) - Math.max(slack, haven.stepsFrom(landing.tile));
            sum += term("haven", situation.weight(Param.HAVEN) * Math.min(2, gain))
                    + term("one exit", landing.exits < 2 ? -situation.weight(Param.ONE_EXIT) : 0);
        }
        if (!world.isQueen()) {
            sum += term("queen's yard", -2 * Yard.trespass(situation, landing.tile));
        }
        return sum;
    }

    private double food(Landing landing) {
        double sum = term("melee", situation.weight(Param.QUEEN_MELEE) * landing.melee)
                + term("price", -situation.weight(Param.EAT) * landing.price);
        if (world.length() < GROW_TO) {
            // Length 5 brings a second free step.
            sum += term("grow first", situation.weight(Param.GROW_FIRST) * landing.pearls);
        }
        if (landing.action instanceof Action.Move move) {
            Root first = situation.root(move.step(0).ordinal());
            int later = landing.pearls - (world.pearls.isAt(first.tile()) ? 1 : 0);
            sum += term(
                            "search",
                            Math.max(
                                    -situation.weight(Param.CRAMPED),
                                    situation.weight(Param.QUEEN_SEARCH) * first.total()))
                    + term("later pearls", situation.weight(Param.EAT) * situation.stance.appetite * later)
                    + term("extra steps", -situation.weight(Param.QUEEN_SPRINT) * (landing.steps - 1));
        }
        return sum;
    }

    private boolean isFed() {
        return world.isQueen() ? Feeding.isQueenFed(situation) : world.round() >= situation.whole(Param.FEED_ROUND);
    }

    // Each of the first four keys outweighs all that follow it.
    private double leastBad(Landing landing) {
        Margins margins = landing.margins;
        return term("can move again", landing.endurance > 0 ? 6400 : 0)
                + term("no certain strike", margins.certain() >= 1 ? 3200 : 0)
                + term("lasts", landing.endurance > 3 ? 1600 : 0)
                + term("no strike from the shortest", margins.low() >= 1 ? 800 : 0)
                + term("endurance", 60 * Math.min(landing.endurance, 6) + 5 * Math.max(0, landing.endurance - 6))
                + term("way to run", 8 * landing.horizon)
                + term("price", -50 * landing.price)
                + term("low margin", 10 * Math.max(-3, margins.low()))
                + term("margin", 2 * Math.max(-3, margins.basic()))
                + term("exposure", -5 * landing.exposure)
                + term("territory", 20 * landing.territory);
    }

    private int matesNear(int tile) {
        int near = 0;
        for (Sighting mate : world.view.mates()) {
            near += world.grid.manhattan(tile, mate.head()) <= 2 ? 1 : 0;
        }
        return near;
    }

    private double term(String name, double amount) {
        if (ledger != null && amount != 0) {
            ledger.term(name, amount);
        }
        return amount;
    }
}
