package dev.miau.editor.ui.window;

import dev.miau.editor.model.tools.Tool;
import dev.miau.editor.model.tools.Toolbox;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.Act;
import dev.miau.editor.ui.actions.Actions;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.panels.filemenu.FileActions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
final class Bars {
    private static final int ROOM_FOR_ALL = 1130;

    private Bars() {}

    /** A menu's items are made when it first opens, to spare the start their cost. */
    static MenuBar menus(Actions actions, Keymap keymap, FileActions files) {
        MenuBar bar = new MenuBar();
        for (Act.Group group : Act.Group.values()) {
            Menu menu = new Menu(group.label(), null, new MenuItem());
            menu.setId(group.label().toLowerCase(Locale.ROOT) + "-menu");
            menu.setOnShowing(event -> {
                if (menu.getItems().size() == 1) {
                    menu.getItems().setAll(items(group, actions, files));
                }
                for (MenuItem item : menu.getItems()) {
                    if (item.getUserData() instanceof Act act) {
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
        actions.on(Act.GO_TO_MENUS, () -> Platform.runLater(bar.getMenus().get(0)::show));
        return bar;
    }

    static HBox tools(Workspace work, Toolbox toolbox, Actions actions, Keymap keymap) {
        ToggleButton play = actions.toggle(Act.TOGGLE_PLAY, "Play");
        ToggleButton edit = Layouts.rigid(Styles.named(new ToggleButton("Edit"), "edit-mode", "Edit the level"));
        edit.setFocusTraversable(false);
        Tooltips.tip(edit, () -> keymap.withKey("Edit the level", Act.TOGGLE_PLAY));
        edit.setOnAction(event -> {
            work.playtest().setPlaying(false);
            edit.setSelected(true);
        });
        play.setOnAction(event -> {
            if (!work.playtest().isPlaying()) {
                actions.run(Act.TOGGLE_PLAY);
            }
            play.setSelected(work.playtest().isPlaying());
        });
        work.playtest().changed().follow(() -> edit.setSelected(!work.playtest().isPlaying()));
        HBox tools = group(Stream.of(Tool.values())
                .map(tool -> Act.valueOf(tool.name()))
                .map(act -> actions.toggle(act, act.label()))
                .toArray(Node[]::new));
        HBox layers = group(
                actions.toggle(Act.LAYER_ALL, "All"),
                actions.toggle(Act.LAYER_WORDS, "Words"),
                actions.toggle(Act.LAYER_OBJECTS, "Objects"));
        ToggleButton replace = actions.toggle(Act.REPLACE, "Replace");
        Runnable showOptions = () -> {
            boolean takes = toolbox.tool().isFiltered();
            boolean editing = !work.playtest().isPlaying();
            Layouts.show(layers, editing && takes);
            Layouts.show(replace, editing && !takes);
        };
        toolbox.changed().follow(showOptions);
        work.playtest().changed().listen(showOptions);
        HBox searches = group(actions.button(Act.SOLVE, "Solve"), actions.button(Act.FIND_SHORTCUTS, "Find shortcuts"));
        HBox bar = Styles.styled(
                new HBox(
                        group(edit, play),
                        tools,
                        group(
                                actions.button(Act.UNDO, Feather.CORNER_UP_LEFT),
                                actions.button(Act.REDO, Feather.CORNER_UP_RIGHT)),
                        Styles.styled(layers, "options"),
                        Styles.styled(replace, "options"),
                        Layouts.spacer(),
                        group(searches, actions.button(Act.EXPORT, "Export fixture"))),
                "top-bar");
        // In a narrow window these two are left to the Solve menu.
        bar.setMinWidth(0);
        bar.widthProperty()
                .addListener((property, old, width) -> Layouts.show(searches, width.doubleValue() >= ROOM_FOR_ALL));
        return bar;
    }

    private static HBox group(Node... buttons) {
        return Styles.styled(Layouts.row(buttons), "tight");
    }

    private static List<MenuItem> items(Act.Group group, Actions actions, FileActions files) {
        List<MenuItem> items = new ArrayList<>();
        int section = 1;
        for (Act act : Act.values()) {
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
            if (act == Act.OPEN) {
                items.addAll(List.of(files.recentMenu(), files.samplesMenu()));
            }
        }
        return items;
    }
}
