package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.playtest.PlayCursor;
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
final class AutoPlayer {
    private final Workspace work;
    private final Settings settings;
    private final PauseTransition pause = new PauseTransition();
    private final BooleanProperty running = new SimpleBooleanProperty();
    private @Nullable PlayCursor expected;

    AutoPlayer(Workspace work, Settings settings) {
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
            if (now.turn() == now.timeline().length()) {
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
        PlayCursor now = work.playtest().shown().orElse(null);
        if (now == null || !Identity.same(now, expected)) {
            running.set(false);
            return;
        }
        work.playtest().forward();
        if (now.turn() + 1 < now.timeline().moves().size()
                && now.turn() < now.timeline().length()) {
            waitForNext();
        } else {
            running.set(false);
        }
    }
}
