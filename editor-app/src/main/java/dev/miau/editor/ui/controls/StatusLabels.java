package dev.miau.editor.ui.controls;

import dev.miau.editor.model.analysis.Health;
import dev.miau.editor.model.analysis.Standing;
import dev.miau.editor.text.Phrases;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;

/** Shows the state of a level in a label, by a sign as well as a colour. */
public final class StatusLabels {
    private StatusLabels() {}

    /** Shows how a level fares, by a sign as well as a colour. */
    public static void showHealth(Label label, @Nullable Health health) {
        if (health == null) {
            label.setText("checking…");
            List.of("good", "doubtful", "bad").forEach(grade -> Styles.state(label, grade, false));
            return;
        }
        Health.RouteState route = health.route();
        boolean startError =
                health.errors() > 0 && (route == Health.RouteState.NONE || route == Health.RouteState.HOLDS);
        boolean bad = startError || route == Health.RouteState.BREAKS || route == Health.RouteState.UNPLAYABLE;
        boolean good = !bad && route == Health.RouteState.HOLDS;
        boolean doubtful = route == Health.RouteState.CHANGED;
        label.setText((bad ? "✗ " : good ? "✓ " : doubtful ? "⚠ " : "")
                + (startError ? Phrases.count(health.errors(), "error") + "; " : "")
                + health.summary());
        Styles.state(label, "good", good);
        Styles.state(label, "doubtful", doubtful);
        Styles.state(label, "bad", bad);
    }

    /** Shows what is known of a level's shortest win, or hides the label. */
    public static void showStanding(Label label, Optional<Standing> standing) {
        Standing.Grade grade = standing.map(Standing::grade).orElse(Standing.Grade.OPEN);
        Layouts.show(label, standing.isPresent());
        label.setText((grade == Standing.Grade.SHORTCUT ? "⚠ " : grade == Standing.Grade.HOPELESS ? "✗ " : "")
                + standing.map(Standing::text).orElse(""));
        Styles.state(label, "doubtful", grade == Standing.Grade.SHORTCUT);
        Styles.state(label, "bad", grade == Standing.Grade.HOPELESS);
    }
}
