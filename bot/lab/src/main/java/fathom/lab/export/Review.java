package fathom.lab.export;

import fathom.engine.io.InputException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.teavm.callgraph.CallGraph;
import org.teavm.callgraph.CallGraphNode;
import org.teavm.callgraph.CallSite;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.model.CallLocation;
import org.teavm.model.ClassReaderSource;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.TextLocation;
import org.teavm.vm.TeaVM;

/** Finds the calls that a bot can reach and that cannot be exported, or may give other results than in a JVM. */
final class Review {
    /** @param callees matches a class's name, a dot and a method's name */
    private record Rule(Pattern callees, String why) {
        Rule(String callees, String why) {
            this(Pattern.compile(callees), why);
        }

        boolean covers(MethodReference callee) {
            return callees.matcher(callee.getClassName() + "." + callee.getName())
                    .matches();
        }
    }

    private record Call(MethodReference caller, @Nullable TextLocation place, MethodReference callee) {
        String words() {
            return where(caller, place) + " calls " + signature(callee);
        }
    }

    private static final String NOT_THERE = ", which the exported Java library does not have";
    private static final List<Rule> REFUSED = List.of(
            new Rule(
                    "java\\.lang\\.(Thread\\.(<init>|start|sleep|join|yield)|Object\\.wait)|java\\.util\\.Timer\\..*",
                    "but the judge allows one thread"),
            new Rule(
                    "java\\.io\\.(File(InputStream|OutputStream|Reader|Writer)?|RandomAccessFile)\\..*|java\\.nio\\.file\\..*",
                    "but the judge has no files; read a resource with getResourceAsStream"),
            new Rule("java\\.lang\\.ref\\..*|java\\.util\\.WeakHashMap\\..*", "but weak references cannot be exported"),
            new Rule("java\\.net\\..*", "but the judge has no network"),
            new Rule(
                    "java\\.lang\\.Class\\.(forName|newInstance|get(Declared)?(Method|Field|Constructor)s?)"
                            + "|java\\.util\\.ServiceLoader\\..*",
                    "but reflection cannot be exported"));

    private static final String ORDER = "whose order differs from a JVM's; use a Linked or Tree collection";
    // The library goes through sets too, as in a stream or a copy, so the warning is given where one is made.
    private static final Rule NEW_SET =
            new Rule("java\\.util\\.(HashSet\\.<init>|stream\\.Collectors\\.to(Unmodifiable)?Set)", ORDER);
    private static final MethodReference SET_ORDER = new MethodReference(HashSet.class, "iterator", Iterator.class);
    private static final Rule UNWRITTEN = new Rule(
            "java\\.util\\.TreeMap\\$MapView\\.(lower|floor|ceiling|higher)(Key|Entry)",
            "which in an export finds nothing in a part or a reversal of a sorted collection; ask the whole one");
    private static final List<Rule> DOUBTED = List.of(
            new Rule(
                    "java\\.lang\\.(Strict)?Math\\.(a?(sin|cos|tan)h?|atan2|exp|expm1|log|log10|log1p|pow|cbrt|hypot)"
                            + "|java\\.util\\.Random\\.nextGaussian",
                    "whose last digit may differ from a JVM's"),
            new Rule(
                    "java\\.lang\\.(Strict)?Math\\.(IEEEremainder|ulp)|java\\.util\\.random\\.RandomGenerator\\.(nextInt|nextLong|ints|longs)",
                    "whose results differ from a JVM's"),
            new Rule("java\\.util\\.HashMap\\.(keySet|values|entrySet|forEach|replaceAll)", ORDER));

    private static final int MOST_SHOWN = 20;

    private final BotFiles files;
    private final ClassReaderSource classes;
    private final TeaVM compiler;
    private final CallGraph graph;
    private final List<Call> calls = new ArrayList<>();

    /** @param compiler once it has tried to build */
    Review(BotFiles files, ClassReaderSource classes, TeaVM compiler) {
        this.classes = classes;
        this.files = files;
        this.compiler = compiler;
        graph = compiler.getDependencyInfo().getCallGraph();
        for (MethodReference method : compiler.getMethods()) {
            CallGraphNode node = graph.getNode(method);
            if (node != null && isOwn(method)) {
                for (CallSite site : node.getCallSites()) {
                    site.getCalledMethods().stream()
                            .filter(callee -> !callee.getMethod().getName().equals("<clinit>"))
                            .forEach(callee -> calls.add(call(node, site, callee)));
                }
            }
        }
    }

    /** Throws an {@link InputException} that names the first fault, with any others as its output. */
    void refuseFaults() {
        Set<String> faults = new LinkedHashSet<>(breaches(REFUSED));
        calls.stream()
                .filter(call -> isOwnNative(call.callee()))
                .forEach(call -> faults.add(call.words() + ", which is native"));
        // A refused call is often what TeaVM then stumbles over, in words that say less, so those come last.
        compiler.getProblemProvider().getSevereProblems().forEach(problem -> faults.add(explain(problem)));
        if (!faults.isEmpty()) {
            String others = faults.stream().skip(1).limit(MOST_SHOWN).collect(Collectors.joining("\n"));
            throw new InputException("cannot be exported: " + faults.iterator().next()).withOutput(others);
        }
    }

    List<String> warnings() {
        boolean orderShows = compiler.getMethods().contains(SET_ORDER);
        Set<String> found = breaches(DOUBTED);
        found.addAll(breaches(orderShows ? List.of(NEW_SET) : List.of()));
        compiler.getMethods().stream()
                .filter(UNWRITTEN::covers)
                .flatMap(method -> nearestOwnCall(method).stream())
                .forEach(call -> found.add(call.words() + ", " + UNWRITTEN.why()));
        return List.copyOf(found);
    }

    private Set<String> breaches(List<Rule> rules) {
        Set<String> found = new TreeSet<>();
        for (Call call : calls) {
            rules.stream()
                    .filter(rule -> rule.covers(call.callee()))
                    .forEach(rule -> found.add(call.words() + ", " + rule.why()));
        }
        return found;
    }

    private String explain(Problem problem) {
        DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
        problem.render(text);
        CallLocation location = problem.getLocation();
        if (location == null || location.getMethod() == null) {
            return text.getText();
        }
        MethodReference method = location.getMethod();
        if (!isOwn(method)) {
            return nearestOwnCall(method).map(Call::words).orElse(signature(method))
                    + ", which TeaVM cannot turn into C (" + text.getText() + ")";
        }
        String place = where(method, location.getSourceLocation());
        Object[] subjects = problem.getParams();
        if (subjects.length == 1 && problem.getText().endsWith("was not found")) {
            return subjects[0] instanceof MethodReference callee
                    ? place + " calls " + signature(callee) + NOT_THERE
                    : place + " uses " + subjects[0] + NOT_THERE;
        }
        return place + ": " + text.getText();
    }

    /** The bot's call that leads most directly to a method of the library. */
    private Optional<Call> nearestOwnCall(MethodReference method) {
        Deque<CallGraphNode> open =
                new ArrayDeque<>(Stream.ofNullable(graph.getNode(method)).toList());
        Set<CallGraphNode> seen = new HashSet<>(open);
        for (CallGraphNode callee = open.poll(); callee != null; callee = open.poll()) {
            for (CallSite site : callee.getCallerCallSites()) {
                for (CallGraphNode caller : site.getCallers()) {
                    if (isOwn(caller.getMethod())) {
                        return Optional.of(call(caller, site, callee));
                    }
                    if (seen.add(caller)) {
                        open.add(caller);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private boolean isOwn(MethodReference method) {
        return files.hasClass(outermost(method));
    }

    private boolean isOwnNative(MethodReference method) {
        MethodReader declared = isOwn(method) ? classes.resolve(method) : null;
        return declared != null && declared.hasModifier(ElementModifier.NATIVE);
    }

    private static Call call(CallGraphNode caller, CallSite site, CallGraphNode callee) {
        TextLocation place = site.getLocations(caller).stream().findFirst().orElse(null);
        return new Call(caller.getMethod(), place, callee.getMethod());
    }

    /** A lambda's class has no file, but is named after the class that it is written in. */
    private static String outermost(MethodReference method) {
        return method.getClassName().replaceFirst("(?<=[^.])\\$.*", "");
    }

    private static String where(MethodReference method, @Nullable TextLocation place) {
        String line = place != null && place.getFileName() != null
                ? " (" + place.getFileName().replaceAll(".*/", "") + ":" + place.getLine() + ")"
                : "";
        return method.getClassName() + "." + method.getName() + line;
    }

    private static String signature(MethodReference method) {
        String parameters = Stream.of(method.getParameterTypes())
                .map(type -> Type.getType(type.toString()).getClassName().replaceAll(".*[.$]", ""))
                .collect(Collectors.joining(", ", "(", ")"));
        return method.getName().equals("<init>")
                ? "new " + method.getClassName() + parameters
                : method.getClassName() + "." + method.getName() + parameters;
    }
}
