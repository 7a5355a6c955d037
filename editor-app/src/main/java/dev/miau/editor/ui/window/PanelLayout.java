package dev.miau.editor.ui.window;

import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.panels.timeline.TimelineView;
import dev.miau.editor.ui.window.AnchoredSplitPane.Sizing;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * Puts the panels round the board, gives each the room that it needs, and folds them away. No size depends on what is
 * drawn on the board, so the board never moves under the brush.
 */
final class PanelLayout extends HBox {
    /** The panels. Those at the sides are placeholders, which {@link LatePanels} fills after the first frame. */
    record Panels(
            Region board,
            Region levels,
            Region palette,
            Region ledger,
            Region inspector,
            Region tabs,
            TimelineView timeline,
            Supplier<Region> parse) {}

    private static final double LEVELS_HEAD = 52;
    private static final double LEVEL_ROW = 35;
    private static final double PARSE_HEIGHT = 216;

    /** Below this the parse and a whole timeline would leave the board too little. */
    private static final double ROOM_FOR_BOTH = 800;

    private final Settings settings;
    private final ActionRegistry actions;
    private final Panels panels;
    private final VBox dock;
    private final AnchoredSplitPane middle;
    private final AnchoredSplitPane right;
    private final AnchoredSplitPane rest;
    private final AnchoredSplitPane all;
    private boolean playing;

    PanelLayout(EditorServices context, WindowPreferences memory, Panels panels) {
        settings = context.settings();
        actions = context.actions();
        this.panels = panels;
        dock = new VBox(panels.timeline);
        AnchoredSplitPane left = memory.split(
                PanelDivider.LEVELS,
                panels.levels,
                panels.palette,
                Sizing.usually(length -> LEVELS_HEAD
                        + LEVEL_ROW
                                * Math.min(
                                        Math.max(
                                                2.5, context.work().now().keys().size() + 0.5),
                                        Math.max(6.5, length / 96))));
        middle = memory.split(PanelDivider.TIMELINE, panels.board, dock, this::dockHeight);
        right = memory.split(
                PanelDivider.INSPECTOR, panels.ledger, panels.inspector, Sizing.usually(length -> 0.52 * length));
        rest = memory.split(
                PanelDivider.RIGHT,
                middle,
                right,
                Sizing.usually(length -> Math.min(420, Math.max(340, 0.26 * length))));
        all = Layouts.grow(memory.split(
                PanelDivider.LEFT, left, rest, Sizing.usually(length -> Math.min(280, Math.max(200, 0.2 * length)))));
        left.setMinWidth(145);
        middle.setMinWidth(380);
        right.setMinWidth(300);
        all.setMinHeight(0);
        getChildren().addAll(all, panels.tabs);
        bindActions();
        Stream.of(
                        settings.showSidebar,
                        settings.showLedger,
                        settings.showInspector,
                        settings.showTimeline,
                        settings.showParse,
                        settings.boardOnly,
                        middle.heightProperty())
                .forEach(value -> value.addListener((property, old, now) -> fold()));
        context.document().changed().listen(left::requestLayout);
        // In a low window the parse has the timeline's room, which a new game needs back.
        context.playtest().changed().listen(() -> {
            boolean begins = context.playtest().isPlaying() && !playing;
            playing = context.playtest().isPlaying();
            if (begins && settings.showTimeline.get() && !showsWholeTimeline()) {
                settings.showParse.set(false);
            }
        });
        fold();
    }

    private void bindActions() {
        Map.of(
                        ActionId.SHOW_SIDEBAR,
                        settings.showSidebar,
                        ActionId.SHOW_LEDGER,
                        settings.showLedger,
                        ActionId.SHOW_INSPECTOR,
                        settings.showInspector,
                        ActionId.SHOW_PARSE,
                        settings.showParse)
                .forEach((act, shown) ->
                        actions.on(act, () -> set(shown, !isShown(shown))).checked(() -> isShown(shown)));
        actions.on(ActionId.SHOW_TIMELINE, () -> {
                    boolean wanted = !showsWholeTimeline();
                    settings.showParse.set(
                            settings.showParse.get() && (!wanted || middle.getHeight() >= ROOM_FOR_BOTH));
                    set(settings.showTimeline, wanted);
                })
                .checked(this::showsWholeTimeline);
        actions.on(ActionId.BOARD_ONLY, () -> {
                    settings.boardOnly.set(!settings.boardOnly.get());
                    actions.run(ActionId.GO_TO_BOARD);
                })
                .checked(settings.boardOnly::get);
        reveal(settings.showSidebar, ActionId.SEARCH_PALETTE, ActionId.FIND_LEVELS);
        reveal(settings.showLedger, ActionId.FILTER_LEDGER, ActionId.SHOW_POSSIBLE);
    }

    /** A field can take the keyboard only once its panel is back in the window. */
    private void reveal(BooleanProperty panel, ActionId... acts) {
        for (ActionId act : acts) {
            actions.before(act, () -> {
                set(panel, true);
                applyCss();
            });
        }
    }

    private void set(BooleanProperty panel, boolean shown) {
        panel.set(shown);
        if (shown) {
            settings.boardOnly.set(false);
        } else {
            actions.run(ActionId.GO_TO_BOARD);
        }
    }

    private boolean isShown(BooleanProperty panel) {
        return panel.get() && !settings.boardOnly.get();
    }

    private boolean showsWholeTimeline() {
        return isShown(settings.showTimeline) && (!settings.showParse.get() || middle.getHeight() >= ROOM_FOR_BOTH);
    }

    private void fold() {
        all.show(isShown(settings.showSidebar), true);
        rest.show(true, isShown(settings.showLedger) || isShown(settings.showInspector));
        right.show(settings.showLedger.get(), settings.showInspector.get());
        middle.show(true, !settings.boardOnly.get());
        Layouts.show(panels.tabs, !settings.boardOnly.get());
        panels.timeline.setFolded(!showsWholeTimeline());
        dock.getChildren()
                .retainAll(
                        settings.showParse.get()
                                ? List.of(panels.parse.get(), panels.timeline)
                                : List.of(panels.timeline));
        if (settings.showParse.get() && dock.getChildren().size() == 1) {
            Region parse = Layouts.grow(panels.parse.get());
            parse.setPrefHeight(PARSE_HEIGHT);
            dock.getChildren().add(0, parse);
        }

        actions.refresh();
    }

    /** The dock can be dragged larger only while it holds a list or a diagram, which can use the room. */
    private double dockHeight(double length, double dragged) {
        double needed = dock.prefHeight(middle.getWidth()) + 2;
        boolean hasList = panels.timeline.hasList();
        boolean stretches = settings.showParse.get() || hasList;
        VBox.setVgrow(panels.timeline, hasList ? Priority.ALWAYS : Priority.NEVER);
        VBox.setVgrow(
                dock.getChildren().get(0), settings.showParse.get() && hasList ? Priority.NEVER : Priority.ALWAYS);
        dock.setMaxHeight(stretches ? Double.MAX_VALUE : USE_PREF_SIZE);
        double usual = (settings.showParse.get() && hasList ? 0.5 : 0.26) * length;
        return stretches ? Math.max(needed, dragged > 0 ? dragged : usual) : needed;
    }
}
