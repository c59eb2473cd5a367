package fathom.bot;

import fathom.bot.budget.Budget;
import fathom.bot.economy.Splits;
import fathom.bot.prior.Prior;
import fathom.bot.search.Decision;
import fathom.bot.search.Food;
import fathom.bot.search.Footing;
import fathom.bot.search.Guards;
import fathom.bot.search.Lookahead;
import fathom.bot.search.MapGroups;
import fathom.bot.search.Room;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.weights.Param;
import fathom.bot.weights.Params;
import fathom.bot.world.World;
import fathom.bot.world.WorldTrace;
import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import fathom.engine.api.Settings;
import fathom.engine.api.Trace;

/** The order of a turn. */
final class Mind {
    private final Budget budget = new Budget();
    private final Params params;
    private final World world;
    private final Situation situation;
    private final Room room;
    private final Food food;
    private final Lookahead lookahead;
    private final Prior prior;
    private int observed;

    Mind(Observation first, Settings settings, Prior prior) {
        this.prior = prior;
        params = new Params(settings);
        world = new World(first, budget);
        situation = new Situation(world, params, budget);
        room = new Room(situation);
        food = new Food(situation);
        lookahead = new Lookahead(situation, food, room);
    }

    void observe(Observation view, Trace trace) {
        budget.open(params.whole(Param.WORK));
        trace.stage("world");
        world.see(view);
        world.settle();
        prior.evaluate(view);
        WorldTrace.tell(world, trace);
        MapGroups.select(world, params, trace);
        observed = budget.spent();
    }

    Reply decide(Trace trace) {
        budget.rewind(observed);
        trace.stage("search");
        situation.begin(trace);
        food.survey();
        new Footing(situation, room).price();
        for (Root root : situation.roots) {
            root.add(Term.PRIOR, params.get(Param.PRIOR) * prior.firstStep(Direction.of(root.side())));
        }
        Root best = lookahead.search();
        Splits splits = new Splits(situation, room);
        Decision decision = splits.swarm();
        decision = decision != null ? decision : splits.reverse(best);
        if (decision == null && best != null) {
            Term term = situation.pulls.leading(best);
            decision = Decision.of(best.move(), term.label()).at(situation.pulls.target(term));
        }
        decision = decision != null ? decision : new Guards(situation, room).trapped();
        trace.setAction(decision.action());
        Reply reply = Voice.reply(decision, world);
        if (decision.action() instanceof Action.Split) {
            reply.sonar(Direction.of(world.facing() ^ 2), world.id);
        }
        return reply;
    }

    void commit(Reply played) {
        world.commit(played.action());
    }
}
