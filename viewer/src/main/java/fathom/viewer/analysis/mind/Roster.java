package fathom.viewer.analysis.mind;

import fathom.engine.api.trace.Mark;
import fathom.engine.api.trace.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What each living dragon of a team said of itself on its latest turn. A newborn that has had none is missing. */
public record Roster(List<Member> members) {
    /** The name of the marks that show where a dragon's plan leads. */
    public static final String TARGET = "target";

    /** @param targets the marks named {@link #TARGET}, each of which ends at its last tile */
    public record Member(int dragon, int turn, Map<String, Value> values, List<Mark> targets) {}

    public Optional<Member> member(int dragon) {
        return members.stream().filter(member -> member.dragon() == dragon).findFirst();
    }

    /** The name of every value that any member has. */
    public List<String> names() {
        return members.stream()
                .flatMap(member -> member.values().keySet().stream())
                .distinct()
                .toList();
    }

    /** The dragons that have each value of one name, by the value's text. */
    public Map<String, List<Integer>> groups(String name) {
        Map<String, List<Integer>> groups = new TreeMap<>();
        for (Member member : members) {
            Value value = member.values().get(name);
            if (value != null) {
                groups.computeIfAbsent(Items.text(value), unused -> new ArrayList<>())
                        .add(member.dragon());
            }
        }
        return groups;
    }
}
