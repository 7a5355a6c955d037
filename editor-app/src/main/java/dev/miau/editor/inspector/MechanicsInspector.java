package dev.miau.editor.inspector;

import dev.miau.editor.document.Document;
import dev.miau.editor.edits.MechanicEdits;
import dev.miau.editor.edits.Stamp;
import dev.miau.editor.edits.Vocabulary;
import dev.miau.editor.explain.LeavesText;
import dev.miau.editor.ui.CommitField;
import dev.miau.editor.ui.Context;
import dev.miau.editor.ui.Ui;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Mechanic;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.rules.Ledger;
import java.util.ArrayList;
import java.util.Collections;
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
final class MechanicsInspector implements Inspector {
    private static final String NOTHING = "nothing";

    private final Context context;
    private final Document document;
    private final CheckBox frail =
            Ui.named(new CheckBox("FRAIL things crumble when stepped off"), "frail", "Declare the FRAIL mechanic");
    private final Label hint = Ui.hint("");
    private final HBox header =
            Ui.row(Ui.label("leaves", "strong"), Ui.label("what each noun crumbles into", "muted", "small"));
    private final VBox rows = Ui.column();
    private final CommitField adder;
    private final Label chains = Ui.paragraph("", "muted");
    private final ScrollPane node;

    /** In the order shown. A noun stays while its level does, even when it leaves nothing and so is not in the file. */
    private final Set<String> listed = new LinkedHashSet<>();

    private final Set<String> added = new HashSet<>();
    private Optional<Mechanic.Frail> turnedOff = Optional.empty();
    private int key;

    MechanicsInspector(Context context) {
        this.context = context;
        document = context.document();
        frail.setOnAction(event -> declare(frail.isSelected()));
        rows.setId("leaves");
        chains.setId("leaves-chains");
        adder = new CommitField("Add a noun to leaves", this::add).suggesting(this::nouns);
        adder.setId("leaves-add");
        adder.setPromptText("Add a noun…");
        node = Ui.scrolling(Ui.styled(Ui.column(frail, hint, header, rows, adder, chains), "inspector"));
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void update() {
        Level level = document.now().level();
        if (key != document.now().key()) {
            key = document.now().key();
            listed.clear();
            added.clear();
            turnedOff = Optional.empty();
        }
        boolean declared = level.frail().isPresent();
        Map<String, String> leaves = MechanicEdits.leaves(level);
        Ledger ledger = context.position().ledger();
        Set<String> wanted = new LinkedHashSet<>(leaves.keySet());
        ledger.rules().stream()
                .filter(rule -> rule.predicate().equals(Property.FRAIL.name()))
                .forEach(rule -> wanted.add(rule.subject()));
        wanted.addAll(added);
        listed.retainAll(wanted);
        listed.addAll(wanted);
        List<String> nouns = declared ? List.copyOf(listed) : List.of();
        frail.setSelected(declared);
        Stream.of(header, rows, adder, chains).forEach(part -> Ui.show(part, declared));
        Ui.show(hint, nouns.isEmpty());
        hint.setText(
                declared
                        ? "Write a rule such as SAND IS FRAIL, or add a noun below."
                        : "Until this is on, FRAIL is read as a property and does nothing.");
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
        turnedOff = document.now().level().frail();
        document.edit(
                on ? "Turn FRAIL on" : "Turn FRAIL off",
                now -> on && old.isPresent()
                        ? now.withLevel(now.level()
                                .withMechanics(Stream.concat(now.level().mechanics().stream(), old.stream())
                                        .toList()))
                        : MechanicEdits.declareFrail(now, on));
    }

    private boolean add(String typed) {
        Stamp noun = Stamp.object(Words.tidy(typed));
        noun.fault().ifPresentOrElse(context.work().notices()::warn, () -> {
            added.add(noun.name());
            update();
            CommitField leftover =
                    ((LeavesRow) rows.getChildren().get(List.copyOf(listed).indexOf(noun.name()))).leftover;
            leftover.requestFocus();
            leftover.selectAll();
        });
        // Refusing the text is what empties the field for the next noun.
        return false;
    }

    private List<String> nouns() {
        return Vocabulary.nouns(document.now().level());
    }

    private final class LeavesRow extends HBox {
        private final CommitField from = Ui.styled(new CommitField("FRAIL noun", this::rename), "leaves-from")
                .suggesting(MechanicsInspector.this::nouns);
        private final CommitField leftover = Ui.styled(
                        new CommitField("What it leaves", this::setLeftover), "leaves-to")
                .suggesting(() ->
                        Stream.concat(Stream.of(NOTHING), nouns().stream()).toList());
        private final Button remove =
                Ui.styled(Ui.button(Feather.X, "Remove this entry", this::remove), "leaves-remove");
        private String noun = "";

        LeavesRow() {
            Ui.styled(this, "row");
            getChildren().addAll(Ui.grow(from), Ui.rigid(new Label("→")), Ui.grow(leftover), remove);
        }

        void show(String shown, Map<String, String> leaves) {
            noun = shown;
            from.show(shown);
            leftover.show(leaves.getOrDefault(shown, NOTHING));
            remove.setDisable(
                    !leaves.containsKey(shown) && context.position().ledger().holds(shown, Property.FRAIL));
        }

        private boolean rename(String typed) {
            String old = noun;
            boolean done = document.edit(
                    "Change leaves",
                    now -> MechanicEdits.changeNoun(
                            now, old, Stamp.typed(Thing.Kind.OBJECT, typed).name()));
            if (done) {
                List<String> order = new ArrayList<>(listed);
                Collections.replaceAll(order, old, Words.tidy(typed));
                listed.clear();
                listed.addAll(order);
                added.remove(old);
                added.add(Words.tidy(typed));
            }
            return done;
        }

        /** "nothing" in small letters is the choice. In capitals it is a noun like any other. */
        private boolean setLeftover(String typed) {
            boolean nothing = typed.isBlank() || typed.strip().equals(NOTHING);
            added.add(noun);
            return document.edit(
                    "Change leaves",
                    now -> MechanicEdits.setLeftover(
                            now,
                            noun,
                            nothing
                                    ? null
                                    : Stamp.typed(Thing.Kind.OBJECT, typed).name()));
        }

        private void remove() {
            added.remove(noun);
            document.edit("Change leaves", now -> MechanicEdits.setLeftover(now, noun, null));
        }
    }
}
