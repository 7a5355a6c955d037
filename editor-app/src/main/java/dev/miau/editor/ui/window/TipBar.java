package dev.miau.editor.ui.window;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.engine.level.Property;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** A few hints over the board for a new author, one at a time, until they are dismissed. */
final class TipBar extends HBox {
    private static final double HEIGHT = 33;

    private final Workspace work;
    private final Keymap keymap;

    private final Label count = Layouts.rigid(Labels.label("", "tag"));
    private final Label text = Layouts.grow(Labels.paragraph(""));
    private final Button next = Styles.named(Buttons.button("", this::next), "next-tip", "Next tip");
    private final BooleanProperty wanted;
    private int index;

    /** They come unasked only when the editor has no file to open. */
    TipBar(Workspace work, ActionRegistry actions, Keymap keymap, Settings settings, boolean onSample) {
        wanted = settings.showTips;
        this.keymap = keymap;
        this.work = work;
        new Redraw(() -> {
                    if (isVisible()) {
                        text.setText(hints().get(index));
                    }
                })
                .after(keymap.changed(), work.shown().changed());
        Styles.named(Styles.styled(this, "row", "welcome"), "welcome", "Tips for a new author");
        Button dismiss = Buttons.button(Feather.X, "Hide these tips. The Help menu brings them back", this::dismiss);
        dismiss.setId("dismiss-tips");
        dismiss.setFocusTraversable(false);
        next.setFocusTraversable(false);
        text.setId("tip");
        text.setPrefWidth(0);
        // A tip that wrapped after an edit would move the board under the brush.
        text.setMinHeight(HEIGHT);
        text.setPrefHeight(HEIGHT);
        getChildren().addAll(count, text, Styles.styled(next, "fix"), dismiss);
        actions.on(ActionId.TIPS, () -> show(0));
        show(0);
        Layouts.show(this, onSample && wanted.get());
    }

    private void next() {
        if (index + 1 < hints().size()) {
            show(index + 1);
        } else {
            dismiss();
        }
    }

    private void dismiss() {
        wanted.set(false);
        Layouts.show(this, false);
    }

    private void show(int number) {
        index = number;
        Layouts.show(this, true);
        count.setText("Tip " + (index + 1) + " of " + hints().size());
        text.setText(hints().get(index));
        next.setText(index + 1 < hints().size() ? "Next" : "Done");
    }

    private List<String> hints() {
        return List.of(
                "Words in a row are rules. " + howToPlay(),
                "Click a thing in the palette and then the board. Or press " + keymap.mention(ActionId.TYPE)
                        + " and type: rock is push",
                "The ledger lists the rules. Point at one to light it, and click to draw it.",
                "The Level tab has each sample's notes. " + keymap.mention(ActionId.NEXT_LEVEL)
                        + " shows the next level.",
                "File > New world starts your own, and " + keymap.mention(ActionId.SHORTCUTS) + " lists the keys.");
    }

    private String howToPlay() {
        Position position = work.position();
        return position.cells().nouns().stream()
                .filter(noun -> position.cells().objectCount(noun) > 0
                        && position.ledger().holds(noun, Property.YOU))
                .findFirst()
                .map(noun -> "Press " + keymap.mention(ActionId.TOGGLE_PLAY) + " and walk "
                        + (noun.equals("MIAU") ? "the cat" : WordText.quote(noun, 10)) + " with the arrow keys.")
                .orElse("To play, an object needs one that says it IS YOU.");
    }
}
