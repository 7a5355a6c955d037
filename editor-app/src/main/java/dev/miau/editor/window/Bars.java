package dev.miau.editor.window;

import dev.miau.editor.files.FileActions;
import dev.miau.editor.tools.Tool;
import dev.miau.editor.ui.Act;
import dev.miau.editor.ui.Actions;
import dev.miau.editor.ui.Context;
import dev.miau.editor.ui.Keymap;
import dev.miau.editor.ui.Ui;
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
    static MenuBar menus(Context context, FileActions files) {
        Actions actions = context.actions();
        Keymap keymap = context.keymap();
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

    static HBox tools(Context context) {
        Actions actions = context.actions();
        ToggleButton play = actions.toggle(Act.TOGGLE_PLAY, "Play");
        ToggleButton edit = Ui.rigid(Ui.named(new ToggleButton("Edit"), "edit-mode", "Edit the level"));
        edit.setFocusTraversable(false);
        Ui.tip(edit, () -> context.keymap().withKey("Edit the level", Act.TOGGLE_PLAY));
        edit.setOnAction(event -> {
            context.playtest().setPlaying(false);
            edit.setSelected(true);
        });
        play.setOnAction(event -> {
            if (!context.playtest().isPlaying()) {
                actions.run(Act.TOGGLE_PLAY);
            }
            play.setSelected(context.playtest().isPlaying());
        });
        context.playtest()
                .changed()
                .follow(() -> edit.setSelected(!context.playtest().isPlaying()));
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
            boolean takes = context.toolbox().tool().isFiltered();
            boolean editing = !context.playtest().isPlaying();
            Ui.show(layers, editing && takes);
            Ui.show(replace, editing && !takes);
        };
        context.toolbox().changed().follow(showOptions);
        context.playtest().changed().listen(showOptions);
        HBox searches = group(actions.button(Act.SOLVE, "Solve"), actions.button(Act.FIND_SHORTCUTS, "Find shortcuts"));
        HBox bar = Ui.styled(
                new HBox(
                        group(edit, play),
                        tools,
                        group(
                                actions.button(Act.UNDO, Feather.CORNER_UP_LEFT),
                                actions.button(Act.REDO, Feather.CORNER_UP_RIGHT)),
                        Ui.styled(layers, "options"),
                        Ui.styled(replace, "options"),
                        Ui.spacer(),
                        group(searches, actions.button(Act.EXPORT, "Export fixture"))),
                "top-bar");
        // In a narrow window these two are left to the Solve menu.
        bar.setMinWidth(0);
        bar.widthProperty()
                .addListener((property, old, width) -> Ui.show(searches, width.doubleValue() >= ROOM_FOR_ALL));
        return bar;
    }

    private static HBox group(Node... buttons) {
        return Ui.styled(Ui.row(buttons), "tight");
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
