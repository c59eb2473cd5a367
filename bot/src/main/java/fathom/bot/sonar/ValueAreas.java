package fathom.bot.sonar;

import fathom.bot.world.Heat;
import fathom.bot.world.World;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Mark;
import java.util.Arrays;

/** How rich the heat sectors are known to be, so that a dragon with little near it can go where there is more. */
public final class ValueAreas {
    private static final int SURVEY_ROUNDS = 2;
    // In pearls in 100 rounds, as all values here are.
    private static final int LEAST = 15;
    private static final int MOST = 2000;
    private static final int RELAY_ROUNDS = 100;
    private static final int HELD_ROUNDS = 30;

    private final World world;
    // The packed fact for each sector.
    private final long[] areas = new long[Heat.SECTORS];
    private long news = Fact.NOTHING;

    ValueAreas(World world) {
        this.world = world;
        Arrays.fill(areas, Fact.NOTHING);
    }

    /** The pearls that a sector brings in 100 rounds; 0 if it is poor or unknown. */
    public int value(int sector) {
        return areas[sector] == Fact.NOTHING ? 0 : Fact.value(areas[sector]);
    }

    /** Whether teammates were lately said to be working it. */
    public boolean isHeld(int sector) {
        return Fact.detail(areas[sector]) != 0 && age(areas[sector]) <= HELD_ROUNDS;
    }

    public int anchor(int sector) {
        return Fact.tile(areas[sector]);
    }

    long news() {
        return news;
    }

    /** The richest that is fresh enough to pass on. */
    long relay() {
        long richest = Fact.NOTHING;
        int most = 0;
        for (int sector = 0; sector < Heat.SECTORS; sector++) {
            if (value(sector) > most && age(areas[sector]) < RELAY_ROUNDS) {
                most = value(sector);
                richest = areas[sector];
            }
        }
        return richest;
    }

    void hear(long payload) {
        int sector = Heat.sector(world.grid, Fact.tile(payload));
        if (Fact.value(payload) > value(sector)) {
            areas[sector] = payload;
        }
    }

    /** A sector is news when it turns out half as rich again as was thought. */
    void update() {
        news = Fact.NOTHING;
        for (int sector = 0; world.round() % SURVEY_ROUNDS == 0 && sector < Heat.SECTORS; sector++) {
            int value = (int) Math.min(MOST, 100 * world.beds.rateIn(sector));
            int anchor = world.beds.anchorIn(sector);
            if (value >= LEAST && 2 * value >= 3 * value(sector) && world.terrain.waysOn(anchor) > 0) {
                news = Fact.VALUE.pack(world.round(), anchor, value, world.heat.isHeld(true, anchor) ? 1 : 0);
                areas[sector] = news;
                return;
            }
        }
    }

    void tell(Trace trace) {
        for (int sector = 0; sector < Heat.SECTORS; sector++) {
            if (value(sector) > 0) {
                trace.add(Mark.tiles("value area", isHeld(sector) ? "held" : "free", anchor(sector))
                        .with("pearls in 100 rounds", value(sector)));
            }
        }
    }

    private int age(long area) {
        return world.round() - Fact.round(area);
    }
}
