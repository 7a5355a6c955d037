package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.render.art.Theme;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import java.util.Locale;
import java.util.function.Function;
import javafx.scene.control.Label;

/** A sign on a patch of colour, as the board draws it. */
final class KeyTag extends Label {
    private final Settings settings;
    private Function<Theme, java.awt.Color> color = Theme::mutedText;

    KeyTag(Settings settings) {
        this.settings = settings;
        Layouts.rigid(Styles.styled(this, "key-tag"));
        settings.onLookChange(this::paint);
    }

    KeyTag show(String sign, Function<Theme, java.awt.Color> newColor) {
        setText(sign);
        color = newColor;
        paint();
        return this;
    }

    private void paint() {
        Theme theme = settings.theme.get();
        // The style sheet would win over a colour that is set in any other way.
        setStyle(String.format(
                Locale.ROOT,
                "-fx-background-color: #%06x; -fx-text-fill: #%06x;",
                color.apply(theme).getRGB() & 0xffffff,
                theme.floor().getRGB() & 0xffffff));
    }
}
