package fathom.e2e;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(place -> !place.contains("test-classes") && !place.contains("-tests.jar"))
            .importPackages("fathom.engine", "fathom.bot", "fathom.lab", "fathom.viewer");

    @Test
    void botsAndTheirApiKnowOnlyTheApi() {
        onlyUse("fathom.engine.api..", "fathom.engine.api..", "java..", "org.jspecify..");
        onlyUse("fathom.bot..", "fathom.bot..", "fathom.engine.api..", "java..", "org.jspecify..");
    }

    @Test
    void onlyTheLabImportsTheBot() {
        noClasses()
                .that()
                .resideOutsideOfPackages("fathom.bot..", "fathom.lab..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("fathom.bot..")
                .check(PRODUCT);
    }

    @Test
    void nothingImportsTheLabOrItsLibraries() {
        noClasses()
                .that()
                .resideOutsideOfPackage("fathom.lab..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("fathom.lab..", "org.teavm..", "ai.djl..")
                .check(PRODUCT);
    }

    @Test
    void theEngineAndTheLabDoNotKnowTheViewer() {
        noClasses()
                .that()
                .resideInAnyPackage("fathom.engine..", "fathom.lab..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("fathom.viewer..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("fathom.viewer.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(PRODUCT);
    }

    @Test
    void onlyConditionsUseCel() {
        noClasses()
                .that()
                .resideOutsideOfPackage("fathom.viewer.analysis.condition..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.cel..", "com.google..")
                .check(PRODUCT);
    }

    @Test
    void packagesDependOneWay() {
        slices().matching("fathom.engine.(*)..").should().beFreeOfCycles().check(PRODUCT);
        slices().matching("fathom.viewer.(*)..").should().beFreeOfCycles().check(PRODUCT);
        slices().matching("fathom.viewer.ui.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    private static void onlyUse(String subject, String... allowed) {
        classes()
                .that()
                .resideInAPackage(subject)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(allowed)
                .check(PRODUCT);
    }
}
