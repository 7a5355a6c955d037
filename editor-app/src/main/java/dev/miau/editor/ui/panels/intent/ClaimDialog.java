package dev.miau.editor.ui.panels.intent;

import dev.miau.editor.model.analysis.SearchFacts;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.edits.IntentEdits;
import dev.miau.editor.model.edits.NounRename;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.ClaimText;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.controls.CompletionPopup;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.TextFields;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Extras;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.rules.Rule;
import java.util.Collection;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** The form for a new claim or an old one. It shows the sentence that the fields make, or what is wrong with them. */
final class ClaimDialog {
    private static final int WIDTH = 420;
    private static final int NAME_WIDTH = 70;

    /** Room for the three fields that an event has at most, so that the form keeps its size. */
    private static final int FIELDS_HEIGHT = 100;

    private final Claim old;
    private final Level level;
    private final ComboBox<String> event = Styles.named(
            new ComboBox<>(FXCollections.observableArrayList(Claim.EVENTS)), "claim-event", "What happens");
    private final Map<Claim.Field, TextField> fields = new EnumMap<>(Claim.Field.class);
    private final TextField atLeast = TextFields.field("claim-at-least", "At least so many times", "any");
    private final TextField atMost = TextFields.field("claim-at-most", "At most so many times", "any");
    private final TextField note = TextFields.field("claim-note", "Note", "Why it matters");
    private final Label sentence = Labels.paragraph("", "state", "strong");
    private final VBox matching = Layouts.column();
    private final VBox form = Layouts.column();

    private ClaimDialog(Claim old, Level level, SearchFacts facts) {
        this.old = old;
        this.level = level;
        event.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable String type) {
                return type == null ? "" : ClaimText.event(type);
            }

            @Override
            public String fromString(String text) {
                return text;
            }
        });
        event.setValue(Claim.EVENTS.contains(old.event()) ? old.event() : Claim.EVENTS.get(0));
        matching.setMinHeight(FIELDS_HEIGHT);
        for (Claim.Field field : Claim.Field.values()) {
            TextField text = TextFields.field("claim-" + field, label(field), "any");
            text.setText(old.fields().getOrDefault(field, ""));
            CompletionPopup.attach(text, () -> choices(field, level, facts), () -> {});
            fields.put(field, text);
            matching.getChildren().add(row(label(field), text));
        }
        atLeast.setText(Objects.toString(old.atLeast(), ""));
        atMost.setText(Objects.toString(old.atMost(), ""));
        note.setText(Objects.toString(old.note(), ""));
        Stream.of(atLeast, atMost).forEach(field -> field.setPrefColumnCount(3));
        form.getChildren()
                .addAll(
                        row("A win", event),
                        matching,
                        row("Times", Layouts.row(new Label("at least"), atLeast, new Label("at most"), atMost)),
                        row("Note", note));
        sentence.setId("claim-sentence");
        // "At most 0" is how to say "no win", and the 1 that the form starts with would contradict it.
        atMost.textProperty().addListener((property, was, text) -> {
            if (text.strip().equals("0")) {
                atLeast.clear();
            }
        });
    }

    /** With null it makes a new claim. */
    static void ask(Window owner, Workspace work, SearchFacts facts, @Nullable Claim old) {
        BoundLevel level = work.document().bind();
        ClaimDialog form = new ClaimDialog(
                old == null ? Claim.of(Claim.EVENTS.get(0)) : old, work.now().level(), facts);
        ButtonType confirm = Dialogs.confirm(old == null ? "Add" : "Change");
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                old == null ? "Add a claim" : "Edit the claim",
                Dialogs.focusing(Layouts.column(form.form, Dialogs.reserving(form.sentence, WIDTH, 56)), form.event),
                confirm,
                ButtonType.CANCEL);
        Runnable check = () -> dialog.getDialogPane().lookupButton(confirm).setDisable(!form.check());
        form.event.valueProperty().addListener((property, was, type) -> check.run());
        Stream.concat(form.fields.values().stream(), Stream.of(form.atLeast, form.atMost))
                .forEach(field -> field.textProperty().addListener((property, was, text) -> check.run()));
        check.run();
        if (Dialogs.showFor(
                dialog,
                "The claim",
                level,
                fixture -> old == null || fixture.intent().claims().contains(old),
                work.notices())) {
            Claim claim = form.claim();
            level.edit(
                    old == null ? "Add a claim" : "Change a claim",
                    now -> old == null ? IntentEdits.addClaim(now, claim) : IntentEdits.changeClaim(now, old, claim));
        }
    }

    /** Shows what the fields say, and returns whether that is a claim. */
    private boolean check() {
        fields.forEach((field, text) -> Layouts.show(text.getParent(), field.fits(event.getValue())));
        Optional<String> fault = Stream.of(atLeast, atMost)
                        .allMatch(field -> field.getText().strip().matches("[0-9]{0,9}"))
                ? claim().fault()
                : Optional.of("the times must be whole numbers");
        sentence.setText(fault.map(text -> text.replace("atLeast", "“at least”").replace("atMost", "“at most”"))
                .map(Phrases::capital)
                .orElseGet(() -> ClaimText.of(claim())
                        + claim().doubt(level)
                                .map(doubt -> "\n⚠ " + Phrases.capital(doubt))
                                .orElse("")));
        Styles.state(sentence, "bad", fault.isPresent());
        return fault.isEmpty();
    }

    private Claim claim() {
        Map<Claim.Field, String> values = new EnumMap<>(Claim.Field.class);
        Extras extras = old.extras();
        // A value of the wrong type is kept among the extras, and would outlast what the form puts in its place.
        for (String key : Stream.concat(
                        Stream.of("event", "atLeast", "atMost"),
                        fields.keySet().stream().map(Claim.Field::toString))
                .toList()) {
            extras = extras.unknownFields().containsKey(key) ? extras.without(key) : extras;
        }
        fields.forEach((field, text) -> {
            String typed = text.getText().strip();
            if (field.fits(event.getValue()) && !typed.isEmpty()) {
                // As in leaves, "nothing" in small letters is the choice, and in capitals a noun.
                boolean asTyped = field == Claim.Field.ID || (field == Claim.Field.TO && typed.equals(Claim.NOTHING));
                values.put(field, asTyped ? typed : Words.tidy(typed).replaceAll("\\h+", " "));
            }
        });
        return new Claim(
                event.getValue(),
                values,
                number(atLeast),
                number(atMost),
                note.getText().isBlank() ? null : note.getText(),
                extras);
    }

    private static HBox row(String name, Region control) {
        Label label = Labels.label(name, "muted");
        label.setMinWidth(NAME_WIDTH);
        return Layouts.row(label, Layouts.grow(control));
    }

    private static @Nullable Integer number(TextField field) {
        return field.getText().isBlank()
                ? null
                : Integer.valueOf(field.getText().strip());
    }

    private static String label(Claim.Field field) {
        return switch (field) {
            case RULE -> "Rule";
            case ID -> "Thing's id";
            case WORD -> "Word";
            case NOUN -> "Noun";
            case TO -> "Becomes";
            case BY -> "WIN noun";
        };
    }

    private static Collection<String> choices(Claim.Field field, Level level, SearchFacts facts) {
        return switch (field) {
            case RULE ->
                Stream.ofNullable(facts.possible())
                        .flatMap(possible ->
                                Stream.concat(possible.forms().keySet().stream(), possible.breaks().keySet().stream()))
                        .map(Rule::toString)
                        .distinct()
                        .toList();
            case ID -> level.things().stream().map(Thing::id).toList();
            case WORD ->
                level.things().stream()
                        .filter(Thing::isWord)
                        .map(Thing::name)
                        .distinct()
                        .toList();
            case NOUN, BY -> NounRename.nouns(level);
            case TO ->
                Stream.concat(NounRename.nouns(level).stream(), Stream.of(Claim.NOTHING))
                        .toList();
        };
    }
}
