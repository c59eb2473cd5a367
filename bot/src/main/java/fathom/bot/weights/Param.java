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

    /** Until this round a dragon speaks only of events. */
    CHAT_ROUND("sonar.chatRound", 300, 0, 500),

    EAT("search.eat", 5.5, 0, 10),
    /** What a step of a line counts for, against the step before it. */
    LATER("search.later", 0.7, 0.3, 0.95),
    /** For pearls within three steps of a line's end. */
    NEAR_FOOD("search.nearFood", 1.5, 0, 5),
    /** A bed that is about to fire, against a pearl. */
    DUE_BED("search.dueBed", 0.9, 0, 2),
    /** What a pearl is still worth, as a share, when a teammate is closer to it. */
    YIELD("search.yield", 0.12, 0, 1),
    /** How fast our own heat in a sector lowers the worth of all that is not a pearl in view. */
    GRAZED("search.grazed", 0.05, 0, 2),
    SCENT("search.scent", 1.1, 0, 5),
    SCENT_DECAY("search.scentDecay", 0.85, 0.5, 0.98),
    FOUNTAIN(byGroup("search.fountain", 0, 10, 0.75, 0.75, 2)),
    UNSEEN("search.unseen", 0.07, 0, 1),
    FRONTIER("search.frontier", 0.03, 0, 1),
    EXPLORE_UNTIL(byGroup("search.exploreUntil", 1, 500, 383, 184, 50)),
    /** Tiles of room needed for each segment. */
    ROOM("search.room", 1.56, 0, 4),
    CRAMPED("search.cramped", 15, 0, 100),
    REVERSE_SPLIT("search.reverseSplit", 0.69, 0, 10),
    NARROW("search.narrow", 0.3, 0, 5),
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
    BED_WAIT(byPhase("economy.bedWait", 0, 1, 0.83, 0.83, 0.7, 0.7)),
    BED_UNLOCK(byPhase("economy.bedUnlock", 0, 3, 0.5, 0.5, 0, 0)),
    BED_BLOCK(byPhase("economy.bedBlock", 0, 5, 2.3, 2.3, 0, 0)),
    IDLE_BED("economy.idleBed", 0.35, 0, 3),
    VALUE_AREA("economy.valueArea", 0.35, 0, 3),
    MIGRATE_HUNGER("economy.migrateHunger", 3, 0, 500),
    /** The least that an area must promise, in pearls in 100 rounds after the discount for distance. */
    MIGRATE_VALUE("economy.migrateValue", 15, 0, 500),
    DIP_UNITS("economy.dipUnits", 2, 1, 65),
    DIP_FOOD("economy.dipFood", 2, 1, 12),
    LANE_TIP("economy.laneTip", 7, 0, 10),
    HARVEST("economy.harvest", 0.5, 0, 3),
    EXPAND("economy.expand", 1.1, 0, 3),
    /** On a larger map only the starting dragons expand. */
    EXPAND_TILES("economy.expandTiles", 1000, 0, 4096),
    /** The pearls in 100 rounds that known beds must bring to be preferred to the unseen middle of the map. */
    EXPAND_VALUE("economy.expandValue", 40, 0, 1000),
    /** How many dragons in sight of each other may head for one target. */
    EXPAND_PARTY("economy.expandParty", 2, 1, 64),
    PROBE("economy.probe", 1.0, 0, 3),
    PROBE_HUNGER(byGroup("economy.probeHunger", 0, 500, 10, 3, 10)),
    /** How far a traveller strays to try a portal. */
    PROBE_DETOUR("economy.probeDetour", 5, 0, 14),
    /** A dragon that has expanded this long without a meal gives it up. */
    EXPAND_PATIENCE("economy.expandPatience", 25, 0, 500),
    LEAVE_POCKET("economy.leavePocket", 0.6, 0, 3),
    SECOND_STEP_LENGTH("economy.secondStepLength", 5, 5, 500),

    /** She splits only while the team has fewer units than this. */
    QUEEN_SPLIT_UNITS("queen.splitUnits", 36, 0, 64),
    /** With fewer units than this she is breeding, and stays where the food is. */
    BREEDING_UNITS("queen.breedingUnits", 17, 0, 65),
    /** The share of her distaste for distant enemies and for the fog that is left while she breeds. */
    BREEDING_WARINESS("queen.breedingWariness", 0.09, 0, 1),
    /** With fewer units than this she joins the opening expansion. */
    QUEEN_EXPAND_UNITS("queen.expandUnits", 8, 0, 65),
    /** While no enemy could strike her within this many turns, the three safest tiers count as one. */
    BOLD_SLACK("queen.boldSlack", 1, -3, 10),
    /** From this many units she shelters among her teammates. */
    SHELTER_UNITS("queen.shelterUnits", 12, 0, 65),
    /** For each step away from the enemies that she remembers, and towards the teammates. */
    SHELTER("queen.shelter", 3.5, 0, 20),
    /** The factor on the search's total for her first step. */
    QUEEN_SEARCH("queen.search", 1.9, 0, 10),
    KEEP_AWAY("queen.keepAway", 0.5, 0, 10),
    TERRITORY("queen.territory", 3.5, 0, 50),
    /** The cost of ending a move where an enemy that she cannot see could see her and strike. */
    EXPOSURE("queen.exposure", 3, 0, 50),
    /** The reward for a step away from where enemies have been in the last 20 rounds. */
    RETREAT("queen.retreat", 0.6, 0, 10),
    HOMING("queen.homing", 0.3, 0, 10),
    /** Her appetite once the team no longer needs her to breed. */
    QUEEN_APPETITE("queen.appetite", 0.25, 0, 3),
    /** The reward for each step that she could still run if every enemy came for her. */
    WAY_TO_RUN("queen.wayToRun", 1.15, 0, 20),
    /** With fewer such steps a landing is no better than T3. */
    QUEEN_HORIZON("queen.horizon", 5, 0, 6),
    QUEEN_MARGIN("queen.margin", 2.5, 0, 20),
    GROW_FIRST("queen.growFirst", 4.5, 0, 20),
    QUEEN_SPRINT("queen.extraStep", 1, 0, 10),
    QUEEN_COMPANY("queen.company", 1, 0, 10),
    /** The cost of ending a move at a portal, through which either team may come blind. */
    QUEEN_PORTAL("queen.portal", 7, 0, 50),
    BUBBLE("queen.bubble", 3, 0, 100),
    ROOM_GUARD("queen.roomGuard", 30, 0, 100),

    GROWER_UNITS(byGroup("tactics.growerUnits", 0, 65, 50, 63, 35)),
    GROWER_ROUND(byGroup("tactics.growerRound", 0, 500, 301, 480, 150)),
    /** The least worth of a trade that is taken. */
    TRADE_WORTH("tactics.tradeWorth", 0.7, -10, 100),
    /** What a sprint trade is charged for each pearl that pays for it, and for each split that it forgoes. */
    TRADE_WASTE("tactics.tradeWaste", 1, 0, 5),
    /** The factor on the drops of a trade. */
    SPOILS("tactics.spoils", 1.15, 0, 5),
    /** For a step that threatens a trade, by that trade's worth. */
    AMBUSH("tactics.ambush", 0.8, 0, 10),
    /** For eating a pearl that an enemy is about to reach. */
    SNATCH("tactics.snatch", 1.8, 0, 10),
    /** With this many pearls at hand a dragon runs no errand for either queen. */
    FEAST("tactics.feast", 2, 0, 49),
    /** The share of its caution that a dragon of 2 or 3 keeps. */
    SHORT_CAUTION("tactics.shortCaution", 0.5, 0, 3),
    PREY_UNITS(byGroup("tactics.preyUnits", 0, 65, 2, 12, 2)),
    /** By how much an enemy must be longer to be prey. */
    PREY_LEAD(byGroup("tactics.preyLead", 0, 10, 0, 0, 0)),
    ATTACK("tactics.attack", 0.7, 0, 10),
    SUPPORT("tactics.support", 0.18, 0, 10),
    STRIKE_RISK("tactics.strikeRisk", 5.7, 0, 10),
    HEARD_RISK("tactics.heardRisk", 0.1, 0, 3),
    BESIDE_ENEMY("tactics.besideEnemy", 1.1, 0, 3),
    CAUTION(byPhase("tactics.caution", 0, 10, 1, 1, 1, 2)),
    DISPERSE(byGroup("tactics.disperse", 0, 5, 1, 0.5, 1)),
    DETACH("tactics.detach", 0.05, 0, 3),
    OTHER_TEAM("tactics.otherTeam", 0.1, 0, 3),
    /** An enemy head this near our queen's is rammed by any dragon that is not much longer. */
    GUARD_RANGE("tactics.guardRange", 2, 0, 12),
    GUARD("tactics.guard", 1, 0, 10),
    REGICIDE("tactics.regicide", 1.0, 0, 10),
    /** A smaller team needs everyone to forage, and strikes at the queen only by chance. */
    REGICIDE_UNITS("tactics.regicideUnits", 7, 0, 65),
    /** What their queen is worth in the opening, in segments and pearls forgone, before the team's size is counted. */
    BOUNTY("tactics.bounty", 2.3, 0, 1000),
    /** What each living dragon adds to that. */
    BOUNTY_PER_UNIT("tactics.bountyPerUnit", 0.4, 0, 10),
    HUNTERS("tactics.hunters", 5, 0, 64),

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
    HUNT_ROUND("endgame.huntRound", 300, 0, 500),
    HUNT_UNITS("endgame.huntUnits", 40, 0, 65),
    HUNT("endgame.hunt", 0.5, 0, 10),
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
