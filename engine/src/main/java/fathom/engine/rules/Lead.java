package fathom.engine.rules;

import fathom.engine.api.Team;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Who would win if the game ended now, and by which rule.
 *
 * @param leader null for a draw
 * @param ahead the leader's figure under that rule
 * @param behind the other team's
 */
public record Lead(@Nullable Team leader, Rule rule, int ahead, int behind) {
    /** The rules that decide a game, in the order in which they are tried. */
    public enum Rule {
        ELIMINATION("elimination"),
        QUEEN("longer queen"),
        LONGEST("longest dragon"),
        TOTAL("total length");

        private final String words;

        Rule(String words) {
            this.words = words;
        }

        public String words() {
            return words;
        }

        public int figure(Standing standing) {
            return switch (this) {
                case ELIMINATION -> standing.dragonCount();
                case QUEEN -> standing.queenLength();
                case LONGEST -> standing.longestDragon();
                case TOTAL -> standing.totalLength();
            };
        }
    }

    private static final List<Rule> TIE_BREAKS = List.of(Rule.QUEEN, Rule.LONGEST, Rule.TOTAL);

    /** @param queens false under the old rules, which had none */
    public static Lead of(Standing a, Standing b, boolean queens) {
        if (a.dragonCount() == 0 || b.dragonCount() == 0) {
            return by(Rule.ELIMINATION, a, b);
        }
        for (Rule rule : TIE_BREAKS) {
            if (rule.figure(a) != rule.figure(b) && (queens || rule != Rule.QUEEN)) {
                return by(rule, a, b);
            }
        }
        return by(Rule.TOTAL, a, b);
    }

    private static Lead by(Rule rule, Standing a, Standing b) {
        int ofA = rule.figure(a);
        int ofB = rule.figure(b);
        Team leader = ofA > ofB ? Team.A : Team.B;
        return new Lead(ofA == ofB ? null : leader, rule, Math.max(ofA, ofB), Math.min(ofA, ofB));
    }
}
