package fathom.bot.weights;

import fathom.engine.api.Settings;

/** The values in force for one dragon: its settings, narrowed to its map group and the phase. */
public final class Params {
    private final Settings settings;
    private final double[] values = new double[Param.ALL.size()];
    private MapGroup group = MapGroup.OTHER;
    private Phase phase = Phase.OPENING;

    public Params(Settings settings) {
        this.settings = settings;
        resolve();
    }

    public void select(MapGroup newGroup, Phase newPhase) {
        if (newGroup != group || newPhase != phase) {
            group = newGroup;
            phase = newPhase;
            resolve();
        }
    }

    public MapGroup group() {
        return group;
    }

    public Phase phase() {
        return phase;
    }

    public double get(Param param) {
        return values[param.ordinal()];
    }

    /** A round, a length or a count. */
    public int whole(Param param) {
        return (int) (get(param) + 0.5);
    }

    private void resolve() {
        for (Param param : Param.ALL) {
            values[param.ordinal()] = settings.get(param.in(group, phase));
        }
    }
}
