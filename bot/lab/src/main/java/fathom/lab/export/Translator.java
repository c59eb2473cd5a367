package fathom.lab.export;

import fathom.engine.host.Tuning;
import fathom.engine.io.InputException;
import fathom.lab.export.runtime.Dragon;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.teavm.model.ClassHolderSource;
import org.teavm.model.PreOptimizingClassHolderSource;
import org.teavm.model.ReferenceCache;
import org.teavm.model.transformation.AssertionRemoval;
import org.teavm.parsing.ClasspathClassHolderSource;
import org.teavm.vm.MemoryBuildTarget;
import org.teavm.vm.TeaVM;
import org.teavm.vm.TeaVMBuilder;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Turns a Java bot into one file of C. */
final class Translator {
    /** @param warnings the calls whose results may differ from a JVM's */
    record Result(String source, List<String> warnings) {}

    private static final ClassLoader LOADER = Translator.class.getClassLoader();

    private Translator() {}

    /** Java that cannot be translated is an {@link InputException}. */
    static Result translate(Path classes, Tuning tuning) {
        try (BotFiles files = new BotFiles(classes)) {
            ReferenceCache references = new ReferenceCache();
            ClassHolderSource source = new ClasspathClassHolderSource(files, references, Repairs.substitutes(LOADER));
            TeaVM compiler = compiler(files, source, references);
            compiler.add(new Wiring(tuning));
            compiler.add(new Repairs());
            MemoryBuildTarget output = new MemoryBuildTarget();
            try {
                compiler.build(output, "");
            } catch (RuntimeException | AssertionError e) {
                new Review(files, source, compiler).refuseFaults();
                throw new InputException("TeaVM failed to translate it: " + e, e);
            }
            Review review = new Review(files, source, compiler);
            review.refuseFaults();
            Map<String, String> parts = new HashMap<>();
            for (String name : output.getNames()) {
                parts.put(name, new String(output.getContent(name), StandardCharsets.UTF_8));
            }
            return new Result(SingleFile.join(parts), review.warnings());
        }
    }

    private static TeaVM compiler(BotFiles files, ClassHolderSource source, ReferenceCache references) {
        TeaVM compiler = new TeaVMBuilder(new JudgeTarget())
                .setReferenceCache(references)
                .setClassLoader(LOADER)
                .setResourceProvider(files)
                .setClassSource(new PreOptimizingClassHolderSource(source))
                .build();
        Properties properties = new Properties();
        properties.setProperty(BotResources.PROPERTY, String.join("\n", files.resources()));
        compiler.setProperties(properties);
        // The next level only inlines more, which the C compiler does anyway, and it fails on some methods.
        compiler.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        compiler.add(new AssertionRemoval());
        compiler.installPlugins();
        compiler.setEntryPoint(Dragon.class.getName());
        return compiler;
    }
}
