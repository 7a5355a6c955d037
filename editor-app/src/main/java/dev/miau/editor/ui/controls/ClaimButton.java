package dev.miau.editor.ui.controls;

import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.edits.IntentEdits;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.ClaimText;
import dev.miau.engine.level.Claim;
import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;

/** Offers a few claims as sentences, and adds the one chosen to the level on show. */
public final class ClaimButton {
    private ClaimButton() {}

    /** The choices are asked for at each click. */
    public static Button of(Workspace work, Supplier<List<Claim>> choices) {
        Button button = Styles.styled(Buttons.button("Claim…", () -> {}), "fix", "claim", "tiny");
        button.setFocusTraversable(false);
        Tooltips.tip(button, () -> "Claim that every win does this, or that none does");
        button.setOnAction(event -> {
            BoundLevel level = work.document().bind();
            ContextMenu menu = new ContextMenu();
            for (Claim claim : choices.get()) {
                MenuItem item = new MenuItem(ClaimText.of(claim));
                item.setMnemonicParsing(false);
                item.setOnAction(chosen -> {
                    if (level.edit("Add a claim", now -> IntentEdits.addClaim(now, claim))) {
                        work.notices().tell("Added to Intent: " + item.getText());
                    }
                });
                menu.getItems().add(item);
            }
            menu.show(button, Side.BOTTOM, 0, 2);
        });
        return button;
    }
}
