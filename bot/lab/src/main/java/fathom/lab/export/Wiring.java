package fathom.lab.export;

import fathom.engine.api.Bot;
import fathom.engine.api.BotProvider;
import fathom.engine.api.Settings;
import fathom.engine.host.Tuning;
import fathom.lab.export.runtime.Dragon;
import fathom.lab.export.runtime.StandIns;
import fathom.lab.export.runtime.StandsIn;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.teavm.model.AccessLevel;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodDescriptor;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Joins the runtime to a bot as its classes are read: the main class makes that bot, and the stand-ins take over. */
final class Wiring implements ClassHolderTransformer {
    private static final List<Method> STAND_INS = Stream.of(StandIns.class.getMethods())
            .filter(method -> method.isAnnotationPresent(StandsIn.class))
            .sorted(Comparator.comparing(Method::toString))
            .toList();

    private final Tuning tuning;

    Wiring(Tuning tuning) {
        this.tuning = tuning;
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        ClassHierarchy classes = context.getHierarchy();
        if (type.getName().equals(Dragon.class.getName())) {
            makeBot(rewrite(type, new MethodDescriptor("newBot", Bot.class), true, classes), classes);
        }
        for (Method standIn : STAND_INS) {
            if (standIn.getAnnotation(StandsIn.class).value().getName().equals(type.getName())) {
                forward(type, standIn, classes);
            }
        }
    }

    private void makeBot(ProgramEmitter code, ClassHierarchy classes) {
        ValueEmitter made = code.construct(tuning.type());
        if (!classes.isSuperType(BotProvider.class.getName(), tuning.type(), false)) {
            made.returnValue();
            return;
        }
        // The values were checked when they were read. Setting each by name would cost every first turn a search.
        ValueEmitter values = code.construct(HashMap.class).cast(Map.class);
        for (Tuning.Setting setting : tuning.settings()) {
            if (Double.compare(setting.value(), setting.weight().defaultValue()) != 0) {
                ValueEmitter value = code.invoke(Double.class, "valueOf", Double.class, code.constant(setting.value()));
                ValueEmitter key = code.constant(setting.weight().key());
                values.invokeVirtual("put", Object.class, key.cast(Object.class), value.cast(Object.class));
            }
        }
        ValueEmitter provider = made.cast(BotProvider.class);
        provider.invokeVirtual("newBot", Bot.class, code.construct(Settings.class, provider, values))
                .returnValue();
    }

    private static void forward(ClassHolder type, Method standIn, ClassHierarchy classes) {
        Class<?>[] parameters = standIn.getParameterTypes();
        int skipped = parameters.length > 0 && parameters[0].getName().equals(type.getName()) ? 1 : 0;
        Class<?>[] signature = Arrays.copyOfRange(parameters, skipped, parameters.length + 1);
        signature[signature.length - 1] = standIn.getReturnType();
        ProgramEmitter code = rewrite(type, new MethodDescriptor(standIn.getName(), signature), skipped == 0, classes);
        // Variable 0 is "this", even in a static method.
        ValueEmitter[] arguments = IntStream.range(0, parameters.length)
                .mapToObj(index -> code.var(index + 1 - skipped, parameters[index]))
                .toArray(ValueEmitter[]::new);
        code.invoke(StandIns.class.getName(), standIn.getName(), ValueType.parse(standIn.getReturnType()), arguments)
                .returnValue();
    }

    private static ProgramEmitter rewrite(
            ClassHolder type, MethodDescriptor descriptor, boolean isStatic, ClassHierarchy classes) {
        MethodHolder old = type.getMethod(descriptor);
        if (old != null) {
            type.removeMethod(old);
        }
        MethodHolder method = new MethodHolder(descriptor);
        method.setLevel(AccessLevel.PUBLIC);
        if (isStatic) {
            method.getModifiers().add(ElementModifier.STATIC);
        }
        type.addMethod(method);
        return ProgramEmitter.create(method, classes);
    }
}
