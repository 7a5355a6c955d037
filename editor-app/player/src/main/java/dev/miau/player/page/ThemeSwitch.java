package dev.miau.player.page;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLDocument;

/** Follows the system's light or dark theme, until the tester chooses one. */
final class ThemeSwitch {
    private static final String KEY = "miau-theme";
    private static final String PREFERS_LIGHT = "(prefers-color-scheme: light)";

    private final Runnable onChange;
    private @Nullable String chosen = LocalStore.get(KEY);

    private ThemeSwitch(Runnable onChange) {
        this.onChange = onChange;
    }

    static void install(Runnable onChange) {
        ThemeSwitch theme = new ThemeSwitch(onChange);
        Dom.on(Dom.media(PREFERS_LIGHT), "change", theme::apply);
        Dom.onClick("theme", theme::toggle);
        theme.apply();
    }

    private boolean isLight() {
        return chosen == null ? Dom.matches(PREFERS_LIGHT) : chosen.equals("light");
    }

    private void toggle() {
        chosen = isLight() ? "dark" : "light";
        LocalStore.set(KEY, chosen);
        apply();
    }

    private void apply() {
        HTMLDocument.current().getDocumentElement().setClassName(isLight() ? "light" : "dark");
        onChange.run();
    }
}
