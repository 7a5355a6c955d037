package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.analysis.DeadEndFinder;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import javafx.scene.control.Label;

/** Names the move after which the level can no longer be won. A click goes back to just before it. */
final class DeadEndLabel extends Label {
    DeadEndLabel(Workspace work, SearchServices searches) {
        Styles.styled(Layouts.rigid(this), "state", "link", "small", "doom").setId("doom");
        Styles.state(this, "bad", true);
        DeadEndFinder deadEndFinder = searches.deadEndFinder();
        deadEndFinder.changed().follow(() -> {
            Layouts.show(this, deadEndFinder.deadEnd().isPresent());
            deadEndFinder
                    .deadEnd()
                    .ifPresent(deadEnd -> setText("✗ cannot be won after move " + Phrases.number(deadEnd.turn())
                            + (deadEnd.first() ? "" : ", or sooner")));
        });
        setOnMouseClicked(event ->
                deadEndFinder.deadEnd().ifPresent(deadEnd -> work.playtest().seek(deadEnd.turn() - 1)));
        Tooltips.tip(this, () -> "Click to go back to just before that move");
    }
}
