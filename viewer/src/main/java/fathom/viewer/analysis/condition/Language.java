package fathom.viewer.analysis.condition;

import com.google.common.collect.ImmutableCollection;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import dev.cel.bundle.Cel;
import dev.cel.bundle.CelBuilder;
import dev.cel.bundle.CelFactory;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelFunctionDecl;
import dev.cel.common.CelOptions;
import dev.cel.common.CelOverloadDecl;
import dev.cel.common.CelValidationException;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypeProvider;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.StructType;
import dev.cel.parser.CelStandardMacro;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelFunctionBinding;
import dev.cel.runtime.CelRuntime;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleBinaryOperator;

/** CEL, as Fathom sets it up. */
final class Language {
    /** @param traced the names that follow {@code trace.} */
    record Compiled(CelRuntime.Program program, Set<Variable> variables, Set<String> traced) {}

    private static final int DEEPEST = 32;
    private static final int MOST_ITERATIONS = 10_000;
    private static final int LARGEST_PATTERN = 10_000;
    private static final Map<String, CelType> GROUPS = new HashMap<>();
    private static final Cel CEL = build();

    private Language() {}

    static Compiled compile(String text, boolean condition) {
        try {
            CelAbstractSyntaxTree tree = CEL.compile(text).getAst();
            CelType type = tree.getResultType();
            if (GROUPS.containsValue(type)) {
                throw new Expression.Invalid(
                        text, text.length(), "this is a group of names, so add a dot and one of them");
            }
            if (condition && !type.equals(SimpleType.BOOL)) {
                throw new Expression.Invalid(
                        text, text.length(), "this is not true or false, so compare it with something");
            }
            Proofreader reader = new Proofreader(text, tree);
            return new Compiled(CEL.createProgram(tree), reader.variables(), reader.traced());
        } catch (CelValidationException e) {
            throw Proofreader.explain(text, e.getErrors().get(0));
        } catch (CelEvaluationException e) {
            throw new Expression.Invalid(text, 0, String.valueOf(e.getMessage()));
        }
    }

    private static Cel build() {
        CelBuilder builder = CelFactory.plannerCelBuilder()
                .setOptions(CelOptions.current()
                        .enableHeterogeneousNumericComparisons(true)
                        .maxParseRecursionDepth(DEEPEST)
                        .comprehensionMaxIterations(MOST_ITERATIONS)
                        .maxRegexProgramSize(LARGEST_PATTERN)
                        .build())
                .setStandardMacros(CelStandardMacro.HAS, CelStandardMacro.ALL, CelStandardMacro.EXISTS);
        Scope.TURN.members().forEach((name, scope) -> builder.addVar(name, type(name, scope)));
        builder.addVar(Variable.PREVIOUS, type(Variable.PREVIOUS, Scope.TURN));
        mix(builder, "_+_", (one, other) -> one + other);
        mix(builder, "_-_", (one, other) -> one - other);
        mix(builder, "_*_", (one, other) -> one * other);
        mix(builder, "_/_", (one, other) -> one / other);
        return builder.setTypeProvider(new CelTypeProvider() {
                    @Override
                    public ImmutableCollection<CelType> types() {
                        return ImmutableList.copyOf(GROUPS.values());
                    }

                    @Override
                    public Optional<CelType> findType(String name) {
                        return Optional.ofNullable(GROUPS.get(name));
                    }
                })
                .build();
    }

    // CEL itself refuses to add an int to a double, and every traced number is a double.
    @SuppressWarnings("Immutable") // the arithmetic has no state
    private static void mix(CelBuilder builder, String operator, DoubleBinaryOperator arithmetic) {
        String left = operator + "int_double";
        String right = operator + "double_int";
        builder.addFunctionDeclarations(CelFunctionDecl.newFunctionDeclaration(
                        operator,
                        CelOverloadDecl.newGlobalOverload(left, SimpleType.DOUBLE, SimpleType.INT, SimpleType.DOUBLE),
                        CelOverloadDecl.newGlobalOverload(right, SimpleType.DOUBLE, SimpleType.DOUBLE, SimpleType.INT)))
                .addFunctionBindings(CelFunctionBinding.fromOverloads(
                        operator,
                        CelFunctionBinding.from(
                                left,
                                Long.class,
                                Double.class,
                                (one, other) -> arithmetic.applyAsDouble(one.doubleValue(), other)),
                        CelFunctionBinding.from(
                                right,
                                Double.class,
                                Long.class,
                                (one, other) -> arithmetic.applyAsDouble(one, other.doubleValue()))));
    }

    private static CelType type(String name, Scope scope) {
        Variable variable = scope.variable();
        if (variable != null) {
            return switch (variable.type()) {
                case INT -> SimpleType.INT;
                case BOOL -> SimpleType.BOOL;
                case TEXT -> SimpleType.STRING;
                case TILES -> ListType.create(ListType.create(SimpleType.INT));
                case VALUES -> MapType.create(SimpleType.STRING, SimpleType.DYN);
            };
        }
        ImmutableMap.Builder<String, CelType> members = ImmutableMap.builder();
        scope.members().forEach((field, member) -> members.put(field, type(field, member)));
        ImmutableMap<String, CelType> fields = members.buildOrThrow();
        String title = name.toUpperCase(Locale.ROOT);
        return GROUPS.computeIfAbsent(
                title,
                unused -> StructType.create(title, fields.keySet(), field -> Optional.ofNullable(fields.get(field))));
    }
}
