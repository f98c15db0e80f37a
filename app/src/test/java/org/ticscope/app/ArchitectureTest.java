package org.ticscope.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.ticscope.sim.debug.edit.Change;
import org.ticscope.sim.debug.edit.ChangeKinds;

/** The layers and the first rule of docs/architecture.md. */
class ArchitectureTest {
    /** Each may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "mind",
            "sim.input",
            "sim.text",
            "sim.math",
            "sim.expression",
            "sim.wad",
            "sim.info",
            "sim.map",
            "sim.probe",
            "sim.play",
            "sim.plugin",
            "sim.debug.view",
            "sim.debug.field",
            "sim.scenario",
            "sim.load",
            "sim.debug.edit",
            "sim.debug.breakpoint",
            "sim.debug.history",
            "sim.debug.trace",
            "sim.debug.states",
            "sim.debug.words",
            "sim.debug.watch",
            "sim.debug.future",
            "sim.debug.senses",
            "sim.debug.recent",
            "sim.debug.explain",
            "sim.debug.save",
            "sim.debug.ghost",
            "sim.debug.experiment",
            "sim.debug.export",
            "sim.debug.search",
            "sim.debug.compare",
            "sim.extension",
            "sim.shrink",
            "lessons.format",
            "lessons.run",
            "lessons.marking",
            "lessons.results",
            "lessons.handout",
            "app.picture",
            "app.shell",
            "app.features",
            "app.cli");

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(location -> !location.matches(Pattern.compile(".*test[^/]*/org/ticscope/.*")))
            .importPackages("org.ticscope");

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "org.ticscope." + layer + "..").toArray(String[]::new);
    }

    @Test
    void noLayerUsesOneAboveIt() {
        for (int layer = 0; layer < LAYERS.size() - 1; layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(layer, layer + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(layer + 1, LAYERS.size())))
                    .check(CODE);
        }
    }

    @Test
    void nothingButTheAppsFeaturesAndCommandsNamesAPlugin() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(List.of(
                        "sim.extension", "sim.shrink", "app.features", "app.cli", "lessons.run", "lessons.marking")))
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.ticscope.sim.extension..")
                .check(CODE);
        noClasses()
                .that()
                .resideInAPackage("org.ticscope.sim.shrink")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("org.ticscope.sim.extension..")
                        .and(JavaClass.Predicates.resideOutsideOfPackage("..extension.path")))
                .check(CODE);
    }

    /** Assignments are programs, which lessons must set and mark. */
    @Test
    void lessonsNameNoPluginButMinds() {
        noClasses()
                .that()
                .resideInAPackage("org.ticscope.lessons..")
                .should()
                .dependOnClassesThat(JavaClass.Predicates.resideInAPackage("org.ticscope.sim.extension..")
                        .and(JavaClass.Predicates.resideOutsideOfPackage("org.ticscope.sim.extension.mind..")))
                .check(CODE);
    }

    /** Path search and the body are libraries that they share. */
    @Test
    void noPluginUsesAnother() {
        slices().matching("org.ticscope.sim.extension.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(
                        DescribedPredicate.alwaysTrue(),
                        JavaClass.Predicates.resideInAnyPackage("..extension.path", "..extension.body"))
                .check(CODE);
    }

    @Test
    void everyChangeHasAKindAndSoCanBeSaved() {
        assertThat(CODE.stream()
                        .filter(type -> type.isAssignableTo(Change.class) && !type.isInterface())
                        .map(JavaClass::getName))
                .containsExactlyInAnyOrderElementsOf(ChangeKinds.ALL.values().stream()
                        .map(kind -> kind.type().getName())
                        .toList());
    }

    @Test
    void everyClassIsInALayer() {
        classes()
                .that()
                .doNotHaveFullyQualifiedName(Main.class.getName())
                .and()
                .doNotHaveSimpleName("package-info")
                .should()
                .resideInAnyPackage(packages(LAYERS))
                .check(CODE);
    }

    @Test
    void theAppsPackagesFormNoCycle() {
        slices().matching("org.ticscope.app.(**)").should().beFreeOfCycles().check(CODE);
    }

    @Test
    void noFeatureUsesAnother() {
        slices().matching("org.ticscope.app.features.(*)..")
                .should()
                .notDependOnEachOther()
                .check(CODE);
    }

    @Test
    void picturesNeedNoWindow() {
        noClasses()
                .that()
                .resideInAPackage("org.ticscope.app.picture..")
                .and()
                .haveNameNotMatching(".*\\.FxPainter.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(CODE);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CODE.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void onlyTheAppUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.ticscope.app..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(CODE);
    }

    @Test
    void theSimulationHasNoMutableStatics() {
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat()
                .resideInAPackage("org.ticscope.sim..")
                .should()
                .beFinal()
                .check(CODE);
    }

    @Test
    void playReadsNoClockAndNoOtherChance() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(List.of("sim.play", "sim.extension", "sim.scenario")))
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.time\\..*|java\\.util\\..*Random.*")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .check(CODE);
    }
}
