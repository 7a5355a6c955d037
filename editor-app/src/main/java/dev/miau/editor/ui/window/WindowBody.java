package dev.miau.editor.ui.window;

import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.panels.overview.OverviewView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** What lies between the bars: the board with its panels, or in their place the overview, which is made when first opened. */
final class WindowBody extends StackPane {
    private final EditorServices context;
    private final Region panels;
    private @Nullable OverviewView view;

    WindowBody(EditorServices context, Region panels) {
        super(panels);
        this.context = context;
        this.panels = panels;
        Layouts.grow(this).setMinHeight(0);
        context.overview().changed().listen(this::update);
        // A drag that was under way when the overview opened would go on drawing behind it.
        panels.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
            if (!panels.isVisible()) {
                event.consume();
            }
        });
    }

    /** Gives the keyboard to the board, or to the overview's levels. */
    void takeKeyboard() {
        if (context.overview().isOpen()) {
            view().focusLevels();
        } else {
            context.actions().run(ActionId.GO_TO_BOARD);
        }
    }

    void focusSearch() {
        view().focusSearch();
    }

    private void update() {
        boolean open = context.overview().isOpen();
        if (open == panels.isVisible()) {
            panels.setVisible(!open);
            Layouts.show(view(), open);
            takeKeyboard();
        }
    }

    private OverviewView view() {
        if (view == null) {
            view = new OverviewView(
                    context.work(),
                    context.overview(),
                    context.searches(),
                    context.actions(),
                    context.settings(),
                    context.host());
            getChildren().add(view);
        }
        return view;
    }
}
