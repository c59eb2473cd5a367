package fathom.bot.tactics;

import fathom.bot.search.Situation;
import fathom.bot.weights.Param;
import fathom.bot.world.Sighting;
import fathom.bot.world.World;
import java.util.List;

/** Keeps teammates apart, since a dragon in a crowd dies by accident about ten times as often as one alone. */
public final class Crowds {
    private static final int TOLERATED = 4;

    private final Situation situation;
    private final World world;

    public Crowds(Situation situation) {
        this.situation = situation;
        world = situation.world;
    }

    public void plan() {

        List<Sighting> mates = world.view.mates();
        if (mates.size() > TOLERATED && !world.isQueen()) {
            int longer = 0;
            for (Sighting mate : mates) {
                longer += mate.visible() > world.length() ? 1 : 0;
            }
            situation.stance.dispersal = situation.weight(Param.DISPERSE)
                    * Math.min(4, mates.size() - TOLERATED)
                    * (1 + 0.15 * Math.min(longer, 5));
        }
        situation.trace().value("crowd", mates.size());
    }
}
