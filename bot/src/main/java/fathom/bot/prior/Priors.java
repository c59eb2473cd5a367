package fathom.bot.prior;

import fathom.bot.maths.Curves;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.world.World;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Kind;
import org.jspecify.annotations.Nullable;

/**
 * The prior in force for one dragon: its network where that is switched on and the turn can afford it, and otherwise the
 * plain one. A network runs only in a decision, so absorbing a past turn does not pay for it.
 */
public final class Priors {
    private static final double FLOOR = 0.001;
    private static final double TINY = 1e-12;
    private static final int FEATURE_WORK = 100;
    private static final int PRODUCTS_PER_UNIT = 50;

    private final Situation situation;
    private final World world;
    private final Prior plain;
    private @Nullable Observation view;
    private @Nullable NetPrior own;
    private @Nullable NetPrior consulted;

    public Priors(Situation situation, Prior plain) {
        this.situation = situation;
        world = situation.world;
        this.plain = plain;
    }

    public void see(Observation turn) {
        view = turn;
        consulted = null;
        plain.evaluate(turn);
    }

    /** Gives each first step its term. It comes after all that can make a step legal or not. */
    public void price() {
        NetPrior net = consult();
        consulted = net;
        double weight = situation.weight(world.isQueen() ? Param.QUEEN_PRIOR : Param.PRIOR);
        double whole = net == null || world.isQueen() ? 1 : legalShare(net);
        for (Root root : situation.roots) {
            Direction side = Direction.of(root.side());
            double odds = net == null ? 4 * plain.firstStep(side) : Math.min(1, net.firstStep(side) / whole);
            root.add(Term.PRIOR, weight * Curves.ln(odds + FLOOR));
        }
    }

    /** The prior that priced this turn. */
    public Prior current() {
        return consulted == null ? plain : consulted;
    }

    /** Whether the network expects a split in the opening. */
    public boolean callsForSplit() {
        return world.round() < Policy.OPENING_ROUNDS && current().split() > situation.weight(Param.SPLIT_ODDS);
    }

    private @Nullable NetPrior consult() {
        Policy policy = world.isQueen() ? Policy.OPENING : Policy.MOVE;
        if (view == null
                || situation.whole(world.isQueen() ? Param.OPENING_NET : Param.MOVE_NET) == 0
                || !policy.covers(world.isQueen(), world.round())
                || situation.isLean()) {
            return null;
        }
        NetPrior net = own == null ? new NetPrior(Networks.of(policy)) : own;
        own = net;
        net.evaluate(view);
        situation.budget.charge(FEATURE_WORK + net.products() / PRODUCTS_PER_UNIT);
        tell(policy, net, situation.trace());
        return net;
    }

    private double legalShare(Prior net) {
        double share = TINY;
        for (Root root : situation.roots) {
            share += root.isLegal() ? net.firstStep(Direction.of(root.side())) : 0;
        }
        return share;
    }

    private static void tell(Policy policy, NetPrior net, Trace trace) {
        if (trace.wants(Kind.VALUE)) {
            trace.value("network", policy.label());
            for (Direction side : Direction.ALL) {
                trace.value("prior" + side.letter(), net.firstStep(side));
            }
            trace.value("priorSplit", net.split());
        }
    }
}
