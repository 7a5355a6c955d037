package dev.miau.editor.timeline;

import dev.miau.editor.explain.Phrases;
import dev.miau.editor.search.Foresight;
import dev.miau.editor.ui.Context;
import dev.miau.editor.ui.Ui;
import javafx.scene.control.Label;

/** Names the move after which the level can no longer be won. A click goes back to just before it. */
final class DoomLabel extends Label {
    DoomLabel(Context context) {
        Ui.styled(Ui.rigid(this), "state", "link", "small", "doom").setId("doom");
        Ui.state(this, "bad", true);
        Foresight foresight = context.searches().foresight();
        foresight.changed().follow(() -> {
            Ui.show(this, foresight.doom().isPresent());
            foresight
                    .doom()
                    .ifPresent(doom -> setText("✗ cannot be won after move " + Phrases.number(doom.turn())
                            + (doom.first() ? "" : ", or sooner")));
        });
        setOnMouseClicked(event ->
                foresight.doom().ifPresent(doom -> context.playtest().seek(doom.turn() - 1)));
        Ui.tip(this, () -> "Click to go back to just before that move");
    }
}
