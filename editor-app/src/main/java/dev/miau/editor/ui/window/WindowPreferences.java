package dev.miau.editor.ui.window;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.input.KeyChord;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Scene;
import javafx.scene.layout.Region;
import javafx.stage.Stage;

/** Keeps the window's size, its layout and the author's settings in the preferences. */
final class WindowPreferences {
    private static final int PAUSE_MILLIS = 500;

    private final Preferences preferences;
    private final Workers.Lane lane;
    private final Map<String, DoubleSupplier> numbers = new LinkedHashMap<>();

    WindowPreferences(Preferences preferences, Workers workers) {
        this.preferences = preferences;
        lane = workers.lane("preferences");
    }

    static Theme theme(Preferences preferences) {
        return preferences.flag("lightTheme", false) ? Theme.LIGHT : Theme.DARK;
    }

    void keep(Settings settings) {
        settings.theme.set(theme(preferences));
        settings.theme.addListener((property, old, theme) -> set("lightTheme", theme == Theme.LIGHT));
        keep("animate", settings.animate);
        keep("drawRoute", settings.drawRoute);
        keep("searchAfterEdits", settings.searchAfterEdits);
        keep("showTips", settings.showTips);
        keep("overviewAsTable", settings.overviewAsTable);
        keep("keepReadable", settings.keepReadable);
        keep("showSidebar", settings.showSidebar);
        keep("showLedger", settings.showLedger);
        keep("showInspector", settings.showInspector);
        keep("showTimeline", settings.showTimeline);
        settings.speed.set((int) preferences.number("speed", 1, 60, settings.speed.get()));
        numbers.put("speed", settings.speed::get);
    }

    void keep(Keymap keymap) {
        Map<String, List<String>> stored = preferences.keys();
        for (ActionId act : ActionId.values()) {
            List<String> texts = stored.get(act.id());
            if (texts != null
                    && texts.stream().allMatch(text -> KeyChord.parse(text).isPresent())) {
                keymap.set(
                        act,
                        texts.stream()
                                .flatMap(text -> KeyChord.parse(text).stream())
                                .toList());
            }
        }
        keymap.changed().listen(() -> {
            for (ActionId act : ActionId.values()) {
                preferences.setKeys(
                        act.id(),
                        keymap.isChosen(act)
                                ? keymap.keys(act).stream()
                                        .map(KeyChord::toString)
                                        .toList()
                                : null);
            }
            saveSoon();
        });
    }

    void keep(Stage stage) {
        Scene scene = stage.getScene();
        numbers.put(
                "width", () -> stage.isMaximized() ? preferences.number("width", 0, 20_000, 1440) : scene.getWidth());
        numbers.put(
                "height", () -> stage.isMaximized() ? preferences.number("height", 0, 20_000, 880) : scene.getHeight());
        stage.maximizedProperty().addListener((property, old, maximized) -> set("maximized", maximized));
    }

    /** Splits two panes, of which one keeps its remembered size. */
    AnchoredSplitPane split(PanelDivider line, Region first, Region second, AnchoredSplitPane.Sizing sizing) {
        AnchoredSplitPane pane = new AnchoredSplitPane(line, first, second, line.remembered(preferences), sizing);
        numbers.put(line.key(), pane::keptSize);
        return pane;
    }

    void saveSoon() {
        lane.runAfter(PAUSE_MILLIS, saver()::getAsBoolean, saved -> {});
    }

    void saveNow(Runnable then) {
        lane.cancel();
        lane.queue(saver()::getAsBoolean, saved -> then.run());
    }

    private BooleanSupplier saver() {
        numbers.forEach((key, value) -> preferences.set(key, value.getAsDouble()));
        return preferences.saver();
    }

    private void keep(String key, BooleanProperty flag) {
        flag.set(preferences.flag(key, flag.get()));
        flag.addListener((property, old, value) -> set(key, value));
    }

    private void set(String key, boolean value) {
        preferences.set(key, value);
        saveSoon();
    }
}
