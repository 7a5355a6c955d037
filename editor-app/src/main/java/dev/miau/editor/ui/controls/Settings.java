package dev.miau.editor.ui.controls;

import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.render.art.Theme;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;

/** How the author likes the window, as values that views can follow. */
public final class Settings {
    public final ObjectProperty<Theme> theme = new SimpleObjectProperty<>(Theme.DARK);
    public final BooleanProperty animate = new SimpleBooleanProperty(true);
    public final BooleanProperty drawRoute = new SimpleBooleanProperty(false);

    public final BooleanProperty searchAfterEdits = new SimpleBooleanProperty(true);
    public final BooleanProperty showTips = new SimpleBooleanProperty(true);
    public final BooleanProperty overviewAsTable = new SimpleBooleanProperty(false);

    /** Whether flipping and turning leave sentences reading forward. */
    public final BooleanProperty keepReadable = new SimpleBooleanProperty(true);

    // Which panels are unfolded. The last two are not remembered.
    public final BooleanProperty showSidebar = new SimpleBooleanProperty(true);
    public final BooleanProperty showLedger = new SimpleBooleanProperty(true);
    public final BooleanProperty showInspector = new SimpleBooleanProperty(true);
    public final BooleanProperty showTimeline = new SimpleBooleanProperty(true);
    public final BooleanProperty showParse = new SimpleBooleanProperty(false);
    public final BooleanProperty boardOnly = new SimpleBooleanProperty(false);

    /** Turns a second, when a route runs by itself. */
    public final IntegerProperty speed = new SimpleIntegerProperty(4);

    /** The screen's pixels to a point. Pictures are drawn at that scale, to stay sharp. */
    public final DoubleProperty scale = new SimpleDoubleProperty(1);

    /** How the open world's nouns look. It belongs to the world's folder, and is no preference. */
    public final ObjectProperty<NounArt> art = new SimpleObjectProperty<>(NounArt.BUNDLED);

    /** Runs the listener when pictures have to be drawn again. */
    public void onLookChange(Runnable listener) {
        theme.addListener((property, old, now) -> listener.run());
        scale.addListener((property, old, now) -> listener.run());
        art.addListener((property, old, now) -> listener.run());
    }
}
