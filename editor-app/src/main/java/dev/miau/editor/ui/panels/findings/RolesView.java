package dev.miau.editor.ui.panels.findings;

import dev.miau.editor.model.analysis.RoleFinder;
import dev.miau.editor.model.analysis.RoleReport;
import dev.miau.editor.model.analysis.TrialServices;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.edits.ThingEdits;
import dev.miau.editor.model.tools.ToolController;
import dev.miau.editor.model.workspace.Highlight;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.render.art.TrialColors;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.TrialText;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.GraphicCell;
import dev.miau.editor.ui.controls.Inspector;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.SearchProgress;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.repair.Role;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What each thing is for, as a list beside the marks on the board, and the preview of Simplify. */
final class RolesView extends VBox implements Inspector {
    private final Workspace work;
    private final TrialServices trials;
    private final RoleFinder finder;
    private final ActionRegistry actions;
    private final Settings settings;
    private final Map<Role.Kind, Label> counts = new EnumMap<>(Role.Kind.class);
    private final FlowPane key = Styles.styled(new FlowPane(), "key");
    private final ListView<RoleReport.Group> list = Styles.named(new ListView<>(), "roles", "What each thing is for");

    private final Label preview = Labels.paragraph("", "small");
    private final Button apply;
    private final VBox previewCard;
    private final HBox tools;
    private final Button again;
    private Cell cursor;

    RolesView(
            Workspace work,
            TrialServices trials,
            ToolController toolController,
            ActionRegistry actions,
            Settings settings) {
        this.work = work;
        this.trials = trials;
        this.actions = actions;
        this.settings = settings;
        finder = trials.roles();
        cursor = work.now().selection().cursor();
        Styles.named(Styles.styled(this, "column"), "what-matters-view", "What matters");
        key.setId("role-counts");
        for (Role.Kind kind : Role.Kind.values()) {
            Label count = Labels.label("", "small");
            count.setGraphic(new KeyTag(settings).show(TrialText.sign(kind), theme -> TrialColors.of(kind, theme)));
            counts.put(kind, count);
            key.getChildren().add(count);
        }
        CheckBox decoration = Styles.styled(
                Styles.named(new CheckBox("Decoration too"), "simplify-decoration", "Remove decoration too"), "small");
        decoration.setOnAction(event -> finder.takeDecoration(decoration.isSelected()));
        again = Styles.styled(
                Styles.named(Buttons.button("Search again", trials::restart), "judge-again", "Search again"), "fix");
        Tooltips.tip(decoration, () -> "Also remove idle objects that no word names");
        tools = Layouts.row(Styles.styled(actions.button(ActionId.SIMPLIFY, "Simplify"), "fix"), decoration, again);
        preview.setId("simplify-preview");
        apply = Styles.styled(
                Styles.named(Buttons.button("Apply", finder::applySimpler), "apply-simplify", "Apply"),
                "fix",
                "accent");
        previewCard = Styles.styled(
                new VBox(
                        preview,
                        Layouts.row(
                                apply,
                                Styles.styled(
                                        Styles.named(
                                                Buttons.button("Close", finder::discardSimpler),
                                                "discard-simplify",
                                                "Close the preview"),
                                        "fix"))),
                "finding");
        list.setPlaceholder(
                Labels.hint(
                        "Each thing is taken away in turn, to see whether the route needs it, it guards against a shortcut, or it is idle."));
        list.setMinHeight(0);
        list.setCellFactory(view -> new GroupCell());
        list.getSelectionModel().selectedItemProperty().addListener((property, old, group) -> {
            if (group != null && list.isFocused()) {
                point(group);
            }
        });
        list.setOnMouseExited(event -> point(null));
        toolController.changed().listen(() -> {
            if (getParent() != null && !list.isHover()) {
                trials.pointAt(finder.task()
                        .result()
                        .flatMap(report -> report.at(toolController.aim()).stream()
                                .filter(thing -> report.of(thing).kind() == Role.Kind.GUARD)
                                .findFirst())
                        .orElse(null));
            }
        });
        getChildren()
                .addAll(
                        new SearchProgress(finder.task(), actions.button(ActionId.CANCEL_SEARCH, "Cancel")),
                        new SearchProgress(finder.simplifying(), actions.button(ActionId.CANCEL_SEARCH, "Cancel")),
                        key,
                        Layouts.grow(list),
                        previewCard,
                        tools);
    }

    @Override
    public Node node() {
        return this;
    }

    @Override
    public void update() {
        Optional<RoleReport> report = finder.task().result();
        counts.forEach((kind, label) -> label.setText(TrialText.name(kind) + " "
                + Phrases.number(report.map(it -> it.count(kind)).orElse(0L))));
        List<RoleReport.Group> groups = report.map(RoleReport::groups).orElse(List.of());
        if (!groups.equals(list.getItems())) {
            list.getItems().setAll(groups);
        }

        Optional<RoleFinder.Simpler> simpler = finder.simplifying().result();
        preview.setText(simpler.map(it -> TrialText.simplification(
                        it.simplification(), it.fixture().level()))
                .orElse("The preview comes once every thing is judged."));
        Layouts.show(
                apply,
                simpler.filter(it -> !it.simplification().edit().isEmpty()).isPresent());
        Layouts.show(again, finder.task().wasStopped());
        Layouts.show(previewCard, simpler.isPresent() || finder.simplifiesNext());
        Layouts.show(list, simpler.isEmpty());
        Layouts.show(key, report.isPresent() && simpler.isEmpty());
        Layouts.show(
                tools,
                report.isPresent() || finder.task().isRunning() || finder.task().wasStopped());
        if (!cursor.equals(work.now().selection().cursor())) {
            cursor = work.now().selection().cursor();
            IntStream.range(0, groups.size())
                    .filter(row -> groups.get(row).things().stream()
                            .anyMatch(thing -> thing.cell().equals(cursor)))
                    .findFirst()
                    .ifPresent(row -> {
                        list.getSelectionModel().select(row);
                        list.scrollTo(row);
                    });
        }
    }

    private void point(RoleReport.@Nullable Group group) {
        List<Thing> things = group == null ? List.of() : group.things();
        work.highlighter()
                .hover(new Highlight(
                        List.of(),
                        things.stream().filter(Thing::isWord).collect(Collectors.toSet()),
                        things.stream().map(Thing::cell).collect(Collectors.toSet()),
                        Set.of()));
        trials.pointAt(things.isEmpty() ? null : things.get(0));
    }

    /** The shortcut can be played only without its guard. */
    private void removeAndPlay(Thing guard, Route shortcut) {
        if (work.document().bind().edit("Remove " + Stamp.of(guard), now -> ThingEdits.change(now, guard, null))) {
            work.playtest().load(shortcut, 0);
            trials.show(TrialServices.View.FINDINGS);
            actions.run(ActionId.GO_TO_BOARD);
        }
    }

    private final class GroupCell extends GraphicCell<RoleReport.Group> {
        private final KeyTag tag = new KeyTag(settings);
        private final Label name = Labels.paragraph("");
        private final Label why = Labels.paragraph("", "muted", "small");
        private final Button play = Styles.styled(
                Buttons.button(
                        Feather.PLAY,
                        "Remove it, and play the shortcut. Undo puts it back",
                        () -> removeAndPlay(
                                getItem().things().get(0),
                                Objects.requireNonNull(getItem().role().shortcut())
                                        .route())),
                "play-guarded");
        private final HBox content = new HBox(6, tag, Layouts.grow(new VBox(name, why)), play);

        GroupCell() {
            setOnMouseEntered(event -> point(getItem()));
        }

        @Override
        protected void updateItem(RoleReport.@Nullable Group group, boolean isEmpty) {
            super.updateItem(group, isEmpty);
            setGraphic(group == null ? null : content);
            setAccessibleText(null);
            if (group != null) {
                Role role = group.role();
                tag.show(TrialText.sign(role.kind()), theme -> TrialColors.of(role.kind(), theme));
                name.setText(TrialText.things(
                                group.things(),
                                finder.task()
                                        .result()
                                        .map(report ->
                                                report.at(group.things().get(0).cell()))
                                        .orElse(List.of()))
                        + ": " + TrialText.name(role.kind()));
                why.setText(TrialText.why(role, group.things().size()));
                Layouts.show(play, role.shortcut() != null);
                setAccessibleText(name.getText() + ". " + why.getText());
            }
        }
    }
}
