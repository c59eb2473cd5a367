package fathom.bot.queen;

import fathom.bot.search.Approach;
import fathom.bot.search.Situation;
import fathom.bot.weights.Param;
import fathom.bot.world.Contact;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import fathom.engine.api.Rules;
import fathom.engine.api.Torus;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Layer;
import fathom.engine.api.trace.Mark;
import java.util.ArrayList;
import java.util.List;

/** Everything that could strike the queen before her next move, as tiles with a reach. */
final class Threats {
    // The reach of a source that an outlook does not count.
    private static final int IGNORED = -20;
    private static final int GLOOMY_LENGTH = 6;
    private static final int LIKELY_LENGTH = 4;
    private static final int FOG_REACH = 2;
    private static final int MEMORY_ROUNDS = 3;
    private static final int FARTHEST = 9;
    private static final int CROWDED_LENGTH = 7;
    // How likely a dragon of the swarm is to afford a strike of each cost.
    private static final double[] AFFORDS = {1, 1, 0.7, 0.35, 0.15, 0.1};

    // The same once the teams are at their limit and have grown long.
    private static final double[] LONG_AFFORDS = {1, 1, 0.95, 0.85, 0.7, 0.6, 0.45, 0.3};

    private final Situation situation;
    private final World world;
    private final Approach approach;
    private final List<Source> sources = new ArrayList<>();
    private boolean enemiesAbout;
    private int range;
    private double[] affords = AFFORDS;

    /** @param drift how far a head out of view may have come since it was placed; 0 for what is in view */
    private record Source(String kind, int dragon, int tile, int drift, int certain, int low, int basic, int strict) {}

    Threats(Situation situation) {
        this.situation = situation;
        world = situation.world;
        approach = situation.approach;
    }

    void gather() {
        sources.clear();
        affords = world.isCrowded() ? LONG_AFFORDS : AFFORDS;
        range = affords.length - 1;
        for (Sighting other : world.view.others()) {
            if (!other.isFriend()) {
                addInView(other);
            }
        }
        enemiesAbout = world.heat.isHeld(false, world.head());
        for (Contact enemy : world.dragons.enemies.all()) {
            if (Rules.isQueen(enemy.id())) {
                continue;
            }
            int age = enemy.age(world.round());
            enemiesAbout |= age <= 10 && world.grid.apart(enemy.head(), world.head()) <= 8;
            Sighting now = world.view.find(enemy.id());
            if (age <= MEMORY_ROUNDS && (now == null || !now.hasHead())) {
                addRemembered(enemy, Math.max(1, age));
            }
        }
    }

    /** The margins of a tile, with her body where the walk has left it. */
    Margins at(int tile) {
        approach.to(tile, range);
        int certain = Margins.AMPLE;
        int low = Margins.AMPLE;
        int basic = Margins.AMPLE;
        // With no enemy about, the fog counts only where it is a step away or pearls pave the way from it.
        int strict = Math.min(Margins.AMPLE, approach.costFromFog() - (enemiesAbout ? FOG_REACH : 1));
        strict = world.coverage.inView(tile) ? strict : Margins.AMPLE;
        for (Source source : sources) {
            int cost = approach.cost(source.tile);
            // However far it has drifted, a head that is not in view must start from the fog.
            cost = source.drift == 0 ? cost : Math.max(cost - source.drift, approach.costFromFog());
            // Nobody aims at a head that it cannot see.
            int least =
                    source.drift == 0 && cost > 1 && world.grid.apart(source.tile, tile) > Rules.VISION ? 1 : IGNORED;
            certain = Math.min(certain, Math.max(least, cost - source.certain));
            low = Math.min(low, Math.max(least, cost - source.low));
            basic = Math.min(basic, Math.max(least, cost - source.basic));
            strict = Math.min(strict, cost - source.strict);
        }
        // Either team may come through a portal blind.
        boolean atPortal = world.coverage.inView(tile) && world.terrain.touchesPortal(tile);
        return new Margins(certain, low, basic, atPortal ? Math.min(0, strict) : strict);
    }

    /**
     * The risk from the tiles that are hidden from her but would have the landing in view, since no other enemy could
     * know where to strike. A tile seen a moment ago counts less. It must follow {@link #at} for the same tile.
     */
    double exposure(int tile) {
        double risk = 0;
        for (int dy = -Rules.VISION; dy <= Rules.VISION; dy++) {
            for (int dx = -Rules.VISION; dx <= Rules.VISION; dx++) {
                int from = world.grid.torus().tile(world.grid.x(tile) + dx, world.grid.y(tile) + dy);
                if (!world.coverage.inView(from) && approach.cost(from) < affords.length) {
                    int unwatched = Math.min(4, world.round() - world.coverage.lastSeen(from));
                    risk += affords[approach.cost(from)]
                            * unwatched
                            / 4
                            * (isWatched(from) ? situation.weight(Param.WATCHED) : 1);
                }
            }
        }
        return enemiesAbout ? risk : world.territory.hasBeen(false, tile) ? risk / 4 : risk / 12;
    }

    /** Whether a teammate can see a tile, and so would have met an enemy on its way there. */
    private boolean isWatched(int tile) {
        for (Contact mate : world.dragons.mates.all()) {
            if (mate.age(world.round()) <= 1 && world.grid.apart(mate.head(), tile) < Rules.VISION) {
                return true;
            }
        }
        return false;
    }

    void tell(Trace trace) {
        trace.value("enemiesAbout", enemiesAbout ? "yes" : "no");
        for (int i = 0; trace.wants(Kind.MARK) && i < sources.size(); i++) {
            Source source = sources.get(i);
            Mark mark = Mark.tiles("threat", source.kind + " of dragon " + source.dragon, source.tile)
                    .with("kind", source.kind)
                    .with("strict reach", source.strict + source.drift);
            trace.add(source.basic == IGNORED ? mark : mark.with("reach", source.basic + source.drift));
        }
        if (trace.wants(Kind.LAYER)) {
            int spent = situation.budget.spent();
            Torus torus = world.grid.torus();
            trace.add(new Layer(
                    "basic margin",
                    "steps to spare against likely threats; 1 or more is safe",
                    torus,
                    tile -> isShown(tile) ? at(tile).basic() : Double.NaN));
            trace.add(new Layer(
                    "strict margin",
                    "steps to spare on the gloomiest view; 1 or more is safe",
                    torus,
                    tile -> isShown(tile) ? at(tile).strict() : Double.NaN));
            situation.budget.rewind(spent);
        }
    }

    private boolean isShown(int tile) {
        return world.coverage.inView(tile) && world.view.occupant(tile) == null;
    }

    private void addInView(Sighting enemy) {
        int shown = enemy.visible();
        int longest = world.dragons.longestEnemyLength();
        Contact known = world.dragons.enemies.find(enemy.id());
        int low = enemy.isWhole() ? shown : Math.max(Math.max(shown + 1, 3), known == null ? 0 : known.length());
        int usual = world.isCrowded() ? Math.max(shown + 3, CROWDED_LENGTH) : Math.min(shown + 2, LIKELY_LENGTH);
        int likely = enemy.isWhole() ? shown : Math.max(low, usual);
        int gloomy = enemy.isWhole() ? shown : Math.max(likely, Math.min(longest, GLOOMY_LENGTH));
        if (enemy.hasHead() && enemy.isQueen()) {
            // She has as much to lose, and strikes only if trapped.
            add("head", enemy.id(), enemy.head(), 0, 0, 0, 0, 2);
        } else if (enemy.hasHead()) {
            add("head", enemy.id(), enemy.head(), 0, Math.max(shown, 2), low, likely, gloomy);
        }
        // A child moves in the round of its birth, from the tail, and may split again at once.
        int tail = enemy.segment(shown - 1);
        if (enemy.isWhole() && shown >= 4) {
            add("tail", enemy.id(), tail, 0, 0, shown - 2, shown - 2, shown - 2);
        } else if (!enemy.isWhole() && enemy.isTailInView()) {
            add("tail", enemy.id(), tail, 0, 0, 0, Math.max(likely - 2, 2), Math.max(gloomy - 2, 2));
        }
        for (int j = 2; enemy.hasHead() && j < enemy.linked() && j <= gloomy - 4; j++) {
            add("split chain", enemy.id(), enemy.segment(j), 0, 0, 0, 0, gloomy - j - 2);
        }
    }

    private void addRemembered(Contact enemy, int age) {
        int low = Math.max(enemy.length(), 2);
        int likely = enemy.isExact() ? low : Math.max(low + 1, world.isCrowded() ? CROWDED_LENGTH : 3);
        int gloomy = Math.max(likely, LIKELY_LENGTH);
        add("remembered head", enemy.id(), enemy.head(), age * Rules.freeSteps(likely), 0, low, likely, gloomy);
    }

    /** Takes the length assumed by each outlook, or 0 where it does not count the source. */
    private void add(String kind, int dragon, int tile, int drift, int certain, int low, int likely, int gloomy) {
        if (world.grid.apart(tile, world.head()) <= FARTHEST || world.terrain.touchesPortal(tile)) {
            sources.add(
                    new Source(kind, dragon, tile, drift, reach(certain), reach(low), reach(likely), reach(gloomy)));
            range = Math.min(FARTHEST, Math.max(range, reach(gloomy) + drift + Margins.AMPLE));
        }
    }

    private static int reach(int length) {
        return length == 0 ? IGNORED : Math.min(Approach.reach(length), Approach.OUT_OF_RANGE - Margins.AMPLE);
    }
}
