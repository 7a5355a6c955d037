package dev.miau.editor.ui.controls;

import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes labels and icons. */
public final class Labels {
    private Labels() {}

    public static Label label(String text, String... styles) {
        return Styles.styled(new Label(text), styles);
    }

    /** Returns a label that takes as many lines as it needs. */
    public static Label paragraph(String text, String... styles) {
        Label label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Returns what an empty panel says. */
    public static Label hint(String text) {
        return paragraph(text, "hint");
    }

    public static Label heading(String text) {
        return Layouts.rigid(label(text, "heading"));
    }

    public static FontIcon icon(Feather icon) {
        return new FontIcon(icon);
    }
}
