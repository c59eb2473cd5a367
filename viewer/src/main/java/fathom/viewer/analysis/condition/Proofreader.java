package fathom.viewer.analysis.condition;

import com.google.re2j.PatternSyntaxException;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelIssue;
import dev.cel.common.CelSourceLocation;
import dev.cel.common.ast.CelConstant;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableAst;
import fathom.engine.api.Direction;
import fathom.engine.api.Spelling;
import fathom.engine.api.Team;
import fathom.viewer.analysis.postmortem.Cause;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads which names an expression uses, finds the mistakes that CEL lets through, and rewords those that it finds. */
final class Proofreader {
    private static final Pattern UNKNOWN = Pattern.compile("(?:undeclared reference to|undefined field) '([^']*)'.*");
    private static final Pattern MISMATCH =
            Pattern.compile("found no matching overload for '([^']*)' applied to '([^']*)'.*");
    private static final int MOST_SLIPS = 2;

    private final String text;
    private final CelAbstractSyntaxTree tree;
    private final Set<Variable> variables = EnumSet.noneOf(Variable.class);
    private final Set<String> traced = new TreeSet<>();

    Proofreader(String text, CelAbstractSyntaxTree tree) {
        this.text = text;
        this.tree = tree;
        CelNavigableAst.fromAst(tree).getRoot().allNodes().forEach(node -> read(node.expr()));
    }

    Set<Variable> variables() {
        return Collections.unmodifiableSet(variables);
    }

    Set<String> traced() {
        return Collections.unmodifiableSet(traced);
    }

    static Expression.Invalid explain(String text, CelIssue issue) {
        CelSourceLocation place = issue.getSourceLocation();
        int offset = Math.max(0, place.getColumn())
                + text.lines()
                        .limit(Math.max(0, place.getLine() - 1))
                        .mapToInt(line -> line.length() + 1)
                        .sum();
        String message = issue.getMessage().lines().findFirst().orElse("");
        Matcher unknown = UNKNOWN.matcher(message);
        Matcher mismatch = MISMATCH.matcher(message);
        if (unknown.matches()) {
            message = "there is no '" + unknown.group(1) + "'" + suggestion(unknown.group(1));
            offset += text.startsWith(".", offset) ? 1 : 0;
        } else if (mismatch.matches()) {
            message = "'" + mismatch.group(1).replaceAll("[_@]", "") + "' cannot be used on " + mismatch.group(2);
        } else if (message.toLowerCase(Locale.ROOT).contains("recursion")) {
            message = "it is nested too deeply";
        } else if (text.startsWith("=", offset) && !text.startsWith("==", offset)) {
            message = "use == to compare";
        } else if (message.matches(".*('and'|'or'|'not'|'[&|].?').*")) {
            message = "use && for and, || for or, and ! for not";
        } else if (offset >= text.stripTrailing().length()) {
            message = "it ends too soon";
        } else {
            message = message.replaceFirst(" expecting \\{.*", "");
        }
        return new Expression.Invalid(text, offset, message);
    }

    private static String suggestion(String typed) {
        if (typed.matches("[ABNESW]")) {
            return "; text goes in quotes, as \"" + typed + "\"";
        }
        ToIntFunction<String> slips = path -> Spelling.edits(typed, path.substring(path.indexOf('.') + 1));
        return Stream.concat(
                        Stream.concat(Stream.of(Variable.PREVIOUS), Scope.TURN.members().keySet().stream()),
                        Arrays.stream(Variable.values()).map(Variable::path))
                .filter(path ->
                        !path.equals(typed) && slips.applyAsInt(path) <= Math.min(MOST_SLIPS, typed.length() / 2))
                .min(Comparator.comparingInt(slips))
                .map(path -> "; did you mean " + path + "?")
                .orElse("");
    }

    private void read(CelExpr node) {
        String path = path(node);
        for (Variable variable : Variable.values()) {
            if (variable.path().equals(path)) {
                variables.add(variable);
            }
        }
        if (node.getKind() == CelExpr.ExprKind.Kind.SELECT
                && path(node.select().operand()).equals(Variable.TRACE.path())) {
            traced.add(node.select().field());
        }
        if (node.getKind() == CelExpr.ExprKind.Kind.CALL && !node.call().args().isEmpty()) {
            checkText(node.call());
        }
    }

    private void checkText(CelExpr.CelCall call) {
        CelExpr last = call.args().get(call.args().size() - 1);
        if (last.getKind() != CelExpr.ExprKind.Kind.CONSTANT
                || last.constant().getKind() != CelConstant.Kind.STRING_VALUE) {
            return;
        }
        String literal = last.constant().stringValue();
        int offset = tree.getSource().getPositionsMap().getOrDefault(last.id(), 0);
        if (call.function().equals("matches")) {
            try {
                com.google.re2j.Pattern.compile(literal);
            } catch (PatternSyntaxException e) {
                throw new Expression.Invalid(text, offset, "the pattern is wrong: " + e.getDescription());
            }
        } else if (call.function().matches("_[=!]=_")) {
            List<String> words = words(path(call.args().get(0)));
            if (!words.isEmpty() && !words.contains(literal)) {
                throw new Expression.Invalid(text, offset, "it can only be \"" + String.join("\", \"", words) + "\"");
            }
        }
    }

    /** All that a variable can be, or nothing if it can be any text. */
    private static List<String> words(String path) {
        if (path.equals(Variable.CAUSE.path())) {
            return Stream.concat(Arrays.stream(Cause.Kind.values()).map(Cause.Kind::words), Stream.of(""))
                    .toList();
        }
        List<? extends Enum<?>> names = path.equals(Variable.TEAM.path())
                ? Team.BOTH
                : path.equals(Variable.FACING.path()) ? Direction.ALL : List.of();
        return names.stream().map(name -> name.name()).toList();
    }

    /** The dotted name that a node is, without {@code prev.}; empty if it is not a name. */
    private static String path(CelExpr node) {
        return switch (node.getKind()) {
            case IDENT -> node.ident().name();
            case SELECT -> {
                String group = path(node.select().operand());
                yield (group.equals(Variable.PREVIOUS) ? "" : group + ".")
                        + node.select().field();
            }
            default -> "";
        };
    }
}
