package fathom.bot.queen;

import fathom.bot.melee.Melee;
import fathom.bot.search.Decision;
import fathom.bot.search.Room;
import fathom.bot.search.Situation;
import fathom.bot.weights.Param;
import fathom.bot.world.DeadEnds;
import fathom.bot.world.World;
import fathom.engine.api.Action;
import fathom.engine.api.Trace;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.engine.api.trace.Kind;
import fathom.engine.api.trace.Scale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Queen Safety Kernel. A living queen of any length beats a dead one, so her move is taken away from the weighted
 * search: landings are sorted into hard tiers, two filters are run, and the best of the best tier is played. Late in
 * the game a long king moves by it too.
 */
public final class Kernel {
    private static final int PENNED_TURNS = 2;

    private final Situation situation;
    private final World world;
    private final Haven haven;
    private final Melee melee;
    private final Threats threats;
    private final Landings options;
    private final Escape escape;
    private final Grader grader;
    private final TieBreaks tieBreaks;
    private final List<Landing> landings = new ArrayList<>();
    private @Nullable Landing pick;
    private boolean bold;
    private boolean contested;

    public Kernel(Situation situation, Room room, Haven haven, Melee melee) {
        this.melee = melee;
        this.haven = haven;
        this.situation = situation;
        world = situation.world;
        threats = new Threats(situation);
        options = new Landings(situation, room);
        escape = new Escape(situation);
        grader = new Grader(situation, threats, escape);
        tieBreaks = new TieBreaks(situation, escape, haven);
    }

    /** Returns null in T6, when she has no landing. */
    public @Nullable Decision choose() {
        threats.gather();
        escape.prepare();
        haven.prepare();
        bold = haven.isChosen() || escape.slack(world.head()) > situation.whole(Param.BOLD_SLACK);
        contested = world.isQueen() && !haven.isChosen() && melee.see();
        landings.clear();
        gradeAll(options.free());
        filter();
        pick = best();
        if (pick == null || pick.tier == Tier.T5) {
            gradeAll(options.costly());
            filter();
            pick = best();
        }
        explain();
        if (pick == null) {
            return null;
        }
        Decision decision = Decision.of(pick.action, (world.isQueen() ? "queen " : "king ") + pick.tier);
        return pick.tier.compareTo(Tier.T4) < 0
                ? decision
                : decision.at(pick.tile).noting("has no safe free step, and plays " + pick.action);
    }

    /** Whether she is safe enough to stay where she is for a turn and split. Asked after {@link #choose}. */
    public boolean handsBack() {

        if (pick == null
                || pick.tier.compareTo(Tier.T3) > 0
                || threats.at(world.head()).basic() < 2
                || escape.slack(world.head()) < 2) {
            return false;
        }
        return situation.freeSides(world.head()) >= 2 && !world.pocket.flood(world.head(), 2 * world.length() + 1);
    }

    /** Whether the chosen landing is likely to be her last. Asked after {@link #choose}. */
    public boolean isCornered() {
        return pick == null || pick.gamble || pick.margins.low() < 1 || pick.endurance <= 1;
    }

    private void gradeAll(List<Landing> more) {
        for (Landing landing : more) {
            if (!landings.isEmpty() && situation.budget.isPastKernelDeadline()) {
                return;
            }
            landing.melee = contested && landing.steps > 0 && !landing.gamble ? melee.worth(landing.action) : 0;
            standOn(landing);
            grader.grade(landing);
            landing.priority = tieBreaks.priority(landing, null);
            situation.walk.rest();
            landings.add(landing);
        }
    }

    private void standOn(Landing landing) {
        if (landing.action instanceof Action.Move move && !landing.gamble) {
            situation.walk.follow(move);
        }
    }

    private void filter() {
        DeadEnds lanes = world.terrain.deadEnds();
        boolean anyOutsideLanes = false;
        boolean anyAiry = false;
        for (Landing landing : landings) {
            anyOutsideLanes |= landing.tile >= 0 && !lanes.contains(landing.tile) && landing.margins.certain() >= 1;
            anyAiry |= landing.exits >= 2 && landing.horizon == Escape.HORIZON && landing.tier.compareTo(Tier.T3) <= 0;
        }
        for (Landing landing : landings) {
            if (anyOutsideLanes && landing.tile >= 0 && lanes.contains(landing.tile) && !lanes.contains(world.head())) {
                landing.dropped = "NODEAD: she cannot turn in a lane";
            } else if (anyAiry && landing.exits < 2 && !haven.isChosen() && !(bold && !Shelter.isWanted(situation))) {
                landing.dropped = "BREATHE: another safe landing has two exits";
            }
        }
        if (!anyAiry && world.turnsPenned() >= PENNED_TURNS) {
            breakOut();
        }
    }

    /** A queen who stays penned in is soon boxed in, so she gives up margin for air. A certain strike is still worse. */
    private void breakOut() {
        int most = 0;
        for (Landing landing : landings) {
            boolean viable = landing.dropped == null && landing.margins.low() >= 1 && landing.price == 0;
            most = viable ? Math.max(most, landing.air()) : most;
        }
        for (Landing landing : landings) {
            if (landing.dropped == null && landing.price == 0 && landing.air() < most) {
                landing.dropped = "BREATHE: she is penned in, and another landing has more exits or room";
            }
        }
    }

    private @Nullable Landing best() {
        Landing best = null;
        for (Landing landing : landings) {
            if (landing.dropped == null && (best == null || isBetter(landing, best))) {
                best = landing;
            }
        }
        return best;
    }

    private boolean isBetter(Landing landing, Landing than) {
        return standing(landing) == standing(than)
                ? landing.priority > than.priority
                : standing(landing) < standing(than);
    }

    /** A bold queen takes any safe free step, since both pearls and shelter lie by walls and other dragons. */
    private int standing(Landing landing) {
        return bold ? Math.max(Tier.T3.number(), landing.tier.number()) : landing.tier.number();
    }

    private void explain() {
        Trace trace = situation.trace();
        threats.tell(trace);
        trace.value(Scale.TIER, (pick == null ? Tier.T6 : pick.tier).number());
        if (!trace.wants(Kind.CHOICE)) {
            return;
        }
        int spent = situation.budget.spent();
        List<Candidate> candidates = new ArrayList<>();
        int rivals = 0;
        for (Landing landing : landings) {
            candidates.add(describe(landing));
            rivals += pick != null && standing(landing) == standing(pick) && landing.dropped == null ? 1 : 0;
        }
        situation.budget.rewind(spent);
        String reason = pick == null
                ? "she has no landing"
                : (rivals == 1 ? "the only landing in " : "the highest priority in ")
                        + (standing(pick) == Tier.T3.number() && bold
                                ? "T1 to T3, " + (haven.isChosen() ? "as she has a haven" : "as no enemy is close")
                                : pick.tier);
        trace.add(new Choice("landing", candidates, landings.indexOf(pick), reason, Tier.SCALE));
    }

    private Candidate describe(Landing landing) {
        Candidate.Builder candidate = Candidate.of(landing.action, landing.tile).grade(landing.tier.number());
        standOn(landing);
        tieBreaks.priority(landing, candidate);
        situation.walk.rest();
        if (landing.action instanceof Action.Move move && landing.tile >= 0) {
            int[] path = situation.walk.tilesOf(move);
            candidate.line(Arrays.copyOfRange(path, 1, path.length));
        }
        if (landing.dropped != null) {
            candidate.veto(landing.dropped);
        }
        return candidate
                .total(landing.priority)
                .with("basic margin", landing.margins.basic())
                .with("strict margin", landing.margins.strict())
                .with("room", landing.room)
                .with("exits", landing.exits)
                .with("endurance", landing.endurance)
                .with("steps to run", landing.horizon)
                .build();
    }
}
