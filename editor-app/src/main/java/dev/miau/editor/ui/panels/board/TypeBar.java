package dev.miau.editor.ui.panels.board;

import dev.miau.editor.model.tools.ToolController;
import dev.miau.editor.model.tools.ToolSettings;
import dev.miau.editor.model.tools.TypingSession;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.TextFields;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.controls.WordChip;
import dev.miau.engine.level.Cell;
import dev.miau.engine.rules.Axis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The field in which a line of words is typed, with its direction and its completions. */
final class TypeBar extends HBox {
    private final Workspace work;
    private final ToolSettings toolSettings;
    private final ActionRegistry actions;
    private final Keymap keymap;
    private final TextField field = TextFields.field("type-field", "Words to place", "rock is win+push");
    private final Button direction =
            Styles.named(Buttons.button("", this::turn), "type-direction", "Turn the direction");
    private final CompletionBar completionBar = Layouts.grow(new CompletionBar());
    private final Label help = Labels.label("", "muted");
    private @Nullable TypingSession typing;
    private Axis axis = Axis.HORIZONTAL;
    private List<String> completions = List.of();
    private int offered;

    TypeBar(
            Workspace work,
            ToolSettings toolSettings,
            ToolController toolController,
            ActionRegistry actions,
            Keymap keymap) {
        this.work = work;
        this.toolSettings = toolSettings;
        this.actions = actions;
        this.keymap = keymap;
        Styles.styled(this, "row");
        field.setPrefWidth(200);
        direction.setFocusTraversable(false);
        Tooltips.tip(direction, () -> "Turn the direction  (Tab)");
        getChildren().addAll(Layouts.rigid(field), direction, completionBar);
        field.setTextFormatter(new TextFormatter<String>(this::rejectFaults));
        field.textProperty().addListener((property, old, text) -> {
            if (typing != null) {
                typing.setText(text);
            }
            update();
        });
        field.focusedProperty().addListener((property, was, focused) -> {
            if (focused) {
                begin();
            } else {
                end();
            }
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        toolController.typingWanted().listen(() -> {
            field.requestFocus();
            begin();
        });
        // An undo, or another level, takes away what the line was typed over.
        work.document()
                .changed()
                .listen(() -> Platform.runLater(() -> {
                    if (typing != null && !typing.isLive()) {
                        begin();
                    }
                }));
        update();
    }

    private void begin() {
        end();
        typing = new TypingSession(work.document(), toolSettings, axis);
        update();
    }

    private void end() {
        typing = null;
        field.clear();
        update();
    }

    private TextFormatter.@Nullable Change rejectFaults(TextFormatter.Change change) {
        Optional<String> fault =
                typing != null && change.isAdded() ? typing.fault(change.getControlNewText()) : Optional.empty();
        fault.ifPresent(work.notices()::warn);
        return fault.isPresent() ? null : change;
    }

    private void press(KeyEvent event) {
        boolean idle = field.getText().isEmpty();
        KeyCode code = event.getCode();
        Optional<ActionId> history = keymap.find(event, false, false)
                .filter(act -> (act == ActionId.UNDO || act == ActionId.REDO)
                        && (event.isControlDown() || event.isMetaDown() || code.isFunctionKey()));
        if (history.isPresent()) {
            actions.run(history.get());
            begin();
        } else if (code == KeyCode.TAB) {
            turn();
        } else if (code == KeyCode.ENTER) {
            enter();
        } else if (code == KeyCode.ESCAPE) {
            actions.run(ActionId.GO_TO_BOARD);
        } else if ((code == KeyCode.UP || code == KeyCode.DOWN) && !completions.isEmpty()) {
            offered = Math.floorMod(offered + (code == KeyCode.DOWN ? 1 : -1), completions.size());
            showCompletions();
        } else if (code == KeyCode.UP || code == KeyCode.DOWN || (idle && code.isArrowKey())) {
            int dx = code == KeyCode.LEFT ? -1 : code == KeyCode.RIGHT ? 1 : 0;
            int dy = code == KeyCode.UP ? -1 : code == KeyCode.DOWN ? 1 : 0;
            beginAt(work.now().selection().cursor().plus(dx, dy));
        } else {
            return;
        }
        event.consume();
    }

    private void enter() {
        if (!completions.isEmpty()) {
            complete(completions.get(offered));
        } else if (typing != null) {
            beginAt(typing.nextLine());
        }
    }

    private void beginAt(Cell cell) {
        work.document().look(now -> now.withCursor(cell));
        begin();
    }

    private void complete(String word) {
        if (typing != null) {
            field.setText(typing.completed(word));
            field.end();
        }
    }

    private void turn() {
        if (typing != null) {
            typing.turn();
        } else {
            axis = axis == Axis.HORIZONTAL ? Axis.VERTICAL : Axis.HORIZONTAL;
        }
        update();
    }

    private void update() {
        if (typing != null) {
            axis = typing.axis();
        }
        direction.setText(axis == Axis.HORIZONTAL ? "→ Across" : "↓ Down");
        completions = typing == null ? List.of() : typing.completions();
        offered = 0;
        showCompletions();
        help.setText(
                typing == null
                        ? "Click a cell, and type"
                        : completions.isEmpty() ? "+ stacks · Tab turns · Esc ends" : "Enter completes");
    }

    private void showCompletions() {
        List<Label> parts = new ArrayList<>();
        for (String word : completions) {
            WordChip chip = new WordChip(word);
            Styles.state(chip, "offered", parts.size() == offered);
            chip.setOnMousePressed(event -> complete(word));
            parts.add(chip);
        }
        parts.add(help);
        completionBar.show(parts, offered);
    }
}
