package dev.miau.editor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.ui.controls.CommitField;
import dev.miau.editor.ui.controls.Dialogs;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Which package may know which. */
class LayeringTest {
    private static final String ROOT = "dev.miau.editor.";
    private static final JavaClasses EDITOR = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.miau.editor");

    @Test
    void thereAreNoCycles() {
        slices().matching(ROOT + "(**)").should().beFreeOfCycles().check(EDITOR);
    }

    @Test
    void aPanelNeverKnowsAnotherOrTheWindow() {
        slices().matching(ROOT + "ui.panels.(*)")
                .should()
                .notDependOnEachOther()
                .check(EDITOR);
        noClasses()
                .that()
                .resideInAPackage(ROOT + "ui.panels..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(ROOT + "ui.window", ROOT + "cli")
                .check(EDITOR);
    }

    @Test
    void onlyUiKnowsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage(ROOT + "ui..")
                .and()
                .doNotHaveSimpleName("Main")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(ROOT + "ui..", "javafx..", "org.controlsfx..")
                .check(EDITOR);
    }

    @Test
    void theModelKnowsNeitherFilesNorCommands() {
        noClasses()
                .that()
                .resideInAPackage(ROOT + "model..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(ROOT + "persistence", ROOT + "cli")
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
