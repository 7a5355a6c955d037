package dev.miau.editor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.miau.editor.document.Document;
import dev.miau.editor.ui.CommitField;
import dev.miau.editor.ui.Dialogs;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Which package may know which. */
class LayeringTest {
    private static final JavaClasses EDITOR = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.miau.editor");
    private static final List<String> VIEWS =
            List.of("board", "ledger", "timeline", "inspector", "palette", "levels", "files", "solver");

    private static String[] packages(Stream<String> names) {
        return names.map(name -> "dev.miau.editor." + name).toArray(String[]::new);
    }

    @Test
    void thereAreNoCycles() {
        slices().matching("dev.miau.editor.(*)").should().beFreeOfCycles().check(EDITOR);
    }

    @Test
    void aViewNeverKnowsAnother() {
        for (String view : VIEWS) {
            noClasses()
                    .that()
                    .resideInAPackage("dev.miau.editor." + view)
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(Stream.concat(
                            VIEWS.stream().filter(other -> !other.equals(view)), Stream.of("window", "cli"))))
                    .check(EDITOR);
        }
    }

    @Test
    void onlyViewsKnowJavaFx() {
        String[] window = packages(Stream.concat(VIEWS.stream(), Stream.of("ui", "window")));
        noClasses()
                .that()
                .resideOutsideOfPackages(window)
                .and()
                .doNotHaveSimpleName("Main")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(Stream.concat(Stream.of(window), Stream.of("javafx..", "org.controlsfx.."))
                        .toArray(String[]::new))
                .check(EDITOR);
    }

    /** Time passes between the start of such an edit and its end, and another level may be on show by then. */
    @Test
    void fieldsAndDialogsEditOnlyThroughWhatTheyAreBoundTo() {
        noClasses()
                .that(DescribedPredicate.describe(
                        "have a field or open a dialog",
                        (JavaClass type) -> type.getPackageName().endsWith(".inspector")
                                || type.getDirectDependenciesFromSelf().stream()
                                        .anyMatch(use -> use.getTargetClass().isEquivalentTo(Dialogs.class)
                                                || use.getTargetClass().isEquivalentTo(CommitField.class))))
                .should()
                .callMethod(Document.class, "edit", String.class, UnaryOperator.class)
                .orShould()
                .callMethod(Document.class, "begin", String.class)
                .check(EDITOR);
    }

    @Test
    void theEnginesInsidesAreNotUsed() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.miau.engine.internal..")
                .check(EDITOR);
    }
}
