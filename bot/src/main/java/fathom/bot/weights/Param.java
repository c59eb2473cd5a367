package fathom.bot.weights;

import fathom.engine.api.Weight;
import java.util.ArrayList;
import java.util.List;

/** Every weight of the bot, as name, default, least and most. A pearl underfoot but not yet eaten is worth 1. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are unmodifiable.
public enum Param {
    /** Work units a turn; a unit is about one tile visited. */
    WORK("budget.work", 8000, 10, 10_000_000),
    /** The budget of the queen and of a precious king, in ordinary budgets. */
    QUEEN_WORK("budget.queenFactor", 6, 1, 20),
    MAX_DEPTH("budget.depth", 6, 1, 14),
    /** How many tiles the search for a far target may visit. */
    ROUTE_TILES("budget.routeTiles", 1200, 100, 4096),

    /** These switch a whole layer off at 0, to measure what it is worth. */
    SONAR_ON("sonar.on", 1, 0, 1),
    MELEE_ON("melee.on", 1, 0, 1),
    KERNEL_ON("queen.kernel", 1, 0, 1),

    EAT("search.eat", 8.3, 0, 10),
    /** What a step of a line counts for, against the step before it. */
    LATER("search.later", 0.7, 0.3, 0.95),
    /** For pearls within three steps of a line's end. */
    NEAR_FOOD("search.nearFood", 1.8, 0, 5),
    /** A bed that is about to fire, against a pearl. */
    DUE_BED("search.dueBed", 0.723, 0, 2),
    /** What a pearl is still worth, as a share, when a teammate is closer to it. */
    YIELD("search.yield", 0.1, 0, 1),
    /** How fast our own heat in a sector lowers the worth of all that is not a pearl in view. */
    GRAZED("search.grazed", 0.09, 0, 2),
    SCENT("search.scent", 0.95, 0, 5),
    /** For a bed, whatever its countdown, by the pearls that it brings in ten rounds. */
    BED_SCENT("search.bedScent", 0.05, 0, 5),
    SCENT_DECAY("search.scentDecay", 0.837, 0.5, 0.98),
    FOUNTAIN(byGroup("search.fountain", 0, 10, 0.75, 0.75, 2)),
    UNSEEN("search.unseen", 0.15, 0, 1),
    FRONTIER("search.frontier", 0.043, 0, 1),
    EXPLORE_UNTIL(byGroup("search.exploreUntil", 1, 500, 383, 184, 50)),
    /** Tiles of room needed for each segment. */
    ROOM("search.room", 1.45, 0, 4),
    CRAMPED("search.cramped", 14.5, 0, 100),
    REVERSE_SPLIT("search.reverseSplit", 0.69, 0, 10),
    NARROW("search.narrow", 0.185, 0, 5),
    PORTAL_SIDE("search.portalSide", 0.1, 0, 10),
    BLIND_STEP("search.blindStep", 0.4, 0, 10),
    DEATH_SITE("search.deathSite", 0.05, 0, 5),
    PRIOR("prior.weight", 0.02, 0, 1),
    QUEEN_PRIOR("prior.queenWeight", 0.05, 0, 1),
    /** 1 switches on the queen's network, and 0 leaves her the neutral prior. */
    OPENING_NET("prior.openingNet", 0, 0, 1),
    /** The same for every other dragon. */
    MOVE_NET("prior.moveNet", 0, 0, 1),
    /** In the opening, a dragon splits when its network gives that more than this probability. */
    SPLIT_ODDS("prior.splitOdds", 0.4, 0, 1),

    SPLIT_UNTIL("economy.splitUntil", 455, 0, 500),
    /** The worth of a bed falls to this share for each round of waiting at it. */
    BED_WAIT(byPhase("economy.bedWait", 0, 1, 0.72, 0.72, 0.7, 0.7)),
    BED_UNLOCK(byPhase("economy.bedUnlock", 0, 3, 0.4, 0.4, 0, 0)),
    BED_BLOCK(byPhase("economy.bedBlock", 0, 5, 2.3, 2.3, 0, 0)),
    IDLE_BED("economy.idleBed", 0.35, 0, 3),
    VALUE_AREA("economy.valueArea", 0.15, 0, 3),
    MIGRATE_HUNGER("economy.migrateHunger", 3, 0, 500),
    /** The least that an area must promise, in pearls in 100 rounds after the discount for distance. */
    MIGRATE_VALUE("economy.migrateValue", 18.6, 0, 500),
    DIP_UNITS("economy.dipUnits", 2, 1, 65),
    DIP_FOOD("economy.dipFood", 2, 1, 12),
    LANE_TIP("economy.laneTip", 6.58, 0, 10),
    HARVEST("economy.harvest", 0.5, 0, 3),
    EXPAND("economy.expand", 0.862, 0, 3),
    /** On a larger map only the starting dragons expand. */
    EXPAND_TILES("economy.expandTiles", 800, 0, 4096),
    /** The pearls in 100 rounds that known beds must bring to be preferred to the unseen middle of the map. */
    EXPAND_VALUE("economy.expandValue", 60, 0, 1000),
    /** How many dragons in sight of each other may head for one target. */
    EXPAND_PARTY("economy.expandParty", 3, 1, 64),
    PROBE("economy.probe", 1.7, 0, 3),
    PROBE_HUNGER(byGroup("economy.probeHunger", 0, 500, 10, 3, 10)),
    /** How far a traveller strays to try a portal. */
    PROBE_DETOUR("economy.probeDetour", 5, 0, 14),
    /** A dragon that has expanded this long without a meal gives it up. */
    EXPAND_PATIENCE("economy.expandPatience", 22, 0, 500),
    LEAVE_POCKET("economy.leavePocket", 0.6, 0, 3),
    SECOND_STEP_LENGTH("economy.secondStepLength", 5, 5, 500),

    /** She splits only while the team has fewer units than this. */
    QUEEN_SPLIT_UNITS("queen.splitUnits", 36, 0, 64),
    /** With fewer units than this she is breeding, and stays where the food is. */
    BREEDING_UNITS("queen.breedingUnits", 19, 0, 65),
    /** The share of her distaste for distant enemies and for the fog that is left while she breeds. */
    BREEDING_WARINESS("queen.breedingWariness", 0.0585, 0, 1),
    /** With fewer units than this she joins the opening expansion. */
    QUEEN_EXPAND_UNITS("queen.expandUnits", 6, 0, 65),
    /** With fewer units than this the race for pearls comes before her comfort. */
    RACE_UNITS("queen.raceUnits", 7, 0, 65),
    /** The share of her care for distance and open water that is left then. */
    RACE_COMFORT("queen.raceComfort", 0.3, 0, 2),

    /** For each segment that the melee says a landing gains. */
    QUEEN_MELEE("queen.melee", 8, 0, 100),
    /** While no enemy could strike her within this many turns, the three safest tiers count as one. */
    BOLD_SLACK("queen.boldSlack", 1, -3, 10),
    /** From this many units she shelters among her teammates. */
    SHELTER_UNITS("queen.shelterUnits", 12, 0, 65),
    /** For each step away from the enemies that she remembers, and towards the teammates. */
    SHELTER("queen.shelter", 3.6, 0, 20),
    /** The factor on the search's total for her first step. */
    QUEEN_SEARCH("queen.search", 2.5, 0, 10),
    KEEP_AWAY("queen.keepAway", 0.75, 0, 10),
    TERRITORY("queen.territory", 7, 0, 50),
    /** The cost of ending a move where an enemy that she cannot see could see her and strike. */
    EXPOSURE("queen.exposure", 3, 0, 50),
    /** The reward for a step away from where enemies have been in the last 20 rounds. */
    RETREAT("queen.retreat", 0.6, 0, 10),

    /** Her appetite once the team no longer needs her to breed. */
    QUEEN_APPETITE("queen.appetite", 1, 0, 3),
    /** The reward for each step that she could still run if every enemy came for her. */
    WAY_TO_RUN("queen.wayToRun", 0.8, 0, 20),
    /** With fewer such steps a landing is no better than T3. */
    QUEEN_HORIZON("queen.horizon", 5, 0, 6),
    QUEEN_MARGIN("queen.margin", 3.2, 0, 20),
    GROW_FIRST("queen.growFirst", 4.3, 0, 20),
    QUEEN_SPRINT("queen.extraStep", 1, 0, 10),
    QUEEN_COMPANY("queen.company", 0.65, 0, 10),
    /** The cost of ending a move at a portal, through which either team may come blind. */
    QUEEN_PORTAL("queen.portal", 5.5, 0, 50),
    STRICT("queen.strictMargin", 3, 0, 50),
    /** The factor on her fear of the fog once she has a haven. */
    HAVEN_WARINESS("queen.havenWariness", 4, 0, 20),
    ONE_EXIT("queen.oneExit", 5, 0, 50),
    /** What a teammate pays for each step into her view, once she has a haven. */
    YARD("queen.yard", 5, 0, 50),
    BUBBLE("queen.bubble", 3, 0, 100),
    ROOM_GUARD("queen.roomGuard", 30, 0, 100),

    GROWER_UNITS(byGroup("tactics.growerUnits", 0, 65, 50, 63, 35)),
    GROWER_ROUND(byGroup("tactics.growerRound", 0, 500, 301, 480, 150)),
    /** With this many pearls at hand a dragon runs no errand for either queen. */
    FEAST("tactics.feast", 1, 0, 49),
    HEARD_RISK("tactics.heardRisk", 0.06, 0, 3),
    BESIDE_ENEMY("tactics.besideEnemy", 1.7, 0, 3),
    CAUTION(byPhase("tactics.caution", 0, 10, 1, 1, 1, 2)),
    DISPERSE(byGroup("tactics.disperse", 0, 5, 1, 0.5, 1)),

    /** An enemy head within this many steps of our queen's has a bounty on it, once she has a haven. */
    GUARD_RANGE("tactics.guardRange", 9, 0, 20),
    /** The same while the team is too small for one. */
    EARLY_GUARD_RANGE("tactics.earlyGuardRange", 4, 0, 20),
    /** The bounty, in segments, for each step inside that range. */
    GUARD_BOUNTY("tactics.guardBounty", 1, 0, 10),
    /** From this many units she has an escort. */
    /** From this many units she has a haven. */
    HAVEN_UNITS("queen.havenUnits", 24, 0, 130),
    /** From this round, half as many will do. */
    HAVEN_ROUND("queen.havenRound", 70, 0, 500),
    /** From this many units a teammate dies to feed her whenever she is shorter than 5. */
    RATION_UNITS("queen.rationUnits", 20, 0, 65),
    /** For each step towards her haven. */
    HAVEN("queen.haven", 8, 0, 50),
    /** What a haven loses for each step of the way there, against a step of distance from the enemy. */
    HAVEN_JOURNEY("queen.havenJourney", 0.3, 0, 2),
    /** What it gains for each block near it that teammates have been in. */
    HAVEN_COMPANY("queen.havenCompany", 0.6, 0, 5),

    /** Water of which she has no news counts as an enemy this many steps beyond it. */
    HAVEN_UNKNOWN("queen.havenUnknown", 2, 0, 16),
    /** The length that she keeps then. From 5 she outruns the swarm, and a long body cannot circle. */
    QUEEN_LENGTH("queen.length", 6, 2, 50),
    /** The share of her fear of a hidden tile that is left when a teammate can see it. */
    WATCHED("queen.watched", 0.2, 0, 1),
    GUARD("tactics.guard", 1.3, 0, 10),
    REGICIDE("tactics.regicide", 0.769, 0, 10),
    /** A smaller team needs everyone to forage, and strikes at the queen only by chance. */
    REGICIDE_UNITS("tactics.regicideUnits", 9, 0, 65),
    /** What their queen is worth in the opening, in segments and pearls forgone, before the team's size is counted. */
    BOUNTY("tactics.bounty", 2.2, 0, 1000),
    /** What each living dragon adds to that. */
    BOUNTY_PER_UNIT("tactics.bountyPerUnit", 0.4, 0, 10),
    /** From this many units every dragon that is free goes to the front. */
    MUSTER_UNITS("tactics.musterUnits", 42, 0, 65),
    /** The most steps to an enemy, plus the age of the news. */
    MUSTER_RANGE("tactics.musterRange", 32, 0, 200),
    MUSTER_LENGTH("tactics.musterLength", 8, 2, 100),
    MUSTER("tactics.muster", 1, 0, 10),
    /** From this many units a dragon rams their queen on a teammate's word, without seeing her. */
    BLIND_STRIKE_UNITS("tactics.blindStrikeUnits", 25, 0, 65),

    HUNTERS("tactics.hunters", 5, 0, 64),

    // The melee's weights are in segments. Factor says what each measures.
    MELEE_GAIN("melee.gain", 0.95, -3, 3),
    MELEE_PLENTY("melee.plenty", 0.25, -3, 3),

    MELEE_BREEDS("melee.breeds", 0.45, -3, 3),
    MELEE_OUR_PEARLS("melee.ourPearls", 0.8, -3, 3),
    MELEE_THEIR_PEARLS("melee.theirPearls", -0.82, -3, 3),
    MELEE_DUE_PEARLS("melee.duePearls", 0.119, -3, 3),
    MELEE_BED_CONTROL("melee.bedControl", 0.14, -3, 3),
    MELEE_BLOCKED_BEDS("melee.blockedBeds", -0.41, -3, 3),
    MELEE_IN_REACH("melee.inReach", -0.13, -3, 3),
    MELEE_THEIR_TRADE("melee.theirTrade", -0.68, -3, 3),
    MELEE_LONGER("melee.longer", -0.08, -3, 3),
    MELEE_NEAR_REACH("melee.nearReach", -0.05, -3, 3),
    MELEE_FACE_TO_FACE("melee.faceToFace", -0.35, -3, 3),
    MELEE_THREAT("melee.threat", 0.1, -3, 3),
    MELEE_OUR_TRADE("melee.ourTrade", 0.15, -3, 3),
    MELEE_PIN("melee.pin", 0.1, -3, 3),
    MELEE_MATES_TRADES("melee.matesTrades", 0.42, -3, 3),
    MELEE_MATES_RISK("melee.matesRisk", -0.42, -3, 3),
    MELEE_NUMBERS("melee.numbers", 0.09, -3, 3),
    MELEE_RICH_NUMBERS("melee.richNumbers", 0.05, -3, 3),
    MELEE_PRESSURE("melee.pressure", 0.13, -3, 3),
    MELEE_CONTESTED_EXITS("melee.contestedExits", -0.07, -3, 3),
    MELEE_BOXES_MATE("melee.boxesMate", -0.6, -3, 3),
    MELEE_CROWDS_MATE("melee.crowdsMate", -0.06, -3, 3),
    MELEE_CORNERS_QUEEN("melee.cornersQueen", 0.33, -3, 3),
    MELEE_RAM("melee.ram", -0.249, -3, 3),
    MELEE_EXCHANGE("melee.exchange", 0.9, -3, 3),
    MELEE_DROPS("melee.drops", 0.34, -3, 3),
    MELEE_RAM_NUMBERS("melee.ramNumbers", 0.42, -3, 3),
    MELEE_RAM_RICH("melee.ramRich", 0.1, -3, 3),
    MELEE_SPLIT("melee.split", 0.85, -3, 3),
    MELEE_SPRINT("melee.sprint", 0.05, -3, 3),
    MELEE_LINE("melee.line", 0.048, -3, 3),
    MELEE_PLANS("melee.plans", 0.08, -3, 3),

    KING_ROUND("endgame.kingRound", 200, 0, 500),
    KING_SPACE("endgame.kingSpace", 1.5, 0, 10),
    RESERVE_ROUND("endgame.reserveRound", 300, 0, 500),
    /** From the reserve's round, a dragon this long moves by the queen's kernel. */
    PRECIOUS_LENGTH("endgame.preciousLength", 12, 4, 1000),
    /** A short dragon goes this far to ram a long enemy. */
    USURP_RANGE("endgame.usurpRange", 12, 0, 100),
    /** With this many teammates on their way ahead of it, a feeder waits. */
    FEED_QUEUE("endgame.feedQueue", 3, 1, 64),
    /** The dragons that stay alive to hold the water until the last rounds. */
    FEED_GUARDS("endgame.feedGuards", 9, 2, 64),
    /** Until this round a second long dragon is kept, in case the king dies. */
    HEDGE_ROUND("endgame.hedgeRound", 470, 0, 500),
    /** The factor on eating for the queen while she is fed. */
    FED_APPETITE("endgame.fedAppetite", 2, 0, 5),
    /** The factor on the fear of the fog for whoever is fed. */
    FED_WARINESS("endgame.fedWariness", 1, 0, 20),
    /** How far from its haven it may go. */
    FED_RANGE("endgame.fedRange", 7, 1, 50),
    FEED_ROUND("endgame.feedRound", 432, 0, 500),
    /** The feeders' arrivals are spread over this many rounds, since a crowd would box the head in. */
    FEED_SPREAD("endgame.feedSpread", 48, 1, 500),
    FEED("endgame.feed", 1.1, 0, 10),
    /** No feeder dies while this many pearls lie uneaten near the head that it feeds. */
    FEED_BACKLOG("endgame.feedBacklog", 7, 1, 49);

    public static final List<Param> ALL = List.of(values());

    private final List<Weight> variants;

    Param(String name, double standard, double min, double max) {
        this(List.of(Weight.of(name, standard, min, max)));
    }

    Param(List<Weight> variants) {
        this.variants = List.copyOf(variants);
    }

    public static List<Weight> weights() {
        List<Weight> weights = new ArrayList<>();
        for (Param param : ALL) {
            weights.addAll(param.variants);
        }
        return List.copyOf(weights);
    }

    /** The name by which a level or a file sets it. */
    public String key() {
        return variants.get(0).name();
    }

    Weight in(MapGroup group, Phase phase) {
        Weight first = variants.get(0);
        if (variants.size() == 1) {
            return first;
        }
        return variants.get(first.group().isEmpty() ? phase.ordinal() : group.ordinal());
    }

    /** The defaults are for poor, fountain and other maps. */
    private static List<Weight> byGroup(String name, double min, double max, double... defaults) {
        List<Weight> weights = new ArrayList<>();
        for (MapGroup group : MapGroup.values()) {
            weights.add(Weight.of(name, defaults[group.ordinal()], min, max).inGroup(group.label()));
        }
        return weights;
    }

    /** The defaults are for the four phases in order. */
    private static List<Weight> byPhase(String name, double min, double max, double... defaults) {
        List<Weight> weights = new ArrayList<>();
        for (Phase phase : Phase.values()) {
            weights.add(Weight.of(name, defaults[phase.ordinal()], min, max).inPhase(phase.label()));
        }
        return weights;
    }
}
