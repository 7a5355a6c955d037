package dev.miau.editor.ui.window;

import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** A few hints over the board for a new author, one at a time, until they are dismissed. */
final class TipBar extends HBox {
    private final Keymap keymap;

    private final Label count = Layouts.rigid(Labels.label("", "tag"));
    private final Label text = Layouts.grow(Labels.paragraph(""));
    private final Button next = Styles.named(Buttons.button("", this::next), "next-tip", "Next tip");
    private final BooleanProperty wanted;
    private int index;

    /** They come unasked only when the editor has no file to open. */
    TipBar(ActionRegistry actions, Keymap keymap, Settings settings, boolean onSample) {
        wanted = settings.showTips;
        this.keymap = keymap;
        keymap.changed().listen(() -> text.setText(hints().get(index)));
        Styles.named(Styles.styled(this, "row", "welcome"), "welcome", "Tips for a new author");
        Button dismiss = Buttons.button(Feather.X, "Hide these tips. The Help menu brings them back", this::dismiss);
        dismiss.setId("dismiss-tips");
        dismiss.setFocusTraversable(false);
        next.setFocusTraversable(false);
        text.setId("tip");
        text.setPrefWidth(0);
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
                "Words in a row are rules. Press " + keymap.mention(ActionId.TOGGLE_PLAY)
                        + " and walk the cat with the arrow keys.",
                "Pick a thing from the palette and click to place it, or press " + keymap.mention(ActionId.TYPE)
                        + ", click a cell and type a sentence such as rock is push.",
                "The ledger on the right lists the rules as you edit and play. Point at a rule to light its words.",
                "Each sample level turns on one idea: the Level tab has notes and things to try. "
                        + keymap.mention(ActionId.NEXT_LEVEL) + " goes to the next.",
                "Find shortcuts shows wins that you did not mean. File > New world starts your own, and "
                        + keymap.mention(ActionId.SHORTCUTS) + " lists the keys.");
    }
}
