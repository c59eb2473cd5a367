package fathom.lab.export;

import java.util.HashMap;
import java.util.Map;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.Instruction;
import org.teavm.model.ListableClassHolderSource;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReader;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.lowlevel.Characteristics;
import org.teavm.model.lowlevel.ExceptionHandlingUtil;
import org.teavm.runtime.ShadowStack;

/**
 * Takes the frames out of methods that neither allocate nor catch, and call only their like. A frame tells the garbage
 * collector and exceptions where a method is. Neither can come back to such a one, and most of a search is made of them.
 */
final class QuietMethods {
    private final ClassHolderSource classes;
    private final Characteristics characteristics;
    private final Map<MethodReference, Program> quiet = new HashMap<>();

    private QuietMethods(ClassHolderSource classes, Characteristics characteristics) {
        this.classes = classes;
        this.characteristics = characteristics;
    }

    static void dropFrames(ListableClassHolderSource classes, Characteristics characteristics) {
        QuietMethods methods = new QuietMethods(classes, characteristics);
        for (String name : classes.getClassNames()) {
            for (MethodHolder method : classes.get(name).getMethods()) {
                if (method.getProgram() != null && characteristics.isManaged(method.getReference())) {
                    methods.quiet.put(method.getReference(), method.getProgram());
                }
            }
        }
        boolean shrinking = true;
        while (shrinking) {
            shrinking = methods.quiet.values().removeIf(methods::needsFrame);
        }
        methods.quiet.values().forEach(QuietMethods::dropFrame);
    }

    private boolean needsFrame(Program program) {
        for (BasicBlock block : program.getBasicBlocks()) {
            if (!block.getTryCatchBlocks().isEmpty()) {
                return true;
            }
            for (Instruction step : block) {
                if (ExceptionHandlingUtil.isCallInstruction(characteristics, step) && !callsQuietMethod(step)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean callsQuietMethod(Instruction step) {
        MethodReader callee = step instanceof InvokeInstruction call && call.getType() == InvocationType.SPECIAL
                ? classes.resolve(call.getMethod())
                : null;
        return callee != null && quiet.containsKey(callee.getReference());
    }

    private static void dropFrame(Program program) {
        for (Instruction step : Semantics.steps(program)) {
            if (step instanceof InvokeInstruction call
                    && call.getMethod().getClassName().equals(ShadowStack.class.getName())) {
                step.delete();
            }
        }
    }
}
