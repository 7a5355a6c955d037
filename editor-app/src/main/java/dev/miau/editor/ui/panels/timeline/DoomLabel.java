package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.analysis.Foresight;
import dev.miau.editor.model.analysis.Searches;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import javafx.scene.control.Label;

/** Names the move after which the level can no longer be won. A click goes back to just before it. */
final class DoomLabel extends Label {
    DoomLabel(Workspace work, Searches searches) {
        Styles.styled(Layouts.rigid(this), "state", "link", "small", "doom").setId("doom");
        Styles.state(this, "bad", true);
        Foresight foresight = searches.foresight();
        foresight.changed().follow(() -> {
            Layouts.show(this, foresight.doom().isPresent());
            foresight
                    .doom()
                    .ifPresent(doom -> setText("✗ cannot be won after move " + Phrases.number(doom.turn())
                            + (doom.first() ? "" : ", or sooner")));
        });
        setOnMouseClicked(event ->
                foresight.doom().ifPresent(doom -> work.playtest().seek(doom.turn() - 1)));
        Tooltips.tip(this, () -> "Click to go back to just before that move");
    }
}
