package dev.miau.editor.ui.controls;

import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;

/** Makes the buttons that run no declared action. */
public final class Buttons {
    private Buttons() {}

    public static Button button(String text, Runnable work) {
        Button button = Layouts.rigid(new Button(text));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> work.run());
        return button;
    }

    public static Button button(Feather icon, String name, Runnable work) {
        Button button = Styles.styled(button("", work), "icon-button", "flat");
        button.setGraphic(Labels.icon(icon));
        button.setAccessibleText(name);
        Tooltips.tip(button, () -> name);
        return button;
    }

    /** Joins buttons of which exactly one is down: at first, the first. */
    public static SegmentedButton choice(ToggleButton... buttons) {
        SegmentedButton choice = Layouts.rigid(new SegmentedButton(buttons));
        buttons[0].setSelected(true);
        for (ToggleButton button : buttons) {
            button.setOnAction(event -> button.setSelected(true));
        }
        return choice;
    }
}
