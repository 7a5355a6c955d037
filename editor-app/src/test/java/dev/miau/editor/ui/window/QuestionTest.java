package dev.miau.editor.ui.window;

import javafx.scene.Node;
import javafx.scene.control.DialogPane;
import javafx.stage.Window;

/** For dialogs that background work opens. One can show just as the window comes to rest, before it is in its place. */
abstract class QuestionTest extends WindowTest {
    @Override
    Node dialogButton(String text) {
        await(() -> Window.getWindows().stream()
                .anyMatch(window -> window.getScene().getRoot() instanceof DialogPane));
        settle();
        return super.dialogButton(text);
    }
}
