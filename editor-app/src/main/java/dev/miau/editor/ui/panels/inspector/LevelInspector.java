package dev.miau.editor.ui.panels.inspector;

import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.WorldEdits;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.CommitField;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.TextFields;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.check.TurnMention;
import dev.miau.engine.level.Fixture;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The level's names, size and prose. */
public final class LevelInspector implements Inspector {
    private static final int MOST_TURNS = 60;

    private final Document document;
    private final CommitField<BoundLevel> id;
    private final TextField title = TextFields.field("level-title", "Title", "A name for people");
    private final TextArea notes = area("level-notes", "Notes", "What the level is about");
    private final TextArea exercises = area("level-exercises", "Exercises", "One a line: what it puts to work");
    private final Label size = Labels.label("");
    private final List<LiveText> live;
    private final Playtest playtest;
    private final FlowPane turns =
            Styles.named(Styles.styled(new FlowPane(), "buttons"), "named-turns", "Turns that the text names");
    private final Label turnsName = Layouts.rigid(Labels.label("Turns", "muted"));
    private List<Integer> named = List.of();
    private final ScrollPane node;

    public LevelInspector(Workspace work, ActionRegistry actions) {
        document = work.document();
        playtest = work.playtest();
        id = new CommitField<>("Id", this::changeId);
        id.setId("level-id");
        title.setOnAction(event -> actions.run(ActionId.GO_TO_BOARD));
        live = List.of(
                new LiveText(title, "Change the title", Fixture::title, this::changeTitle),
                new LiveText(
                        notes, "Change the notes", fixture -> fixture.prose().notes(), WorldEdits::changeNotes),
                new LiveText(
                        exercises,
                        "Change the exercises",
                        fixture -> String.join(
                                "\n", Objects.requireNonNullElse(fixture.prose().exercises(), List.of())),
                        WorldEdits::changeExercises));
        GridPane form = Styles.styled(new GridPane(), "form", "inspector");
        addRow(form, "Title", title);
        addRow(form, "Id", id);

        addRow(
                form,
                "Size",
                Layouts.row(
                        size,
                        Layouts.spacer(),
                        Styles.styled(actions.button(ActionId.RESIZE, "Resize…"), "fix"),
                        moreButton(actions)));
        turns.setPrefWrapLength(100);
        form.addRow(form.getRowCount(), turnsName, turns);
        addRow(form, "Notes", notes);
        addRow(form, "Exercises", exercises);

        Stream.of(notes, exercises).forEach(area -> {
            area.setMinHeight(Region.USE_PREF_SIZE);
            GridPane.setVgrow(area, Priority.ALWAYS);
        });
        node = Scrolling.scrolling(form);
        node.setFitToHeight(true);
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void update() {
        id.show(document.bind(), document.now().fixture().id());
        size.setText(
                document.now().level().width() + " × " + document.now().level().height());
        live.forEach(LiveText::update);
        showTurns();
    }

    private boolean changeId(BoundLevel level, String typed) {
        boolean changed = level.edit("Change the level's id", now -> WorldEdits.changeId(now, typed));
        if (changed) {
            document.setNew(level.key(), false);
        }
        return changed;
    }

    /** Each letter is applied to the level as it was before the first, so an id that a save has fixed meanwhile is put back. */
    private Snapshot changeTitle(Snapshot base, String text) {
        Snapshot titled = WorldEdits.changeTitle(base, text);
        String fixed = new BoundLevel(document, base.key())
                .fixture()
                .orElse(base.fixture())
                .id();
        if (document.isNew(base.key())) {
            return WorldEdits.takeIdFromTitle(titled);
        }
        return fixed.equals(base.fixture().id())
                ? titled
                : titled.withFixture(titled.fixture().withId(fixed));
    }

    private static MenuButton moreButton(ActionRegistry actions) {
        MenuButton more =
                Styles.named(Styles.styled(new MenuButton("More"), "fix"), "level-more", "More changes to the level");
        more.getItems()
                .setAll(Stream.of(
                                ActionId.CROP,
                                ActionId.FLIP_ACROSS,
                                ActionId.FLIP_DOWN,
                                ActionId.CLOCKWISE,
                                ActionId.ANTICLOCKWISE,
                                ActionId.INSERT_ROW,
                                ActionId.INSERT_COLUMN,
                                ActionId.DELETE_ROW,
                                ActionId.DELETE_COLUMN,
                                ActionId.RENAME_NOUN)
                        .map(actions::item)
                        .toList());
        return Layouts.rigid(more);
    }

    /** A text area cannot hold links, so each turn that the text names gets a button above it. */
    private void showTurns() {
        List<Integer> numbers = document.now().fixture().expected().route() == null
                ? List.of()
                : Stream.of(notes, exercises)
                        .flatMap(area -> TurnMention.in(area.getText()).stream())
                        .flatMap(mention -> Stream.of(mention.first(), mention.last()))
                        .distinct()
                        .sorted()
                        .limit(MOST_TURNS)
                        .toList();
        Stream.of(turnsName, turns).forEach(part -> Layouts.show(part, !numbers.isEmpty()));
        if (!numbers.equals(named)) {
            named = numbers;
            turns.getChildren()
                    .setAll(numbers.stream()
                            .map(turn -> {
                                Button button = Styles.styled(
                                        Buttons.button(String.valueOf(turn), () -> playtest.load(null, turn)),
                                        "fix",
                                        "tiny",
                                        "named-turn");
                                button.setAccessibleText("Go to turn " + turn + " of expectedRoute");
                                Tooltips.tip(button, button::getAccessibleText);
                                return button;
                            })
                            .toList());
        }
    }

    void editTitle() {
        node.applyCss();
        node.setVvalue(0);
        title.requestFocus();
        title.selectAll();
    }

    private static void addRow(GridPane form, String name, Region control) {
        Label label = Layouts.rigid(Labels.label(name, "muted"));
        GridPane.setHgrow(control, Priority.ALWAYS);
        form.addRow(form.getRowCount(), label, control);
    }

    private static TextArea area(String id, String name, String prompt) {
        TextArea area = Styles.named(new TextArea(), id, name);
        area.setPromptText(prompt);
        area.setWrapText(true);
        area.setPrefRowCount(3);
        area.setPrefColumnCount(8);
        // Prose needs no tabs, and a text area leaves for the next control only on Ctrl+Tab.
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.TAB && !event.isControlDown()) {
                event.consume();
                area.fireEvent(new KeyEvent(
                        KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
            }
        });
        return area;
    }

    /** Text that goes into the world as it is typed, so that no crash can lose it. One visit to the field is one step. */
    private final class LiveText {
        private final TextInputControl control;
        private final Function<Fixture, @Nullable String> read;
        private BoundLevel level = document.bind();
        private Document.@Nullable Gesture gesture;
        private boolean showing;

        LiveText(
                TextInputControl control,
                String name,
                Function<Fixture, @Nullable String> read,
                BiFunction<Snapshot, String, Snapshot> write) {
            this.control = control;
            this.read = read;
            control.focusedProperty().addListener((property, was, focused) -> gesture = null);
            control.textProperty().addListener((property, old, text) -> {
                if (!showing) {
                    gesture = gesture == null || !gesture.isLive() ? level.begin(name) : gesture;
                    gesture.update(base -> write.apply(base, text));
                }
            });
        }

        void update() {
            if (!level.isShown()) {
                level = document.bind();
                gesture = null;
            }
            String stored = Objects.requireNonNullElse(read.apply(document.now().fixture()), "");
            if ((gesture == null || !gesture.isLive()) && !stored.equals(control.getText())) {
                showing = true;
                control.setText(stored);
                showing = false;
            }
        }
    }
}
