package dev.miau.editor.window;

import dev.miau.editor.document.Health;
import dev.miau.editor.document.Snapshot;
import dev.miau.editor.explain.Escapes;
import dev.miau.editor.explain.Phrases;
import dev.miau.editor.search.Standing;
import dev.miau.editor.ui.Act;
import dev.miau.editor.ui.Context;
import dev.miau.editor.ui.Redraw;
import dev.miau.editor.ui.Ui;
import dev.miau.engine.level.Cell;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;

/** The line at the foot of the window: the cell pointed at, the latest notice, and the level's vital signs. */
final class StatusLine extends HBox {
    private final Context context;
    private final Label cell = Ui.rigid(Ui.label(""));
    private final Label contents = Ui.label("", "muted");
    private final Label notice = Ui.label("", "state");
    private final Label problems = Ui.rigid(Ui.label("", "state", "link"));
    private final Label shortest = Ui.rigid(Ui.label("", "state", "link"));
    private final Label size = Ui.rigid(Ui.label("", "muted"));

    StatusLine(Context context, ReadOnlyIntegerProperty zoom) {
        this.context = context;
        Ui.styled(this, "status-line");
        Label percent = Ui.rigid(Ui.label("", "muted", "link"));
        percent.textProperty().bind(zoom.asString().concat("%"));
        percent.setOnMouseClicked(event -> context.actions().run(Act.FIT));
        Ui.tip(percent, () -> context.keymap().withKey(Act.FIT.label(), Act.FIT));
        problems.setOnMouseClicked(event -> context.actions().run(Act.SHOW_PROBLEMS));
        shortest.setId("shortest-win");
        shortest.setOnMouseClicked(event -> context.actions().run(Act.SOLVE));
        Ui.tip(
                shortest,
                () -> standing().map(it -> it.detail() + " Click to solve.").orElse(""));
        contents.setMaxWidth(260);
        notice.setId("notice");
        Ui.tip(notice, notice::getText);
        getChildren().addAll(cell, contents, Ui.grow(notice), shortest, problems, size, percent);

        PauseTransition fade = new PauseTransition();
        fade.setOnFinished(event -> notice.setText(""));
        context.work().notices().listen(latest -> {
            notice.setText(
                    (latest.warning() ? "⚠ " : "") + Escapes.line(latest.text().replace('\n', ' ')));
            Ui.state(notice, "doubtful", latest.warning());
            fade.setDuration(Duration.seconds(latest.warning() ? 20 : 8));
            fade.playFromStart();
        });
        new Redraw(this::update)
                .after(
                        context.hand().changed(),
                        context.document().changed(),
                        context.work().checks().changed(),
                        context.searches().shortestWins().changed());
    }

    private void update() {
        Cell aim = context.hand().aim();
        Snapshot now = context.work().now();
        cell.setText(aim.toString());
        contents.setText(context.position().cells().at(aim).stream()
                .limit(12)
                .map(thing -> thing.isWord() ? thing.name() : thing.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" + ")));
        size.setText(now.level().width() + " × " + now.level().height());
        Ui.showStanding(shortest, standing());
        Optional<Health> health = context.work().checks().latest(now.key());
        long errors = health.map(Health::errors).orElse(0L);
        long warnings = health.map(it -> it.problems().size()).orElse(0) - errors;
        problems.setText(
                errors > 0
                        ? "✗ " + Phrases.count(errors, "error")
                        : warnings > 0 ? "⚠ " + Phrases.count(warnings, "warning") : "");
        Ui.state(problems, "bad", errors > 0);
        Ui.state(problems, "doubtful", errors == 0);
    }

    private Optional<Standing> standing() {
        return context.searches().shortestWins().at(context.work().now().index());
    }
}
