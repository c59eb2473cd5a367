package fathom.lab.export;

import fathom.lab.export.runtime.Faults;
import java.util.ArrayList;
import java.util.List;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReference;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.BoundCheckInstruction;
import org.teavm.model.instructions.CastInstruction;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.CloneArrayInstruction;
import org.teavm.model.instructions.ConstructArrayInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.ConstructMultiArrayInstruction;
import org.teavm.model.instructions.GetElementInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.MonitorEnterInstruction;
import org.teavm.model.instructions.MonitorExitInstruction;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NullCheckInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * Rewrites a method so that its C means what its Java did. TeaVM turns each operator into C's, which leaves overflow,
 * wide shifts, casts out of range and division by zero undefined, and nests calls, whose order C leaves open.
 */
final class Semantics {
    private static final MethodReference INT_DIVISOR = fault("checkDivisor", int.class);
    private static final MethodReference LONG_DIVISOR = fault("checkDivisor", long.class);
    private static final MethodReference SIZE = fault("checkSize", int.class);

    /** The Java that the checks may call. */
    static final List<MethodReference> FAULTS = List.of(
            INT_DIVISOR,
            LONG_DIVISOR,
            SIZE,
            fault("negativeSize", int.class),
            new MethodReference(Faults.class, "dividedByZero", void.class));

    private Semantics() {}

    /** @param managed false in the garbage collector and the like, where nothing may be thrown */
    static void define(Program program, boolean managed) {
        for (BasicBlock block : program.getBasicBlocks()) {
            boolean inTry = !block.getTryCatchBlocks().isEmpty();
            for (Instruction step : steps(block)) {
                if (step instanceof MonitorEnterInstruction || step instanceof MonitorExitInstruction) {
                    // There is one thread, and a lock would be an object that no collector sees.
                    step.delete();
                }
                if (managed) {
                    addChecks(step, inTry);
                }
                if (managed && !inTry) {
                    cheapenCheck(step);
                }
                defineArithmetic(step);
            }
        }
    }

    /** Keeps every step that has or sees an effect in a statement of its own. */
    static void sequence(Program program) {
        for (Instruction step : steps(program)) {
            if (dependsOnOrder(step)) {
                step.insertNext(Macros.call(Macros.SEQUENCE, null));
            }
        }
    }

    private static boolean dependsOnOrder(Instruction step) {
        if (step instanceof InvokeInstruction call) {
            return call.getReceiver() != null
                    && !call.getMethod().getClassName().equals(Macros.CLASS);
        }
        return step instanceof GetFieldInstruction
                || step instanceof GetElementInstruction
                || step instanceof NullCheckInstruction
                || step instanceof BoundCheckInstruction
                || step instanceof CastInstruction
                || step instanceof ConstructInstruction
                || step instanceof ConstructArrayInstruction
                || step instanceof ConstructMultiArrayInstruction
                || step instanceof CloneArrayInstruction;
    }

    private static void addChecks(Instruction step, boolean inTry) {
        if (step instanceof BinaryInstruction binary && isWhole(binary.getOperandType()) && divides(binary)) {
            MethodReference check = binary.getOperandType() == NumericOperandType.INT ? INT_DIVISOR : LONG_DIVISOR;
            Variable divisor = binary.getSecondOperand();
            step.insertPrevious(
                    inTry ? Macros.call(check, null, divisor) : Macros.call("check_divisor", null, divisor));
        }
        List<Variable> sizes = step instanceof ConstructArrayInstruction array
                ? List.of(array.getSize())
                : step instanceof ConstructMultiArrayInstruction arrays ? arrays.getDimensions() : List.of();
        for (Variable size : sizes) {
            step.insertPrevious(inTry ? Macros.call(SIZE, null, size) : Macros.call("check_size", null, size));
        }
    }

    private static void cheapenCheck(Instruction step) {
        if (step instanceof NullCheckInstruction check) {
            step.insertPrevious(Macros.call("check_null", null, check.getValue()));
            step.replace(copy(check.getValue(), check.getReceiver()));
        } else if (step instanceof BoundCheckInstruction check) {
            if (check.getArray() != null) {
                step.insertPrevious(Macros.call("check_index", null, check.getIndex(), check.getArray()));
            } else if (check.isLower()) {
                step.insertPrevious(Macros.call("check_sign", null, check.getIndex()));
            }
            step.replace(copy(check.getIndex(), check.getReceiver()));
        }
    }

    private static void defineArithmetic(Instruction step) {
        if (step instanceof BinaryInstruction binary
                && isWhole(binary.getOperandType())
                && Macros.ARITHMETIC.contains(binary.getOperation())) {
            step.replace(Macros.call(
                    Macros.name(binary.getOperation(), binary.getOperandType()),
                    binary.getReceiver(),
                    binary.getFirstOperand(),
                    binary.getSecondOperand()));
        } else if (step instanceof NegateInstruction negate && isWhole(negate.getOperandType())) {
            step.replace(Macros.call(
                    Macros.name("negate", negate.getOperandType()), negate.getReceiver(), negate.getOperand()));
        } else if (step instanceof CastNumberInstruction cast
                && !isWhole(cast.getSourceType())
                && isWhole(cast.getTargetType())) {
            step.replace(Macros.call(Macros.name("to", cast.getTargetType()), cast.getReceiver(), cast.getValue()));
        }
    }

    private static boolean divides(BinaryInstruction binary) {
        return binary.getOperation() == BinaryOperation.DIVIDE || binary.getOperation() == BinaryOperation.MODULO;
    }

    private static boolean isWhole(NumericOperandType type) {
        return type == NumericOperandType.INT || type == NumericOperandType.LONG;
    }

    private static Instruction copy(Variable from, Variable to) {
        AssignInstruction copy = new AssignInstruction();
        copy.setAssignee(from);
        copy.setReceiver(to);
        return copy;
    }

    static List<Instruction> steps(Program program) {
        List<Instruction> steps = new ArrayList<>();
        program.getBasicBlocks().forEach(block -> steps.addAll(steps(block)));
        return steps;
    }

    /** A copy, so that the block can be changed on the way through it. */
    private static List<Instruction> steps(BasicBlock block) {
        List<Instruction> steps = new ArrayList<>();
        block.forEach(steps::add);
        return steps;
    }

    private static MethodReference fault(String name, Class<?> parameter) {
        return new MethodReference(Faults.class, name, parameter, void.class);
    }
}
