package fathom.lab.export;

import fathom.lab.export.runtime.PriorityQueue;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodReference;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.parsing.substitution.DefaultSubstituteClassNameMapping;
import org.teavm.parsing.substitution.SubstituteClassNameMapping;

/** Mends the faults of TeaVM's library that a stand-in for one public method cannot reach. */
final class Repairs implements ClassHolderTransformer {
    private static final String DEQUE = "java.util.ArrayDeque";

    /** Which class is translated in place of each of the JDK's: one of the runtime's, or else TeaVM's. */
    static SubstituteClassNameMapping substitutes(ClassLoader loader) {
        List<SubstitutionPolicy> policies = new ArrayList<>();
        policies.add(sink -> sink.selectClasses(name -> name.startsWith("java.util.PriorityQueue"))
                .replacePackage("java.util", PriorityQueue.class.getPackageName()));
        ServiceLoader.load(SubstitutionPolicy.class, loader).forEach(policies::add);
        return DefaultSubstituteClassNameMapping.createWithPolicies(policies);
    }

    /** Once a removal has moved the later elements of a deque back, its iterator steps forward when it should step back. */
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().equals(DEQUE + "$1")) {
            for (Instruction step : Semantics.steps(
                    type.getMethod(new MethodDescriptor("remove", void.class)).getProgram())) {
                if (step instanceof InvokeInstruction call
                        && call.getMethod().getName().equals("modInc")) {
                    call.setMethod(new MethodReference(
                            DEQUE, "modDec", call.getMethod().getSignature()));
                }
            }
        }
    }
}
