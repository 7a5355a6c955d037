package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.document.Same;
import dev.miau.editor.model.playtest.Moment;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.controls.Settings;
import javafx.animation.PauseTransition;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Steps through the route by itself, until it ends or the author does something else. */
final class Runner {
    private final Workspace work;
    private final Settings settings;
    private final PauseTransition pause = new PauseTransition();
    private final BooleanProperty running = new SimpleBooleanProperty();
    private @Nullable Moment expected;

    Runner(Workspace work, Settings settings) {
        this.work = work;
        this.settings = settings;
        pause.setOnFinished(event -> step());
    }

    ReadOnlyBooleanProperty running() {
        return running;
    }

    void toggle() {
        if (running.get()) {
            running.set(false);
            pause.stop();
            return;
        }
        Playtest playtest = work.playtest();
        playtest.command(now -> {
            if (now.turn() == now.tape().length()) {
                playtest.seek(0);
            }
            running.set(true);
            waitForNext();
        });
    }

    private void waitForNext() {
        expected = work.playtest().shown().orElse(null);
        pause.setDuration(Duration.seconds(1.0 / settings.speed.get()));
        pause.playFromStart();
    }

    private void step() {
        Moment now = work.playtest().shown().orElse(null);
        if (now == null || !Same.object(now, expected)) {
            running.set(false);
            return;
        }
        work.playtest().forward();
        if (now.turn() + 1 < now.tape().moves().size()
                && now.turn() < now.tape().length()) {
            waitForNext();
        } else {
            running.set(false);
        }
    }
}
