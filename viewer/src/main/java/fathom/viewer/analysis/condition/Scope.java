package fathom.viewer.analysis.condition;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables as a tree of names: one variable, or a group such as {@code dragon} that holds more. */
record Scope(@Nullable Variable variable, Map<String, Scope> members) {
    /** What {@code prev} holds, and all that is known of one turn. */
    static final Scope TURN = turn();

    private static Scope turn() {
        Scope turn = new Scope(null, new LinkedHashMap<>());
        for (Variable variable : Variable.values()) {
            String path = variable.path();
            int dot = path.indexOf('.');
            Scope group = dot < 0
                    ? turn
                    : turn.members.computeIfAbsent(
                            path.substring(0, dot), name -> new Scope(null, new LinkedHashMap<>()));
            group.members.put(path.substring(dot + 1), new Scope(variable, Map.of()));
        }
        return turn;
    }
}
