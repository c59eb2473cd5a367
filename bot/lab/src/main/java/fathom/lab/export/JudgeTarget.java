package fathom.lab.export;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.teavm.backend.c.CTarget;
import org.teavm.backend.c.TeaVMCHost;
import org.teavm.backend.c.generate.CNameProvider;
import org.teavm.dependency.DependencyAnalyzer;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.ValueType;
import org.teavm.model.lowlevel.Characteristics;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.TeaVMTargetController;

/** TeaVM's C back end, sized for the judge and held to Java's {@link Semantics}. */
// TeaVM looks for its plug-ins' interface on this very class, and not on its parents.
final class JudgeTarget extends CTarget implements TeaVMCHost {
    /** TeaVM still sets up a heap of its own, which {@code collector.c} leaves unused. */
    private static final int UNUSED_HEAP_BYTES = 1 << 16;

    private static final List<Class<?>> THROWN_BY_CHECKS = List.of(
            NullPointerException.class,
            ArrayIndexOutOfBoundsException.class,
            ClassCastException.class,
            ArithmeticException.class,
            NegativeArraySizeException.class);

    @SuppressWarnings("NullAway.Init")
    private Characteristics characteristics;

    JudgeTarget() {
        super(new CNameProvider());
        setMinHeapSize(UNUSED_HEAP_BYTES);
        setMaxHeapSize(UNUSED_HEAP_BYTES);
        // This only leaves out the tables for stack traces, which would double the time to compile.
        setObfuscated(true);
    }

    @Override
    public void setController(TeaVMTargetController controller) {
        super.setController(controller);
        characteristics = new Characteristics(controller.getUnprocessedClassSource());
    }

    @Override
    public void contributeDependencies(DependencyAnalyzer analyzer) {
        super.contributeDependencies(analyzer);
        analyzer.submitClass(Macros.declaration());
        Macros.ALL.forEach(macro -> analyzer.linkMethod(macro).use());
        Semantics.FAULTS.forEach(check -> analyzer.linkMethod(check).use());
        // TeaVM keeps only the methods of exceptions that it sees thrown, and the checks are added after it has looked.
        // So every try block gets an empty call that is said to throw them.
        for (Class<?> thrown : THROWN_BY_CHECKS) {
            analyzer.linkMethod(Macros.named(Macros.SEQUENCE))
                    .getThrown()
                    .propagate(analyzer.getType(ValueType.parse(thrown)));
        }
    }

    @Override
    public List<ClassHolderTransformer> getTransformers() {
        List<ClassHolderTransformer> transformers = new ArrayList<>(super.getTransformers());
        transformers.add((type, context) -> markTryBlocks(type));
        return transformers;
    }

    @Override
    public void afterOptimizations(Program program, MethodReader method) {
        Semantics.define(program, characteristics.isManaged(method.getReference()));
        super.afterOptimizations(program, method);
        Semantics.sequence(program);
    }

    @Override
    public void emit(ListableClassHolderSource classes, BuildTarget output, String name) throws IOException {
        QuietMethods.dropFrames(classes, characteristics);
        super.emit(classes, output, name);
    }

    private static void markTryBlocks(ClassHolder type) {
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    if (!block.getTryCatchBlocks().isEmpty()) {
                        block.addFirst(Macros.call(Macros.SEQUENCE, null));
                    }
                }
            }
        }
    }
}
