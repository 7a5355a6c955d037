package dev.miau.engine;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.properties.HasModifiers;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Which package may know which. */
class LayeringTest {
    private static final String ROOT = "dev.miau.engine.";
    private static final JavaClasses ENGINE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.miau.engine");
    private static final Map<String, List<String>> MAY_USE = Map.of(
            "level",
            List.of(),
            "internal.board",
            List.of("level"),
            "internal.turn",
            List.of("level", "internal.board"),
            "rules",
            List.of("level", "internal.board"),
            "play",
            List.of("level", "internal.board", "internal.turn", "rules"),
            "check",
            List.of("level", "rules", "play", "solve"),
            "internal.search",
            List.of("level", "internal.board", "internal.turn"),
            "solve",
            List.of("level", "rules", "play", "internal.search"),
            "file",
            List.of("level", "rules", "play", "check", "solve"));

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

    @Test
    void publicSignaturesShowNothingInternal() {
        List<String> signatures = ENGINE.stream()
                .filter(type -> isApi(type) && !type.getPackageName().contains(".internal"))
                .flatMap(LayeringTest::signatures)
                .toList();
        assertThat(signatures)
                .anyMatch(signature -> signature.contains("Stream<dev.miau.engine.rules.Source>"))
                .noneMatch(signature -> signature.contains(".internal.") || signature.contains("jackson"));
    }

    private static Stream<String> signatures(JavaClass type) {
        Class<?> real = type.reflect();
        return Stream.of(
                        Stream.of(type.getName() + " extends " + real.getGenericSuperclass()
                                + Arrays.toString(real.getGenericInterfaces())),
                        type.getFields().stream()
                                .filter(LayeringTest::isVisible)
                                .map(it -> it.reflect().toGenericString()),
                        type.getMethods().stream()
                                .filter(LayeringTest::isVisible)
                                .map(it -> it.reflect().toGenericString()),
                        type.getConstructors().stream()
                                .filter(LayeringTest::isVisible)
                                .map(it -> it.reflect().toGenericString()))
                .flatMap(part -> part);
    }

    private static boolean isApi(JavaClass type) {
        return isVisible(type)
                && type.getEnclosingClass().map(LayeringTest::isApi).orElse(true);
    }

    private static boolean isVisible(HasModifiers part) {
        return part.getModifiers().contains(JavaModifier.PUBLIC)
                || part.getModifiers().contains(JavaModifier.PROTECTED);
    }
}
