package fathom.viewer.analysis.condition;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A name that could finish the one being typed.
 *
 * @param from where the typed one begins
 * @param to where it ends
 */
public record Completion(int from, int to, String name, String meaning) {
    private static final String PREVIOUS = Variable.PREVIOUS + ".";
    private static final Pattern QUOTED = Pattern.compile("\"(\\\\.|[^\"\\\\])*+\"|'(\\\\.|[^'\\\\])*+'");

    /**
     * Those that begin as typed come first, and then those whose last part does. It does not load CEL.
     *
     * @param traced the names of the values that a bot is known to trace
     */
    public static List<Completion> at(String text, int caret, Collection<String> traced) {
        int from = caret;
        while (from > 0 && (isInName(text.charAt(from - 1)) || text.charAt(from - 1) == '.')) {
            from--;
        }
        int to = caret;
        while (to < text.length() && isInName(text.charAt(to))) {
            to++;
        }
        String typed = text.substring(from, caret);
        if (typed.isEmpty()
                || QUOTED.matcher(text.substring(0, from)).replaceAll("").matches("(?s).*[\"'].*")) {
            return List.of();
        }
        String prefix = typed.startsWith(PREVIOUS) ? PREVIOUS : "";
        String wanted = typed.substring(prefix.length());
        Map<String, String> names = names(traced, prefix.isEmpty());
        if (!wanted.endsWith(".") && names.containsKey(wanted)) {
            return List.of();
        }
        List<Completion> found = new ArrayList<>();
        for (Map.Entry<String, String> name : names.entrySet()) {
            if (!name.getKey().equals(wanted)
                    && (name.getKey().startsWith(wanted) || name.getKey().contains("." + wanted))) {
                found.add(new Completion(from, to, prefix + name.getKey(), name.getValue()));
            }
        }
        found.sort(Comparator.comparing(completion -> !completion.name.startsWith(typed)));
        return found;
    }

    /** How a traced value is written, whatever its name. */
    public static String traced(String name) {
        return name.matches("[A-Za-z_]\\w*") && !name.matches("in|true|false|null")
                ? "trace." + name
                : "trace[\"" + name.replaceAll("[\"\\\\]", "\\\\$0") + "\"]";
    }

    private static Map<String, String> names(Collection<String> traced, boolean withPrevious) {
        Map<String, String> names = new LinkedHashMap<>();
        for (Variable variable : Variable.values()) {
            names.put(variable.path() + (variable == Variable.TRACE ? "." : ""), variable.meaning());
        }
        traced.forEach(name -> names.put(traced(name), "traced by the bot"));
        if (withPrevious) {
            names.put(PREVIOUS, "any name, on its previous turn");
        }
        names.put("log.contains(", "whether the log has some text");
        names.put("log.matches(", "whether it has a match of a pattern");
        return names;
    }

    private static boolean isInName(char letter) {
        return Character.isLetterOrDigit(letter) || letter == '_';
    }
}
