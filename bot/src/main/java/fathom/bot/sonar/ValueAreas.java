package fathom.bot.sonar;

import fathom.bot.world.Heat;
import fathom.bot.world.World;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Mark;
import java.util.Arrays;

/** The heat sectors that are known to have beds, so that a dragon with nothing near can go where there is something. */
public final class ValueAreas {
    private static final int SURVEY_ROUNDS = 4;
    private static final int LEAST_BEDS = 2;
    private static final int RELAY_ROUNDS = 100;
    private static final int HELD_ROUNDS = 30;

    private final World world;
    // The newest packed fact for each sector.
    private final long[] areas = new long[Heat.SECTORS];
    private long news = Fact.NOTHING;

    ValueAreas(World world) {
        this.world = world;
        Arrays.fill(areas, Fact.NOTHING);
    }

    /** The beds of a sector that nobody was lately said to hold; 0 for any other. */
    public int freeBeds(int sector) {
        long area = areas[sector];
        boolean taken = area == Fact.NOTHING || (Fact.detail(area) != 0 && age(area) <= HELD_ROUNDS);
        return taken ? 0 : Fact.value(area);
    }

    public int anchor(int sector) {
        return Fact.tile(areas[sector]);
    }

    long news() {
        return news;
    }

    /** One that is fresh enough to pass on, starting the look at this sector. */
    long relay(int from) {
        for (int i = 0; i < Heat.SECTORS; i++) {
            long area = areas[(from + i) % Heat.SECTORS];
            if (area != Fact.NOTHING && age(area) < RELAY_ROUNDS) {
                return area;
            }
        }
        return Fact.NOTHING;
    }

    void hear(long payload) {
        int sector = Heat.sector(world.grid, Fact.tile(payload));
        if (areas[sector] == Fact.NOTHING || Fact.round(payload) > Fact.round(areas[sector])) {
            areas[sector] = payload;
        }
    }

    void update() {
        news = Fact.NOTHING;
        for (int sector = 0; world.round() % SURVEY_ROUNDS == 0 && sector < Heat.SECTORS; sector++) {
            int beds = world.beds.countIn(sector);
            if (beds >= LEAST_BEDS && areas[sector] == Fact.NOTHING) {
                int anchor = world.beds.anchorIn(sector);
                news = Fact.VALUE.pack(world.round(), anchor, beds, world.heat.isHeld(true, anchor) ? 1 : 0);
                areas[sector] = news;
                return;
            }
        }
    }

    void tell(Trace trace) {
        for (long area : areas) {
            if (area != Fact.NOTHING) {
                trace.add(Mark.tiles("value area", Fact.detail(area) == 0 ? "free" : "held", Fact.tile(area))
                        .with("beds", Fact.value(area)));
            }
        }
    }

    private int age(long area) {
        return world.round() - Fact.round(area);
    }
}
