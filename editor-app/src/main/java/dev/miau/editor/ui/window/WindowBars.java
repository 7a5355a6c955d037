package dev.miau.editor.ui.window;

import dev.miau.editor.model.overview.Overview;
import dev.miau.editor.model.tools.ToolKind;
import dev.miau.editor.model.tools.ToolSettings;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.panels.filemenu.FileActions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** The menu bar and the tool bar. */
final class WindowBars {
    private static final int ROOM_FOR_NAMES = 1250;
    private static final int ROOM_FOR_SEARCHES = 1050;
    private static final Map<ToolKind, Feather> ICONS = Map.of(
            ToolKind.SELECT,
            Feather.MOUSE_POINTER,
            ToolKind.BRUSH,
            Feather.EDIT_2,
            ToolKind.TYPE,
            Feather.TYPE,
            ToolKind.RECTANGLE,
            Feather.SQUARE,
            ToolKind.FILL,
            Feather.DROPLET,
            ToolKind.ERASE,
            Feather.DELETE);

    private WindowBars() {}

    /** A menu's items are made when it first opens, to spare the start their cost. */
    static MenuBar menus(ActionRegistry actions, Keymap keymap, FileActions files) {
        MenuBar bar = new MenuBar();
        for (ActionId.Group group : ActionId.Group.values()) {
            Menu menu = new Menu(group.label(), null, new MenuItem());
            menu.setId(group.label().toLowerCase(Locale.ROOT) + "-menu");
            menu.setOnShowing(event -> {
                if (menu.getItems().size() == 1) {
                    menu.getItems().setAll(items(group, actions, files));
                }
                for (MenuItem item : menu.getItems()) {
                    if (item.getUserData() instanceof ActionId act) {
                        item.setAccelerator(keymap.keys(act).stream()
                                .findFirst()
                                .map(key -> key.forMenu(keymap.system()))
                                .orElse(null));
                    }
                }
                actions.refresh();
            });
            bar.getMenus().add(menu);
        }
        actions.on(ActionId.GO_TO_MENUS, () -> Platform.runLater(bar.getMenus().get(0)::show));
        return bar;
    }

    static HBox tools(
            Workspace work, Overview overview, ToolSettings toolSettings, ActionRegistry actions, Keymap keymap) {
        ToggleButton play = actions.toggle(ActionId.TOGGLE_PLAY, "Play");
        ToggleButton edit = Layouts.rigid(Styles.named(new ToggleButton("Edit"), "edit-mode", "Edit the level"));
        edit.setFocusTraversable(false);
        Tooltips.tip(edit, () -> keymap.withKey("Edit the level", ActionId.TOGGLE_PLAY));
        edit.setOnAction(event -> {
            overview.setOpen(false);
            work.playtest().setPlaying(false);
            edit.setSelected(true);
        });
        play.setOnAction(event -> {
            if (!work.playtest().isPlaying()) {
                actions.run(ActionId.TOGGLE_PLAY);
            }
            play.setSelected(work.playtest().isPlaying());
        });

        List<ToggleButton> tools = Stream.of(ToolKind.values())
                .map(tool -> actions.toggle(
                        ActionId.valueOf(tool.name()),
                        ActionId.valueOf(tool.name()).label(),
                        Objects.requireNonNull(ICONS.get(tool))))
                .toList();
        HBox layers = group(
                actions.toggle(ActionId.LAYER_ALL, "All"),
                actions.toggle(ActionId.LAYER_WORDS, "Words"),
                actions.toggle(ActionId.LAYER_OBJECTS, "Objects"));
        ToggleButton replace = actions.toggle(ActionId.REPLACE, "Replace");
        Runnable showOptions = () -> {
            boolean takes = toolSettings.tool().isFiltered();
            boolean editing = !work.playtest().isPlaying() && !overview.isOpen();
            edit.setSelected(editing);
            Layouts.show(layers, editing && takes);
            Layouts.show(replace, editing && !takes);
        };
        toolSettings.changed().follow(showOptions);
        work.playtest().changed().listen(showOptions);
        overview.changed().listen(showOptions);
        return bar(
                actions,
                group(actions.toggle(ActionId.OVERVIEW, "Overview"), edit, play),
                tools,
                new HBox(layers, replace));
    }

    private static HBox bar(ActionRegistry actions, HBox modes, List<ToggleButton> tools, HBox options) {
        HBox searches = group(
                actions.button(ActionId.SOLVE, "Solve"),
                actions.button(ActionId.FIND_SHORTCUTS, "Find shortcuts"),
                actions.button(ActionId.EXPORT, "Export"));
        HBox bar = Styles.styled(
                new HBox(
                        modes,
                        group(tools.toArray(Node[]::new)),
                        group(
                                actions.button(ActionId.UNDO, Feather.CORNER_UP_LEFT),
                                actions.button(ActionId.REDO, Feather.CORNER_UP_RIGHT)),
                        options,
                        Layouts.spacer(),
                        searches,
                        Styles.styled(
                                group(
                                        actions.toggle(ActionId.SHOW_SIDEBAR, "", Feather.SIDEBAR),
                                        actions.toggle(ActionId.BOARD_ONLY, "", Feather.MAXIMIZE)),
                                "folds")),
                "top-bar");
        // In a narrow window the tools go by their icons, and the searches and Export are left to the menus.
        bar.setMinWidth(0);
        bar.widthProperty().addListener((property, old, width) -> {
            tools.forEach(tool -> tool.setText(width.doubleValue() >= ROOM_FOR_NAMES ? tool.getAccessibleText() : ""));
            Layouts.show(searches, width.doubleValue() >= ROOM_FOR_SEARCHES);
        });
        return bar;
    }

    private static HBox group(Node... buttons) {
        return Styles.styled(Layouts.row(buttons), "tight");
    }

    private static List<MenuItem> items(ActionId.Group group, ActionRegistry actions, FileActions files) {
        List<MenuItem> items = new ArrayList<>();
        int section = 1;
        for (ActionId act : ActionId.values()) {
            if (act.group() != group) {
                continue;
            }
            if (act.section() != section) {
                section = act.section();
                items.add(new SeparatorMenuItem());
            }
            MenuItem item = actions.item(act);
            item.setUserData(act);
            items.add(item);
            if (act == ActionId.OPEN) {
                items.addAll(List.of(files.recentMenu(), files.samplesMenu()));
            }
        }
        return items;
    }
}
