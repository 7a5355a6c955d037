package dev.miau.editor.inspector;

import dev.miau.editor.document.BoundThing;
import dev.miau.editor.document.Document;
import dev.miau.editor.edits.Stamp;
import dev.miau.editor.edits.ThingEdits;
import dev.miau.editor.edits.Vocabulary;
import dev.miau.editor.explain.WordText;
import dev.miau.editor.position.Position;
import dev.miau.editor.ui.CommitField;
import dev.miau.editor.ui.Context;
import dev.miau.editor.ui.Ui;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Axis;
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
    private final Context context;
    private final StackPane picture = new StackPane();
    private final CommitField<BoundThing> name;
    private final CommitField<BoundThing> id;
    private final Button remove;
    private final Button history;
    private final Label facts = Ui.paragraph("", "muted", "small", "facts");
    private BoundThing bound;

    ThingRow(Context context, Consumer<Thing> onChoose) {
        this.context = context;
        setSpacing(2);
        Document document = context.document();
        bound = new BoundThing(document.bind(), Stamp.object("").at(new Cell(0, 0)));
        name = Ui.styled(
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
        id = Ui.styled(
                new CommitField<BoundThing>(
                        "Id",
                        (subject, typed) ->
                                subject.edit("Change an id", (now, thing) -> ThingEdits.changeId(now, thing, typed))),
                "thing-id");
        Ui.tip(id, () -> "The thing's id, which observations name it by");
        remove = Ui.styled(
                Ui.button(
                        Feather.X,
                        "Remove this thing",
                        () -> bound.edit(
                                "Remove " + bound.thing().id(), (now, thing) -> ThingEdits.change(now, thing, null))),
                "thing-remove");
        history = Ui.styled(
                Ui.button(Feather.CLOCK, "Show this thing's history", () -> onChoose.accept(bound.thing())),
                "thing-history");
        getChildren().addAll(Ui.row(picture, Ui.grow(name), Ui.grow(id), remove, history), facts);
        context.settings()
                .onLookChange(() -> picture.getChildren().setAll(context.picture(Stamp.of(bound.thing()), 30)));
    }

    void hide() {
        name.release();
        id.release();
        Ui.show(this, false);
    }

    void show(Thing shown, boolean playing) {
        if (!Stamp.of(shown).equals(Stamp.of(bound.thing()))) {
            picture.getChildren().setAll(context.picture(Stamp.of(shown), 30));
        }
        bound = new BoundThing(context.document().bind(), shown);
        name.show(bound, shown.name());
        id.show(bound, shown.id());
        name.setDisable(playing);
        id.setDisable(playing);
        Ui.show(remove, !playing);
        Ui.show(history, playing);
        Position position = context.position();
        if (shown.isWord()) {
            facts.setText("Word, always pushable\nAcross: " + WordText.of(shown, Axis.HORIZONTAL, position) + "\nDown: "
                    + WordText.of(shown, Axis.VERTICAL, position));
            return;
        }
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
