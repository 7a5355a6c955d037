package dev.miau.editor.window;

import dev.miau.editor.ui.Act;
import dev.miau.editor.ui.Context;
import dev.miau.editor.ui.Ui;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** A few hints over the board for a new author, one at a time, until they are dismissed. */
final class Welcome extends HBox {
    private static final List<String> HINTS = List.of(
            "Words in a row are rules. Press " + Act.TOGGLE_PLAY.keyText() + " and walk the cat with the arrow keys.",
            "Pick a thing from the palette and click to place it, or press T, click a cell and type a sentence such as rock is push.",
            "The ledger on the right lists the rules as you edit and play. Point at a rule to light its words.",
            "Each sample level turns on one idea: the Level tab has notes and things to try. "
                    + Act.NEXT_LEVEL.keyText() + " goes to the next.",
            "Find shortcuts shows wins that you did not mean. File > New world starts your own, and "
                    + Act.SHORTCUTS.keyText() + " lists the keys.");

    private final Label count = Ui.rigid(Ui.label("", "tag"));
    private final Label text = Ui.grow(Ui.paragraph(""));
    private final Button next = Ui.named(Ui.button("", this::next), "next-tip", "Next tip");
    private final BooleanProperty wanted;
    private int index;

    /** They come unasked only when the editor has no file to open. */
    Welcome(Context context, boolean onSample) {
        wanted = context.settings().showTips;
        Ui.named(Ui.styled(this, "row", "welcome"), "welcome", "Tips for a new author");
        Button dismiss = Ui.button(Feather.X, "Hide these tips. The Help menu brings them back", this::dismiss);
        dismiss.setId("dismiss-tips");
        dismiss.setFocusTraversable(false);
        next.setFocusTraversable(false);
        text.setId("tip");
        text.setPrefWidth(0);
        getChildren().addAll(count, text, Ui.styled(next, "fix"), dismiss);
        context.actions().on(Act.TIPS, () -> show(0));
        show(0);
        Ui.show(this, onSample && wanted.get());
    }

    private void next() {
        if (index + 1 < HINTS.size()) {
            show(index + 1);
        } else {
            dismiss();
        }
    }

    private void dismiss() {
        wanted.set(false);
        Ui.show(this, false);
    }

    private void show(int number) {
        index = number;
        Ui.show(this, true);
        count.setText("Tip " + (index + 1) + " of " + HINTS.size());
        text.setText(HINTS.get(index));
        next.setText(index + 1 < HINTS.size() ? "Next" : "Done");
    }
}
