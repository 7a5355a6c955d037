package dev.miau.editor.ui.panels.inspector;

import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.edits.Vocabulary;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.CompletionPopup;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.TextFields;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The things of the cell at the cursor: to change while editing, and with their history while playing. */
public final class CellInspector implements Inspector {
    private static final int MOST_ROWS = 70;

    private final Workspace work;
    private final Settings settings;
    private final Label title = Labels.label("", "strong");
    private final Label empty = Labels.hint("");
    private final VBox rows = Layouts.column();
    private final TextField newName =
            Layouts.grow(TextFields.field("cell-add-name", "Name of a thing to add", "Add a thing…"));
    private final StackTable table = new StackTable();
    private final ToggleButton parse;
    private final HBox adder;
    private final ThingHistory history;
    private final ScrollPane node;
    private @Nullable Cell shownCell;

    /** Where a typed name would be added. */
    private Target target;

    /** A name has no kind until a button gives it one, so one that is left waits at its cell. */
    private final Map<Target, String> leftTyped = new HashMap<>();

    private record Target(BoundLevel level, Cell cell) {}

    public CellInspector(Workspace work, ActionRegistry actions, Settings settings) {
        parse = Styles.styled(actions.toggle(ActionId.SHOW_PARSE, "Draw the parse"), "fix");
        parse.setId("cell-parse");
        this.work = work;
        this.settings = settings;
        target = new Target(work.document().bind(), work.now().selection().cursor());
        history = new ThingHistory(work);
        rows.setId("cell-things");
        CompletionPopup.attach(newName, () -> Vocabulary.words(work.now().level()), () -> {});
        newName.setPrefColumnCount(4);
        newName.setOnAction(
                event -> add(Words.isNoun(Words.tidy(newName.getText())) ? Thing.Kind.OBJECT : Thing.Kind.WORD));
        adder = Layouts.row(
                newName,
                Styles.named(
                        Buttons.button("+ Object", () -> add(Thing.Kind.OBJECT)),
                        "cell-add-object",
                        "Add it as an object"),
                Styles.named(
                        Buttons.button("+ Word", () -> add(Thing.Kind.WORD)), "cell-add-word", "Add it as a word"));
        node = Scrolling.scrolling(Styles.styled(
                Layouts.column(Layouts.row(Layouts.grow(title), parse), table, empty, rows, adder, history),
                "inspector"));
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void update() {
        Cell cell = work.now().selection().cursor();
        if (!target.level().isShown() || !cell.equals(target.cell())) {
            leftTyped.put(target, newName.getText());
            leftTyped.remove(target, "");
            target = new Target(work.document().bind(), cell);
            newName.setText(leftTyped.getOrDefault(target, ""));
        }
        Position position = work.position();
        boolean playing = work.playtest().isPlaying();
        List<Thing> things = position.stackAt(cell);
        List<Thing> words = position.wordsAt(cell);
        table.show(words, position);
        parse.setVisible(words.stream().anyMatch(position.reading()::isInRule));
        int count = Math.min(MOST_ROWS, things.size());
        title.setText("Cell " + cell + (things.size() > 1 ? " · " + Phrases.count(things.size(), "thing") : "")
                + (things.size() > count ? ", the first " + count + " shown" : ""));
        empty.setText(
                playing
                        ? "Nothing here. Click a thing on the board to see its history."
                        : "Nothing here. Draw on the board, or add a thing by name.");
        Layouts.show(empty, things.isEmpty());
        Layouts.show(rows, count > 0);
        Layouts.show(adder, !playing);
        Layouts.show(history, playing);
        if (playing && !cell.equals(shownCell)) {
            history.follow(AppearanceResolver.topDown(cell, position).stream()
                    .findFirst()
                    .map(Thing::id)
                    .orElse(null));
        }
        shownCell = playing ? cell : null;
        // Spare rows are hidden and kept: making their fields anew would slow every stroke of the brush.
        rows.getChildren().stream().skip(count).forEach(row -> ((ThingRow) row).hide());
        for (int place = 0; place < count; place++) {
            if (place == rows.getChildren().size()) {
                rows.getChildren().add(new ThingRow(work, settings, this::showHistory));
            }
            Layouts.show(rows.getChildren().get(place), true);
            ((ThingRow) rows.getChildren().get(place)).show(things.get(place), playing);
        }
        history.update();
    }

    /** In a full cell the history is below the fold, where a change to it would go unseen. */
    private void showHistory(Thing thing) {
        history.follow(thing.id());
        Scrolling.reveal(node, history);
    }

    private void add(Thing.Kind kind) {
        if (target.level()
                .edit(
                        "Add a thing",
                        now -> ThingEdits.add(
                                now, Stamp.typed(kind, newName.getText()).at(target.cell())))) {
            newName.clear();
        }
    }
}
