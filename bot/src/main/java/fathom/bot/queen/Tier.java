package fathom.bot.queen;

import fathom.engine.api.trace.Scale;
import java.util.ArrayList;
import java.util.List;

/** How safe a landing is for the queen. The best tier that has a member decides; scores only break ties within it. */
enum Tier {
    T1("as T2, with no enemy head within 3 and no head at all beside it", true),
    T2("beyond every threat, even on the gloomiest view, with ample room, two exits and a way to run", true),
    T3("beyond every likely threat, with room to carry on", true),
    T4("beyond every likely threat, at the price of a paid step or of holding still by a split", true),
    T5("within some threat's reach or short of room: the least bad is taken", false),
    T6("no landing at all", false);

    static final Scale SCALE = scale();

    private final String meaning;
    private final boolean safe;

    Tier(String meaning, boolean safe) {
        this.meaning = meaning;
        this.safe = safe;
    }

    int number() {
        return ordinal() + 1;
    }

    private static Scale scale() {
        List<Scale.Grade> grades = new ArrayList<>();
        for (Tier tier : values()) {
            grades.add(new Scale.Grade(tier.name(), tier.meaning, tier.safe));
        }
        return new Scale(Scale.TIER, grades);
    }
}
