package fathom.viewer.analysis.review;

import fathom.engine.rules.Board;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.postmortem.Cause;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A dragon and those that it killed: by a collision, or by being the last to box them in.
 *
 * @param segments the victims' lengths together
 */
public record Killer(int dragon, List<Integer> victims, int segments) {
    public Killer {
        victims = List.copyOf(victims);
    }

    /** The one to hold a death against, or {@link Board#NOBODY}. A dragon that feeds a friend is not killed by it. */
    public static int of(Cause cause) {
        return cause.culprits().isEmpty()
                ? Board.NOBODY
                : cause.killer() != Board.NOBODY
                        ? cause.killer()
                        : cause.culprits().get(0);
    }

    /** Those that cost the most come first. */
    static List<Killer> all(Timeline timeline, List<Cause> deaths) {
        Map<Integer, List<Integer>> victims = deaths.stream()
                .filter(cause -> of(cause) != Board.NOBODY)
                .collect(Collectors.groupingBy(
                        Killer::of, TreeMap::new, Collectors.mapping(Cause::dragon, Collectors.toList())));
        return victims.entrySet().stream()
                .map(entry -> new Killer(
                        entry.getKey(),
                        entry.getValue(),
                        entry.getValue().stream()
                                .mapToInt(id -> timeline.life(id).lastLength())
                                .sum()))
                .sorted(Comparator.comparingInt(killer -> -killer.segments))
                .toList();
    }
}
