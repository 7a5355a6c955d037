package dev.miau.editor.ui.controls;

import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;

/** Tooltips that are made only when they are needed. */
public final class Tooltips {
    private static final String TIP = "miau.tip";
    private static final int WIDEST_TIP = 420;

    private Tooltips() {}

    /** Gives a node a tooltip. Each is a window, so it is made only when the pointer first comes. */
    public static void tip(Node node, Supplier<String> text) {
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            Tooltip tip = (Tooltip) node.getProperties().computeIfAbsent(TIP, key -> newTip());
            tip.setText(text.get());
            if (tip.getText().isEmpty()) {
                Tooltip.uninstall(node, tip);
            } else {
                Tooltip.install(node, tip);
            }
        });
    }

    /** Changes the text of a tooltip that may be showing. */
    public static void retip(Node node, String text) {
        if (node.getProperties().get(TIP) instanceof Tooltip tip) {
            tip.setText(text);
        }
    }

    private static Tooltip newTip() {
        Tooltip tip = new Tooltip();
        tip.setShowDelay(Duration.millis(450));
        tip.setShowDuration(Duration.INDEFINITE);
        tip.setWrapText(true);
        tip.setMaxWidth(WIDEST_TIP);
        // A tooltip would otherwise swallow the Esc that hides it.
        tip.setConsumeAutoHidingEvents(false);
        tip.setHideOnEscape(false);
        return tip;
    }
}
