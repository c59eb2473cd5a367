package fathom.bot;

import fathom.bot.budget.Budget;
import fathom.bot.endgame.Crown;
import fathom.bot.prior.Prior;
import fathom.bot.prior.Priors;
import fathom.bot.queen.PortalGates;
import fathom.bot.search.Decision;
import fathom.bot.search.MapGroups;
import fathom.bot.search.Situation;
import fathom.bot.sonar.Inbox;
import fathom.bot.sonar.Lore;
import fathom.bot.sonar.Outbox;
import fathom.bot.weights.Param;
import fathom.bot.weights.Params;
import fathom.bot.world.World;
import fathom.bot.world.WorldTrace;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Settings;
import fathom.engine.api.Trace;

/** One dragon's three calls: what it takes in, how its reply is put together, and what it is told afterwards. */
final class Mind {
    private final Budget budget = new Budget();
    private final Params params;
    private final Priors priors;
    private final World world;
    private final Lore lore;
    private final Inbox inbox;
    private final Outbox outbox;

    private final Stages stages;
    private int spentObserving;

    Mind(Observation first, Settings settings, Prior prior) {
        params = new Params(settings);
        world = new World(first, budget);
        lore = new Lore(world);
        inbox = new Inbox(world, lore, budget);
        outbox = new Outbox(world, lore, params);
        Situation situation = new Situation(world, params, budget);
        priors = new Priors(situation, prior);

        stages = new Stages(situation, lore, priors);
    }

    void observe(Observation view, Trace trace) {
        budget.open(params.whole(Param.WORK));
        world.see(view);
        boolean precious = Crown.isPrecious(world, params);
        budget.multiply(precious ? params.whole(Param.QUEEN_WORK) : 1);
        trace.stage("inbox");
        inbox.read(view, trace);
        trace.stage("world");
        world.settle();

        lore.update(trace);
        PortalGates.update(world, precious, trace);
        if (world.isQueen()) {
            stages.haven().update(trace);
        }
        WorldTrace.tell(world, trace);
        MapGroups.select(world, params, trace);
        priors.see(view);
        spentObserving = budget.spent();
    }

    Reply decide(Trace trace) {
        budget.rewind(spentObserving);
        Decision decision = stages.decide(trace);
        Reply reply = Voice.reply(decision, world);
        trace.stage("outbox");
        if (!budget.callsForFallback() && params.whole(Param.SONAR_ON) > 0) {
            outbox.send(stages.intent(decision), reply, trace);
        }
        if (budget.ranOutOfTime()) {
            reply.log(Budget.OUT_OF_TIME);
        }
        trace.value("reason", decision.label());
        trace.value("work", budget.spent());
        trace.value("budget", budget.limit());
        return reply;
    }

    void commit(Reply played) {
        world.commit(played.action());
    }
}
