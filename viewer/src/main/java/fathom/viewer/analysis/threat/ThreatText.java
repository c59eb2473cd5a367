package fathom.viewer.analysis.threat;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Strikes and dangers as one line each, for people. */
public final class ThreatText {
    private ThreatText() {}

    /** For example, {@code SPLIT 3, then its child plays MOVE NE}. */
    public static String witness(Strike strike) {
        return strike.actions().stream().map(Action::toString).collect(Collectors.joining(", then its child plays "));
    }

    public static String describe(Landing landing) {
        if (landing.death() != null) {
            return "fatal: " + landing.death().why();
        }
        return describe(Objects.requireNonNull(landing.danger()));
    }

    /** For example, {@code threatened by dragon 7; open to N and E; S blocked by dragon 4; room 12 or more}. */
    public static String describe(Danger danger) {
        StringBuilder line = new StringBuilder(danger.level().words());
        if (danger.level() == DangerLevel.THREATENED) {
            line.append(" by ")
                    .append(dragons(danger.strikes().found().stream()
                            .map(Strike::attacker)
                            .toList()));
        } else if (danger.level() == DangerLevel.UNDECIDED) {
            line.append(" for ")
                    .append(dragons(danger.strikes().undecided().stream()
                            .map(Strikes.Pair::attacker)
                            .toList()));
        }
        Space space = danger.space();
        line.append("; ").append(space.exits().isEmpty() ? "no exit" : "open to " + sides(space.exits()));
        for (Space.Block block : space.blocks()) {
            if (!block.isKelp() && block.dragon() != danger.dragon()) {
                line.append("; ")
                        .append(block.side())
                        .append(" blocked by dragon ")
                        .append(block.dragon());
            }
        }
        line.append("; room ").append(space.room()).append(space.roomCapped() ? " or more" : "");
        List<Integer> others =
                space.walledInBy().stream().filter(id -> id != danger.dragon()).toList();
        if (space.room() > 0 && !others.isEmpty()) {
            line.append(", walled in by ").append(dragons(others));
        }
        if (space.stepsLeft() > 0 && space.stepsLeft() < Space.HORIZON) {
            line.append("; stuck after ").append(space.stepsLeft()).append(space.stepsLeft() == 1 ? " step" : " steps");
        }
        return line.toString();
    }

    public static String sides(List<Direction> sides) {
        return list(sides.stream().map(Direction::name).toList());
    }

    /** For example, {@code a, b and c}. */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    private static String dragons(List<Integer> ids) {
        return (ids.size() == 1 ? "dragon " : "dragons ")
                + list(ids.stream().map(String::valueOf).toList());
    }
}
