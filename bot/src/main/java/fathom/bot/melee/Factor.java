package fathom.bot.melee;

import fathom.bot.weights.Param;
import java.util.List;

/** What is measured of each action in a melee. Its weight is the segments that one unit of it gains the team. */
enum Factor {
    /** Segments eaten, less those paid. */
    GAIN("gain", Param.MELEE_GAIN),
    /** The same, times how plentiful pearls are. Among many it matters little who would get which. */
    PLENTY("gain among plenty", Param.MELEE_PLENTY),

    /** A meal that makes the length 4. */
    BREEDS("can split next", Param.MELEE_BREEDS),
    /** The pearls in view that our team would reach first. */
    OUR_PEARLS("our pearls", Param.MELEE_OUR_PEARLS),
    THEIR_PEARLS("their pearls", Param.MELEE_THEIR_PEARLS),
    /** Our lead in the race for those about to spawn. */
    DUE_PEARLS("due pearls", Param.MELEE_DUE_PEARLS),
    /** Our lead in beds that are nearer to one team, in fours. */
    BED_CONTROL("bed control", Param.MELEE_BED_CONTROL),
    /** Beds that would fire under our body. */
    BLOCKED_BEDS("blocked beds", Param.MELEE_BLOCKED_BEDS),
    /** Enemies that could strike the landing, up to two. */
    IN_REACH("in reach", Param.MELEE_IN_REACH),
    /** What the best of those strikes would gain them. */
    THEIR_TRADE("their trade", Param.MELEE_THEIR_TRADE),
    LONGER("longer than the striker", Param.MELEE_LONGER),
    /** What a strike would gain them if it reached one step farther. */
    NEAR_REACH("nearly in reach", Param.MELEE_NEAR_REACH),
    /** An enemy head beside the landing. */
    FACE_TO_FACE("face to face", Param.MELEE_FACE_TO_FACE),
    /** An enemy head within our reach from the landing. */
    THREAT("threat", Param.MELEE_THREAT),
    /** What the best strike within one more step would gain us. */
    OUR_TRADE("our trade", Param.MELEE_OUR_TRADE),
    /** The same, where every step of that enemy stays within our reach. */
    PIN("pin", Param.MELEE_PIN),
    /** What the strikes open to teammates would gain us. */
    MATES_TRADES("teammates' trades", Param.MELEE_MATES_TRADES),
    /** What the strikes open to enemies on teammates would gain them. */
    MATES_RISK("teammates' risk", Param.MELEE_MATES_RISK),
    /** Closeness to the enemy, times our lead in heads. */
    NUMBERS("numbers", Param.MELEE_NUMBERS),
    RICH_NUMBERS("numbers on rich beds", Param.MELEE_RICH_NUMBERS),
    /** Closeness to the enemy. */
    PRESSURE("pressure", Param.MELEE_PRESSURE),
    /** How far the ways on that no other head could take fall short of two. */
    CONTESTED_EXITS("contested exits", Param.MELEE_CONTESTED_EXITS),
    /** Teammates left with no way on. */
    BOXES_MATE("boxes a teammate", Param.MELEE_BOXES_MATE),
    /** Teammates left with one, or beside the landing. */
    CROWDS_MATE("crowds a teammate", Param.MELEE_CROWDS_MATE),
    /** How far her steps that we could not strike fall short of three. */
    CORNERS_QUEEN("corners their queen", Param.MELEE_CORNERS_QUEEN),
    /** A head-on collision, which kills both. */
    RAM("ram", Param.MELEE_RAM),
    /** The victim's length and bounty, less ours. */
    EXCHANGE("exchange", Param.MELEE_EXCHANGE),
    /** Our lead in the race for the drops alone. */
    DROPS("drops", Param.MELEE_DROPS),
    /** Our lead in heads. */
    RAM_NUMBERS("ram with numbers", Param.MELEE_RAM_NUMBERS),
    /** The same, times the income of the beds in view. */
    RAM_RICH("ram on rich beds", Param.MELEE_RAM_RICH),
    SPLIT("split", Param.MELEE_SPLIT),
    /** A second step, onto a pearl. */
    SPRINT("sprint", Param.MELEE_SPRINT),
    /** The search's value for the line that begins with this step. */
    LINE("line", Param.MELEE_LINE),
    /** Its other terms. */
    PLANS("plans", Param.MELEE_PLANS);

    static final List<Factor> ALL = List.of(values());

    final String label;
    final Param weight;

    Factor(String label, Param weight) {
        this.label = label;
        this.weight = weight;
    }
}
