package fathom.bot.search;

import java.util.List;

/** The named parts of a step's score. The word for a pull is also what the dragon says that it is doing. */
public enum Term {
    EAT("eat"),
    UNLOCK("unlock bed"),
    NEAR_FOOD("near food"),
    CRAMPED("cramped"),
    REVERSE_SPLIT("needs reverse split"),
    CROWD("crowd"),
    KING_SPACE("king's space"),
    BESIDE_ENEMY("beside enemy"),
    FORAGE("forage"),
    FOUNTAIN("fountain"),
    EXPLORE("explore"),
    NO_ROOM("no room"),
    LAST_EXIT("teammate's last exit"),
    NARROW("narrow"),
    PORTAL_SIDE("portal side"),
    BLIND_STEP("blind step"),
    DEATH_SITE("death site"),
    BLOCK_BED("blocks bed"),
    DIP("dip"),
    LANE_TIP("lane tip"),
    IDLE_BED("idle bed"),
    VALUE_AREA("value area"),
    EXPAND("expand"),
    HARVEST("harvest"),
    PROBE("probe"),
    LEAVE_POCKET("leave pocket"),

    HEARD_RISK("heard enemy"),

    GUARD("guard"),
    REGICIDE("regicide"),
    RETREAT("retreat"),

    QUEEN_BUBBLE("queen's bubble"),
    QUEEN_YARD("queen's yard"),
    QUEEN_ROOM("queen's room"),
    USURP("usurp"),
    MUSTER("muster"),
    FEED("feed"),
    PRIOR("prior");

    static final List<Term> ALL = List.of(values());

    private final String label;

    Term(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
