package dev.miau.editor.ui.panels.inspector;

import dev.miau.editor.model.document.BoundThing;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.edits.ClaimChoices;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.edits.Vocabulary;
import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.ClaimButton;
import dev.miau.editor.ui.controls.CommitField;
import dev.miau.editor.ui.controls.FxImages;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** One thing of the inspected cell: its name, its id, and what the rules make of it now. */
final class ThingRow extends VBox {
    private final Workspace work;
    private final Settings settings;
    private final StackPane picture = new StackPane();
    private final CommitField<BoundThing> name;
    private final CommitField<BoundThing> id;
    private final Button remove;
    private final Button history;
    private final Button claim;
    private final Label facts = Labels.paragraph("", "muted", "small", "facts");
    private BoundThing bound;

    ThingRow(Workspace work, Settings settings, Consumer<Thing> onChoose) {
        this.work = work;
        this.settings = settings;
        setSpacing(2);
        Document document = work.document();
        bound = new BoundThing(document.bind(), Stamp.object("").at(new Cell(0, 0)));
        name = Styles.styled(
                        new CommitField<BoundThing>(
                                "Noun or text",
                                (subject, typed) -> subject.edit(
                                        "Change a thing",
                                        (now, thing) -> ThingEdits.change(
                                                now,
                                                thing,
                                                thing.withName(Stamp.typed(thing.kind(), typed)
                                                        .name())))),
                        "thing-name")
                .suggesting(() -> bound.thing().isWord()
                        ? Vocabulary.words(document.now().level())
                        : Vocabulary.nouns(document.now().level()));
        id = Styles.styled(
                new CommitField<BoundThing>(
                        "Id",
                        (subject, typed) ->
                                subject.edit("Change an id", (now, thing) -> ThingEdits.changeId(now, thing, typed))),
                "thing-id");
        id.setPrefColumnCount(7);
        Tooltips.tip(id, () -> "The thing's id, which observations name it by");
        remove = Styles.styled(
                Buttons.button(
                        Feather.X,
                        "Remove this thing",
                        () -> bound.edit(
                                "Remove " + bound.thing().id(), (now, thing) -> ThingEdits.change(now, thing, null))),
                "thing-remove");
        history = Styles.styled(
                Buttons.button(Feather.CLOCK, "Show this thing's history", () -> onChoose.accept(bound.thing())),
                "thing-history");
        claim = ClaimButton.of(work, () -> ClaimChoices.of(bound.thing()));
        getChildren().addAll(Layouts.row(picture, Layouts.grow(name), Layouts.grow(id), claim, remove, history), facts);
        settings.onLookChange(() -> picture.getChildren().setAll(FxImages.of(settings, Stamp.of(bound.thing()), 30)));
    }

    void hide() {
        name.release();
        id.release();
        Layouts.show(this, false);
    }

    void show(Thing shown, boolean playing) {
        if (!Stamp.of(shown).equals(Stamp.of(bound.thing()))) {
            picture.getChildren().setAll(FxImages.of(settings, Stamp.of(shown), 30));
        }
        bound = new BoundThing(work.document().bind(), shown);
        name.show(bound, shown.name());
        id.show(bound, shown.id());
        name.setDisable(playing);
        id.setDisable(playing);
        Layouts.show(remove, !playing);
        Layouts.show(history, playing);
        claim.setVisible(shown.isWord() || work.position().has(shown, Property.PUSH));
        Position position = work.position();
        Layouts.show(facts, !shown.isWord());
        List<Property> properties = Stream.of(Property.values())
                .filter(property -> position.has(shown, property))
                .toList();
        facts.setText("Object · "
                + (properties.isEmpty()
                        ? "no properties"
                        : properties.stream().map(Property::name).collect(Collectors.joining(", ")))
                + position.ledger()
                        .transformOf(shown.name())
                        .map(rule -> " · turns into " + rule.predicate())
                        .orElse(""));
    }
}
