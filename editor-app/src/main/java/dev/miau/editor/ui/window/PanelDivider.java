package dev.miau.editor.ui.window;

import dev.miau.editor.persistence.Preferences;
import javafx.geometry.Orientation;

/** The lines between the panels. On one side of each is a pane that keeps its size when the window's changes. */
enum PanelDivider {
    LEFT("leftWidth", Orientation.HORIZONTAL, true),
    RIGHT("rightWidth", Orientation.HORIZONTAL, false),
    LEVELS("levelsHeight", Orientation.VERTICAL, true),
    TIMELINE("timelineHeight", Orientation.VERTICAL, false),
    INSPECTOR("inspectorHeight", Orientation.VERTICAL, false);

    private final String key;
    private final Orientation orientation;
    private final boolean keepFirst;

    PanelDivider(String key, Orientation orientation, boolean keepFirst) {
        this.key = key;
        this.orientation = orientation;
        this.keepFirst = keepFirst;
    }

    /** Returns the name of the kept size in the preferences. */
    String key() {
        return key;
    }

    /** Returns the way in which the two panes follow each other. */
    Orientation orientation() {
        return orientation;
    }

    /** Returns the size that the author gave the kept pane, or 0 if they gave none. */
    double remembered(Preferences preferences) {
        return preferences.number(key, 60, 5000, 0);
    }

    /** Turns the line's position into the kept pane's share, and back. */
    double keptShare(double share) {
        return keepFirst ? share : 1 - share;
    }
}
