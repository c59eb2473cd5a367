package fathom.bot.world;

import fathom.engine.api.Observation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The dragons in view this turn, each list in order of id. */
public final class View {
    private final List<Sighting> pool = new ArrayList<>();
    private final List<Sighting> others = new ArrayList<>();
    private final List<Sighting> mates = new ArrayList<>();
    private final List<Sighting> enemies = new ArrayList<>();
    private final Sighting self = new Sighting();
    // 1 + an index into the others.
    private final short[] occupants;

    View(Grid grid) {
        occupants = new short[grid.tiles()];
    }

    public Sighting self() {
        return self;
    }

    /** Every other dragon of which anything is in view. */
    public List<Sighting> others() {
        return others;
    }

    /** The teammates whose heads are in view. */
    public List<Sighting> mates() {
        return mates;
    }

    /** The enemies whose heads are in view. */
    public List<Sighting> enemies() {
        return enemies;
    }

    /** The other dragon on a tile. */
    public @Nullable Sighting occupant(int tile) {
        return occupants[tile] == 0 ? null : others.get(occupants[tile] - 1);
    }

    public @Nullable Sighting find(int id) {
        for (Sighting other : others) {
            if (other.id() == id) {
                return other;
            }
        }
        return null;
    }

    /** The queen of one team, if her head is in view. */
    public @Nullable Sighting queen(boolean ours) {
        List<Sighting> team = ours ? mates : enemies;
        return !team.isEmpty() && team.get(0).isQueen() ? team.get(0) : null;
    }

    void see(Observation view, Terrain terrain, Coverage coverage) {
        clear();
        Sighting current = self;
        for (int i = 0; i < view.segmentCount(); i++) {
            int id = view.segmentDragon(i);
            if (i == 0 || id != current.id()) {
                current = id == view.id() ? self : another();
                current.begin(id, view.segmentTeam(i) == view.team());
            }
            current.add(view.segmentTile(i), view.segmentFacing(i).ordinal(), view.segmentIsHead(i), terrain);
            if (id != view.id()) {
                occupants[view.segmentTile(i)] = (short) others.size();
            }
        }
        for (Sighting other : others) {
            other.end(terrain, coverage);
            if (other.hasHead()) {
                (other.isFriend() ? mates : enemies).add(other);
            }
        }
    }

    private void clear() {
        for (Sighting other : others) {
            for (int i = 0; i < other.visible(); i++) {
                occupants[other.segment(i)] = 0;
            }
        }
        others.clear();
        mates.clear();
        enemies.clear();
    }

    private Sighting another() {
        if (others.size() == pool.size()) {
            pool.add(new Sighting());
        }
        Sighting sighting = pool.get(others.size());
        others.add(sighting);
        return sighting;
    }
}
