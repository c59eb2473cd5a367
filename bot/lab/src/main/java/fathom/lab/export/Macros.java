package fathom.lab.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;
import org.teavm.model.AnnotationHolder;
import org.teavm.model.AnnotationValue;
import org.teavm.model.ClassHolder;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;

/** The macros of {@code semantics.h}, declared to TeaVM as the native methods of a class that has no source. */
final class Macros {
    static final String CLASS = "fathom.lab.export.runtime.Macros";

    /** Stands between two statements so that they stay two. It is taken out of the C. */
    static final String SEQUENCE = "sequence";

    static final List<BinaryOperation> ARITHMETIC = List.of(
            BinaryOperation.ADD,
            BinaryOperation.SUBTRACT,
            BinaryOperation.MULTIPLY,
            BinaryOperation.DIVIDE,
            BinaryOperation.MODULO,
            BinaryOperation.SHIFT_LEFT,
            BinaryOperation.SHIFT_RIGHT,
            BinaryOperation.SHIFT_RIGHT_UNSIGNED);

    private static final ValueType OBJECT = ValueType.parse(Object.class);
    static final List<MethodReference> ALL = all();

    private Macros() {}

    /** As in {@code add_long}. */
    static String name(Object operation, NumericOperandType type) {
        return (operation + "_" + type).toLowerCase(Locale.ROOT);
    }

    static MethodReference named(String name) {
        return ALL.stream()
                .filter(macro -> macro.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static ClassHolder declaration() {
        ClassHolder type = new ClassHolder(CLASS);
        type.getAnnotations().add(new AnnotationHolder(Unmanaged.class.getName()));
        for (MethodReference macro : ALL) {
            MethodHolder method = new MethodHolder(macro.getDescriptor());
            method.getModifiers().addAll(List.of(ElementModifier.STATIC, ElementModifier.NATIVE));
            AnnotationHolder imported = new AnnotationHolder(Import.class.getName());
            imported.getValues().put("name", new AnnotationValue("fathom_" + macro.getName()));
            method.getAnnotations().add(imported);
            type.addMethod(method);
        }
        return type;
    }

    static InvokeInstruction call(String name, @Nullable Variable result, Variable... arguments) {
        return call(named(name), result, arguments);
    }

    static InvokeInstruction call(MethodReference method, @Nullable Variable result, Variable... arguments) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        call.setReceiver(result);
        call.setArguments(arguments);
        return call;
    }

    // Only the results' types matter, since the arguments go into the macro as they are.
    private static List<MethodReference> all() {
        List<MethodReference> all = new ArrayList<>();
        for (NumericOperandType type : List.of(NumericOperandType.INT, NumericOperandType.LONG)) {
            ValueType whole = type == NumericOperandType.INT ? ValueType.INTEGER : ValueType.LONG;
            ARITHMETIC.forEach(operation -> all.add(macro(name(operation, type), whole, whole, whole)));
            all.add(macro(name("negate", type), whole, whole));
            all.add(macro(name("to", type), ValueType.DOUBLE, whole));
        }
        all.add(macro(SEQUENCE, ValueType.VOID));
        all.add(macro("check_null", OBJECT, ValueType.VOID));
        all.add(macro("check_index", ValueType.INTEGER, OBJECT, ValueType.VOID));
        for (String check : List.of("check_sign", "check_divisor", "check_size")) {
            all.add(macro(check, ValueType.INTEGER, ValueType.VOID));
        }
        return List.copyOf(all);
    }

    private static MethodReference macro(String name, ValueType... signature) {
        return new MethodReference(CLASS, name, signature);
    }
}
