package dev.miau.engine;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Which package may know which. */
class LayeringTest {
    private static final String ROOT = "dev.miau.engine.";
    private static final JavaClasses ENGINE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.miau.engine");
    private static final Map<String, List<String>> MAY_USE = Map.ofEntries(
            mayUse("level"),
            mayUse("internal.board", "level"),
            mayUse("internal.turn", "level", "internal.board"),
            mayUse("rules", "level", "internal.board"),
            mayUse("play", "level", "internal.board", "internal.turn", "rules"),
            mayUse("check", "level", "rules", "play", "solve"),
            mayUse("internal.grid", "level", "internal.board", "internal.turn"),
            mayUse("internal.search", "level", "internal.board", "internal.turn", "internal.grid"),
            mayUse("solve", "level", "rules", "play", "internal.search"),
            mayUse(
                    "repair",
                    "level",
                    "rules",
                    "play",
                    "check",
                    "solve",
                    "internal.board",
                    "internal.turn",
                    "internal.search"),
            mayUse("file", "level", "rules", "play", "check", "solve", "repair"));

    private static Map.Entry<String, List<String>> mayUse(String name, String... below) {
        return Map.entry(name, List.of(below));
    }

    @Test
    void everyPackageHasItsPlace() {
        assertThat(ENGINE.stream().map(JavaClass::getPackageName).distinct())
                .containsExactlyInAnyOrderElementsOf(
                        MAY_USE.keySet().stream().map(name -> ROOT + name).toList());
    }

    @Test
    void eachPackageUsesOnlyThoseBelowItAndOnlyFileKnowsJackson() {
        MAY_USE.forEach((name, below) -> {
            List<String> allowed = new ArrayList<>(List.of(ROOT + name, "java..", "org.jspecify.."));
            below.forEach(other -> allowed.add(ROOT + other));
            if (name.equals("file")) {
                allowed.add("com.fasterxml.jackson..");
            }
            classes()
                    .that()
                    .resideInAPackage(ROOT + name)
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(allowed.toArray(String[]::new))
                    .check(ENGINE);
        });
    }

    @Test
    void nothingKnowsAUserInterface() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "java.awt..", "javax.swing..")
                .check(ENGINE);
    }

    @Test
    void thereAreNoCycles() {
        slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(ENGINE);
    }
}
