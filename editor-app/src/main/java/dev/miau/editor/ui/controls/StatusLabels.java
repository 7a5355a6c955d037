package dev.miau.editor.ui.controls;

import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.analysis.LevelVerdict;
import dev.miau.editor.text.Phrases;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Labeled;
import org.jspecify.annotations.Nullable;

/** Shows the state of a level in a label, by a sign as well as a colour. */
public final class StatusLabels {
    private StatusLabels() {}

    /** Shows how a level fares, by a sign as well as a colour. */
    public static void showCheckSummary(Labeled label, @Nullable CheckSummary checkSummary) {
        if (checkSummary == null) {
            label.setText("checking…");
            List.of("good", "doubtful", "bad").forEach(grade -> Styles.state(label, grade, false));
            return;
        }
        CheckSummary.RouteState route = checkSummary.route();
        boolean startError = checkSummary.errors() > 0
                && (route == CheckSummary.RouteState.NONE || route == CheckSummary.RouteState.HOLDS);
        boolean bad =
                startError || route == CheckSummary.RouteState.BREAKS || route == CheckSummary.RouteState.UNPLAYABLE;
        boolean good = !bad && route == CheckSummary.RouteState.HOLDS;
        boolean doubtful = route == CheckSummary.RouteState.CHANGED;
        label.setText((bad ? "✗ " : good ? "✓ " : doubtful ? "⚠ " : "")
                + (startError ? Phrases.count(checkSummary.errors(), "error") + "; " : "")
                + checkSummary.summary());
        Styles.state(label, "good", good);
        Styles.state(label, "doubtful", doubtful);
        Styles.state(label, "bad", bad);
    }

    /** Shows the verdict on a level's wins, or hides the label. */
    public static void showVerdict(Labeled label, Optional<LevelVerdict> verdict) {
        Layouts.show(label, verdict.isPresent());
        show(
                label,
                verdict.map(LevelVerdict::grade).orElse(LevelVerdict.Grade.OPEN),
                verdict.map(LevelVerdict::text).orElse(""));
    }

    public static void show(Labeled label, LevelVerdict.Grade grade, String text) {
        label.setText(switch (grade) {
                    case OPEN -> "";
                    case PROVEN -> "✓ ";
                    case SHORTCUT -> "⚠ ";
                    case FAILED -> "✗ ";
                }
                + text);
        Styles.state(label, "good", grade == LevelVerdict.Grade.PROVEN);
        Styles.state(label, "doubtful", grade == LevelVerdict.Grade.SHORTCUT);
        Styles.state(label, "bad", grade == LevelVerdict.Grade.FAILED);
    }

    /** Shows whether a level differs from the version that the world is compared with. */
    public static void showEdited(Labeled label, Optional<String> mark) {
        label.setText(mark.orElse(""));
        Layouts.show(label, mark.isPresent());
    }
}
