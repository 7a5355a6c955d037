package dev.miau.editor.ui.panels.inspector;

import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.edits.MechanicEdits;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.edits.Vocabulary;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.LeavesText;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.CommitField;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.rules.Ledger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Turns FRAIL on and off, and edits {@code leaves} as a table. Each noun that is FRAIL has a row without asking. */
public final class MechanicsInspector implements Inspector {
    private static final String NOTHING = "nothing";

    private final Workspace work;
    private final Document document;
    private final CheckBox frail =
            Styles.named(new CheckBox("FRAIL things crumble when stepped off"), "frail", "Declare the FRAIL mechanic");
    private final Label hint = Labels.hint("");
    private final HBox header = Layouts.row(
            Labels.label("leaves", "strong"), Labels.label("what each noun crumbles into", "muted", "small"));
    private final VBox rows = Layouts.column();
    private final CommitField<BoundLevel> adder;
    private final Label chains = Labels.paragraph("", "muted");
    private final ScrollPane node;

    /** In the order shown. A noun stays while its level does, even when it leaves nothing and so is not in the file. */
    private final Set<String> listed = new LinkedHashSet<>();

    /** By level, the nouns that the author gave a row. */
    private final Map<BoundLevel, Set<String>> added = new HashMap<>();

    private Optional<Mechanic.Frail> turnedOff = Optional.empty();
    private BoundLevel shown;

    /** One row of one level's table. */
    private record Entry(BoundLevel level, String noun) {}

    public MechanicsInspector(Workspace work) {
        this.work = work;
        document = work.document();
        shown = document.bind();
        frail.setOnAction(event -> declare(frail.isSelected()));
        rows.setId("leaves");
        chains.setId("leaves-chains");
        adder = new CommitField<>("Add a noun to leaves", this::add).suggesting(this::nouns);
        adder.setId("leaves-add");
        adder.setPromptText("Add a noun…");
        node = Scrolling.scrolling(
                Styles.styled(Layouts.column(frail, hint, header, rows, adder, chains), "inspector"));
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void update() {
        if (!shown.isShown()) {
            shown = document.bind();
            listed.clear();
            turnedOff = Optional.empty();
        }
        adder.show(shown, "");
        Level level = document.now().level();
        boolean declared = level.frail().isPresent();
        Map<String, String> leaves = MechanicEdits.leaves(level);
        Ledger ledger = work.position().ledger();
        Set<String> wanted = new LinkedHashSet<>(leaves.keySet());
        ledger.rules().stream()
                .filter(rule -> rule.predicate().equals(Property.FRAIL.name()))
                .forEach(rule -> wanted.add(rule.subject()));
        wanted.addAll(added.getOrDefault(shown, Set.of()));
        listed.retainAll(wanted);
        listed.addAll(wanted);
        List<String> nouns = declared ? List.copyOf(listed) : List.of();
        frail.setSelected(declared);
        Stream.of(header, rows, adder, chains).forEach(part -> Layouts.show(part, declared));
        Layouts.show(hint, nouns.isEmpty());
        hint.setText(
                declared
                        ? "Write a rule such as SAND IS FRAIL, or add a noun below."
                        : "Until this is on, FRAIL is read as a property and does nothing.");
        rows.getChildren().stream().skip(nouns.size()).forEach(row -> ((LeavesRow) row).release());
        rows.getChildren()
                .remove(
                        Math.min(nouns.size(), rows.getChildren().size()),
                        rows.getChildren().size());
        for (int place = 0; place < nouns.size(); place++) {
            if (place == rows.getChildren().size()) {
                rows.getChildren().add(new LeavesRow());
            }
            ((LeavesRow) rows.getChildren().get(place)).show(nouns.get(place), leaves);
        }
        chains.setText(String.join("\n", LeavesText.chains(nouns, leaves, ledger)));
    }

    /** Turning it off and on again brings the table back. */
    private void declare(boolean on) {
        Optional<Mechanic.Frail> old = turnedOff;
        turnedOff = shown.fixture().flatMap(fixture -> fixture.level().frail());
        shown.edit(
                on ? "Turn FRAIL on" : "Turn FRAIL off",
                now -> on && old.isPresent()
                        ? now.withLevel(now.level()
                                .withMechanics(Stream.concat(now.level().mechanics().stream(), old.stream())
                                        .toList()))
                        : MechanicEdits.declareFrail(now, on));
    }

    private boolean add(BoundLevel level, String typed) {
        Stamp noun = Stamp.object(Words.tidy(typed));
        noun.fault().ifPresentOrElse(work.notices()::warn, () -> {
            addedTo(level).add(noun.name());
            if (level.isShown()) {
                update();
                rows.getChildren().stream()
                        .map(LeavesRow.class::cast)
                        .filter(row -> adder.isFocused() && row.entry.noun().equals(noun.name()))
                        .forEach(row -> {
                            row.leftover.requestFocus();
                            row.leftover.selectAll();
                        });
            }
        });
        // Refusing the text is what empties the field for the next noun.
        return false;
    }

    private Set<String> addedTo(BoundLevel level) {
        return added.computeIfAbsent(level, key -> new HashSet<>());
    }

    private List<String> nouns() {
        return Vocabulary.nouns(document.now().level());
    }

    private final class LeavesRow extends HBox {
        private final CommitField<Entry> from = Styles.styled(
                        new CommitField<Entry>("FRAIL noun", this::rename), "leaves-from")
                .suggesting(MechanicsInspector.this::nouns);
        private final CommitField<Entry> leftover = Styles.styled(
                        new CommitField<Entry>("What it leaves", this::setLeftover), "leaves-to")
                .suggesting(() ->
                        Stream.concat(Stream.of(NOTHING), nouns().stream()).toList());
        private final Button remove =
                Styles.styled(Buttons.button(Feather.X, "Remove this entry", this::remove), "leaves-remove");
        private Entry entry = new Entry(shown, "");

        LeavesRow() {
            Styles.styled(this, "row");
            getChildren().addAll(Layouts.grow(from), Layouts.rigid(new Label("→")), Layouts.grow(leftover), remove);
        }

        void show(String noun, Map<String, String> leaves) {
            entry = new Entry(shown, noun);
            from.show(entry, noun);
            leftover.show(entry, leaves.getOrDefault(noun, NOTHING));
            remove.setDisable(
                    !leaves.containsKey(noun) && work.position().ledger().holds(noun, Property.FRAIL));
        }

        void release() {
            from.release();
            leftover.release();
        }

        private boolean rename(Entry subject, String typed) {
            String old = subject.noun();
            boolean done = subject.level()
                    .edit(
                            "Change leaves",
                            now -> MechanicEdits.changeNoun(
                                    now,
                                    old,
                                    Stamp.typed(Thing.Kind.OBJECT, typed).name()));
            if (done && subject.level().equals(shown)) {
                List<String> order = new ArrayList<>(listed);
                Collections.replaceAll(order, old, Words.tidy(typed));
                listed.clear();
                listed.addAll(order);
            }
            if (done) {
                addedTo(subject.level()).remove(old);
                addedTo(subject.level()).add(Words.tidy(typed));
            }
            return done;
        }

        /** "nothing" in small letters is the choice. In capitals it is a noun like any other. */
        private boolean setLeftover(Entry subject, String typed) {
            boolean nothing = typed.isBlank() || typed.strip().equals(NOTHING);
            addedTo(subject.level()).add(subject.noun());
            return subject.level()
                    .edit(
                            "Change leaves",
                            now -> MechanicEdits.setLeftover(
                                    now,
                                    subject.noun(),
                                    nothing
                                            ? null
                                            : Stamp.typed(Thing.Kind.OBJECT, typed)
                                                    .name()));
        }

        private void remove() {
            addedTo(entry.level()).remove(entry.noun());
            entry.level().edit("Change leaves", now -> MechanicEdits.setLeftover(now, entry.noun(), null));
        }
    }
}
