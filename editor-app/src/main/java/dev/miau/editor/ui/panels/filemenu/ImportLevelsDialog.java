package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.overview.LevelRow;
import dev.miau.editor.model.query.LevelProfile;
import dev.miau.editor.model.query.LevelQuery;
import dev.miau.editor.model.query.QueryException;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.TextFields;
import dev.miau.engine.check.Checker;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.World;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Asks which levels of another file to take. The search for levels narrows its list. */
final class ImportLevelsDialog {
    private final List<Fixture> fixtures;
    private final Set<String> taken;
    private final Workers.Lane lane;
    private final BitSet ticked = new BitSet();
    private final ListView<Integer> list =
            Layouts.grow(Styles.named(new ListView<>(), "import-levels", "The file's levels"));
    private final TextField query =
            TextFields.search("import-query", "Find levels", "Find levels: SINK, ROCK IS PUSH, a title…");
    private final CheckBox all = Styles.named(new CheckBox("All listed"), "import-all", "All listed");
    private final Label tally = Layouts.grow(Labels.paragraph("", "state"));
    private final Set<LevelCell> cells = Collections.newSetFromMap(new WeakHashMap<>());

    /** Only the lane's thread uses it. */
    private final Map<Integer, LevelProfile> profiles = new HashMap<>();

    private Button confirm = new Button();
    private String mistake = "";

    ImportLevelsDialog(List<Fixture> fixtures, World open, Workers.Lane lane) {
        this.fixtures = fixtures;
        this.lane = lane;
        taken = open.fixtures().stream().map(Fixture::id).collect(Collectors.toSet());
    }

    /** Returns the levels that are listed and ticked, or none if the author cancels. */
    List<Fixture> ask(Window owner, String name) {
        ticked.set(0, fixtures.size());
        list.getItems().setAll(IntStream.range(0, fixtures.size()).boxed().toList());
        list.setCellFactory(view -> new LevelCell());
        list.setFixedCellSize(26);
        list.setPrefSize(620, 320);
        list.setFocusTraversable(false);
        list.setPlaceholder(Labels.hint("No level of this file matches."));
        tally.setId("import-tally");
        tally.setPrefWidth(0);
        all.setOnAction(event -> {
            list.getItems().forEach(place -> ticked.set(place, all.isSelected()));
            update();
        });
        query.textProperty().addListener((property, old, text) -> search(text));
        HBox foot = Layouts.row(Layouts.rigid(all), tally);
        foot.setMinHeight(36);
        ButtonType importing = Dialogs.confirm("Import");
        Dialog<ButtonType> dialog = Dialogs.of(
                owner,
                "Import levels from " + Escapes.line(name),
                Dialogs.focusing(Layouts.column(query, list, foot), query),
                importing,
                ButtonType.CANCEL);
        confirm = (Button) dialog.getDialogPane().lookupButton(importing);
        update();
        boolean confirmed = dialog.showAndWait().filter(importing::equals).isPresent();
        lane.cancel();
        return confirmed ? chosen() : List.of();
    }

    private List<Fixture> chosen() {
        return list.getItems().stream().filter(ticked::get).map(fixtures::get).toList();
    }

    private void search(String text) {
        lane.cancel();
        mistake = "";
        try {
            LevelQuery parsed = LevelQuery.parse(text);
            lane.run(() -> matching(parsed, text.isBlank()), found -> {
                list.getItems().setAll(found);
                update();
            });
        } catch (QueryException wrong) {
            mistake = Phrases.capital(String.valueOf(wrong.getMessage()));
        }
        update();
    }

    private List<Integer> matching(LevelQuery parsed, boolean blank) {
        Checker checker = new Checker(World.of(fixtures));
        return IntStream.range(0, fixtures.size())
                .boxed()
                .filter(place -> {
                    Workers.checkCancelled();
                    Fixture fixture = fixtures.get(place);
                    return blank
                            || parsed.matches(
                                    fixture,
                                    profiles.computeIfAbsent(
                                            place,
                                            any -> CheckSummary.of(checker, fixture)
                                                    .profile()));
                })
                .toList();
    }

    private void update() {
        List<Fixture> chosen = chosen();
        long clashes = chosen.stream().map(Fixture::id).filter(taken::contains).count();
        int room = Limits.LEVELS - taken.size();
        String refusal = chosen.size() > room
                ? "The limit is " + Phrases.count(Limits.LEVELS, "level") + " a world, so there is room for "
                        + Phrases.number(room)
                : mistake;
        all.setSelected(!chosen.isEmpty() && chosen.size() == list.getItems().size());
        tally.setText(
                !refusal.isEmpty()
                        ? Escapes.line(refusal)
                        : lane.isBusy()
                                ? "Searching…"
                                : Phrases.number(chosen.size()) + " of " + Phrases.count(fixtures.size(), "level")
                                        + " chosen"
                                        + (clashes == 0 ? "" : ". " + Phrases.number(clashes) + " will get a new id"));
        Styles.state(tally, "bad", !refusal.isEmpty());
        confirm.setDisable(chosen.isEmpty() || lane.isBusy() || !refusal.isEmpty());
        List.copyOf(cells).forEach(LevelCell::show);
    }

    private final class LevelCell extends ListCell<Integer> {
        private final CheckBox box = new CheckBox();
        private final Label facts = Layouts.rigid(Labels.label("", "muted", "small"));
        private final HBox content = Layouts.row(Layouts.grow(box), facts);

        LevelCell() {
            cells.add(this);
            setPrefWidth(0);
            box.setMnemonicParsing(false);
            box.setOnAction(event -> {
                ticked.set(getItem(), box.isSelected());
                update();
            });
        }

        @Override
        protected void updateItem(@Nullable Integer place, boolean empty) {
            super.updateItem(place, empty);
            show();
        }

        void show() {
            Integer place = getItem();
            setGraphic(place == null ? null : content);
            setAccessibleText(null);
            if (place != null) {
                LevelRow row = new LevelRow(0, place, fixtures.get(place), null, null);
                box.setText(Escapes.line(row.fixture().id() + (row.title().isEmpty() ? "" : "   " + row.title())));
                box.setSelected(ticked.get(place));
                facts.setText((taken.contains(row.fixture().id()) ? "id taken · " : "") + row.size() + " · "
                        + (row.routeLength().isPresent()
                                ? Phrases.count(row.routeLength().getAsInt(), "move")
                                : "no route"));
                setAccessibleText(box.getText());
            }
        }
    }
}
