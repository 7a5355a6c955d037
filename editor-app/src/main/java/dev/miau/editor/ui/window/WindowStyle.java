package dev.miau.editor.ui.window;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.ui.controls.FxImages;
import dev.miau.editor.ui.controls.Settings;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.text.Font;

/** The window's font and its two themes. */
final class WindowStyle {
    private static boolean fontsLoaded;

    private WindowStyle() {}

    /** Dialogs take their style sheets from their owner's scene, and so follow. */
    static void apply(Scene scene, Settings settings) {
        Runnable restyle = () -> {
            boolean dark = settings.theme.get() == Theme.DARK;
            atlantafx.base.theme.Theme base = dark ? new PrimerDark() : new PrimerLight();
            Application.setUserAgentStylesheet(base.getUserAgentStylesheet());
            scene.setFill(FxImages.paint(settings.theme.get().floor()));
            scene.getStylesheets().setAll(sheet("editor.css"), sheet(dark ? "dark.css" : "light.css"));
        };
        restyle.run();
        settings.theme.addListener((property, old, now) -> restyle.run());
    }

    static synchronized void loadFonts() {
        if (!fontsLoaded) {
            fontsLoaded = true;
            for (String weight : List.of("Regular", "Bold")) {
                Font.loadFont(
                        WindowStyle.class.getResourceAsStream(
                                "/com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf"),
                        13);
            }
        }
    }

    private static String sheet(String name) {
        return Objects.requireNonNull(WindowStyle.class.getResource(name), name).toExternalForm();
    }
}
