package fathom.bot;

import fathom.bot.economy.BedClock;
import fathom.bot.economy.Expansion;
import fathom.bot.economy.Harvest;
import fathom.bot.economy.Lanes;
import fathom.bot.economy.Migration;
import fathom.bot.economy.Probes;
import fathom.bot.economy.SecondStep;
import fathom.bot.economy.Splits;
import fathom.bot.endgame.Crown;
import fathom.bot.endgame.Feeding;
import fathom.bot.melee.Melee;
import fathom.bot.prior.Priors;
import fathom.bot.queen.Discipline;
import fathom.bot.queen.Haven;
import fathom.bot.queen.Kernel;
import fathom.bot.queen.Refuge;
import fathom.bot.queen.Yard;
import fathom.bot.search.Decision;
import fathom.bot.search.Food;
import fathom.bot.search.Footing;
import fathom.bot.search.Guards;
import fathom.bot.search.Lookahead;
import fathom.bot.search.Room;
import fathom.bot.search.Root;
import fathom.bot.search.Situation;
import fathom.bot.search.Term;
import fathom.bot.sonar.Lore;
import fathom.bot.sonar.Outbox;
import fathom.bot.tactics.Crowds;
import fathom.bot.tactics.Danger;
import fathom.bot.tactics.Muster;
import fathom.bot.tactics.QueenGuard;
import fathom.bot.tactics.Regicide;
import fathom.bot.tactics.Roles;
import fathom.bot.tactics.Sprints;
import fathom.bot.weights.Param;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Kind;
import org.jspecify.annotations.Nullable;

/** The order of a decision. Each layer is called from here and nowhere else, so this is the bot's table of contents. */
final class Stages {
    private final Situation situation;
    private final World world;
    private final Priors priors;

    private final Guards guards;
    private final Food food;
    private final Footing footing;
    private final Lookahead lookahead;
    private final Splits splits;
    private final BedClock bedClock;
    private final Lanes lanes;
    private final Harvest harvest;
    private final Expansion expansion;
    private final Migration migration;
    private final Probes probes;
    private final SecondStep secondStep;
    private final Room room;
    private final Refuge refuge;
    private final Discipline discipline;
    private final Roles roles;
    private final Melee melee;
    private final Danger danger;
    private final Crowds crowds;
    private final Regicide regicide;
    private final QueenGuard queenGuard;
    private final Crown crown;
    private final Feeding feeding;
    private final Muster muster;
    // Made on first use, since few dragons ever need them.
    private @Nullable Kernel kernel;
    private @Nullable Haven haven;
    private boolean planned;

    Stages(Situation situation, Lore lore, Priors priors) {
        this.situation = situation;

        this.priors = priors;
        world = situation.world;
        room = new Room(situation);
        Sprints sprints = new Sprints(situation);
        guards = new Guards(situation, room);
        food = new Food(situation);
        footing = new Footing(situation, room);
        lookahead = new Lookahead(situation, food, room);
        splits = new Splits(situation, room, priors);
        bedClock = new BedClock(situation);
        lanes = new Lanes(situation, room);
        harvest = new Harvest(situation);
        expansion = new Expansion(situation);
        migration = new Migration(situation, lore.areas);
        probes = new Probes(situation);
        secondStep = new SecondStep(situation, room, priors);
        refuge = new Refuge(situation);
        discipline = new Discipline(situation, guards);
        roles = new Roles(situation);
        danger = new Danger(situation);
        crowds = new Crowds(situation);
        regicide = new Regicide(situation, roles, sprints, room);
        queenGuard = new QueenGuard(situation, roles, sprints);
        melee = new Melee(situation, roles, sprints, queenGuard);
        crown = new Crown(situation);
        feeding = new Feeding(situation, guards);
        muster = new Muster(situation);
    }

    Decision decide(Trace trace) {
        planned = false;
        situation.begin(trace);
        Decision decision;
        try {
            decision = think(trace);
        } catch (RuntimeException fault) {
            // Silence is death, so even a fault in the bot ends in a step.
            trace.stage("fallback");
            situation.begin(trace);
            decision = set(guards.anyStep().noting("error: " + fault));
        }
        trace.stage("guards");
        Decision checked = guards.check(decision);
        return checked.equals(decision) ? decision : set(checked);
    }

    Haven haven() {
        haven = haven == null ? new Haven(situation) : haven;
        return haven;
    }

    /** What the last decision means for the team's news. */
    Outbox.Intent intent(Decision decision) {
        return planned
                ? new Outbox.Intent(decision.action(), probes.claimed(), situation.stance.king)
                : new Outbox.Intent(decision.action(), null, situation.stance.king);
    }

    private Decision think(Trace trace) {
        trace.stage("roles");
        crown.assign();
        roles.assign();
        trace.value("leanTurn", situation.isLean() ? "yes" : "no");
        if (!world.isQueen()) {
            trace.stage("queen strikes");
            Decision strike = regicide.kill();
            strike = strike != null ? strike : queenGuard.defend();
            strike = strike != null ? strike : regicide.pursue();
            if (strike != null) {
                return set(strike);
            }
        }
        trace.stage("plans");
        Decision routine = situation.budget.callsForFallback() ? null : plan();
        if (routine != null) {
            return set(routine);
        }
        if (situation.budget.callsForFallback()) {
            trace.stage("fallback");
            return set(guards.anyStep());
        }
        trace.stage("search");
        price();
        Root best = lookahead.search();
        Decision step = set(best == null ? guards.trapped() : describe(best));
        return situation.stance.precious ? consult(step, trace) : override(step, best, trace);
    }

    /** Plans are made afresh each turn, the most pressing first: one that makes the dragon busy shuts out the rest. */
    private @Nullable Decision plan() {
        planned = true;
        crowds.plan();
        lanes.plan();
        refuge.plan();
        regicide.plan();
        queenGuard.plan();
        muster.usurp();
        Decision routine = feeding.plan();
        routine = routine != null ? routine : feeding.ration();
        routine = routine != null || situation.isLean() ? routine : harvest.work();
        if (routine != null) {
            planned = false;
            return routine;
        }
        food.survey();
        muster.plan();

        if (!situation.isLean()) {
            harvest.plan();
        }
        if (!situation.isLean() && !food.isMealNear()) {
            migration.plan();
            expansion.plan();
        }

        probes.plan();
        bedClock.plan();
        return null;
    }

    private void price() {
        footing.price();
        danger.price();

        discipline.price();
        Yard.price(situation);

        priors.price();
    }

    private Decision consult(Decision step, Trace trace) {
        trace.stage("queen kernel");
        if (world.isQueen() && trace.wants(Kind.MARK)) {
            trace.add(Discipline.bubble(world, world.head()));
        }
        kernel = kernel == null ? new Kernel(situation, room, haven(), melee) : kernel;
        Decision landing = kernel.choose();
        landing = situation.whole(Param.KERNEL_ON) > 0 ? landing : step;
        Decision chosen = landing == null ? step : set(landing);
        trace.stage("overrides");
        Decision other;
        if (world.isQueen()) {
            other = world.length() >= Splits.SHORTEST && kernel.handsBack() ? splits.swarm() : null;
        } else {
            other = splits.swarm();
            other = other == null && kernel.isCornered() ? splits.heir(landing == null) : other;
            Decision sacrifice = discipline.makeWay((other == null ? chosen : other).action());
            other = sacrifice != null ? sacrifice : other;
        }
        return other == null ? chosen : set(other);
    }

    private Decision override(Decision step, @Nullable Root best, Trace trace) {
        Decision other = splits.swarm();
        Decision fought = melee.choose(step, other);
        if (fought != null) {
            set(fought);
            other = fought.equals(step) ? null : fought;
        }
        trace.stage("overrides");
        other = other != null ? other : splits.reverse(best);
        if (other == null && best != null) {
            Action.Move longer = secondStep.extend(best);
            other = longer == null ? null : new Decision(longer, step.label(), step.target(), null);
        }
        Decision sacrifice = discipline.makeWay((other == null ? step : other).action());
        other = sacrifice != null ? sacrifice : other;
        return other == null ? step : other.equals(fought) ? other : set(other);
    }

    private Decision describe(Root best) {
        if (best.isVetoed()) {
            return Decision.of(best.move(), "cramped");
        }
        Term reason = situation.pulls.leading(best);
        boolean eats = best.tile() >= 0 && world.pearls.isAt(best.tile()) && best.term(reason) < 1;
        return eats
                ? Decision.of(best.move(), "eat")
                : Decision.of(best.move(), reason.label()).at(situation.pulls.target(reason));
    }

    private Decision set(Decision decision) {
        situation.trace().setAction(decision.action());
        return decision;
    }
}
