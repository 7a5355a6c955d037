package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.edits.IntentEdits;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.controls.Buttons;
import dev.miau.editor.ui.controls.CommitField;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.check.Problem;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Route;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The level's stored routes, each with how it fares, and the controls of the other route that is on the timeline. */
final class RouteTabs extends VBox {
    private static final int MOST_SHOWN = 30;
    private static final int LONGEST_NAME = 28;

    /** It outlasts a change of name or ending, since leaving the name field and clicking a button are two edits. */
    private record Subject(BoundLevel level, int place, String letters) {}

    private final Workspace work;
    private final FlowPane tabs = Styles.named(Styles.styled(new FlowPane(), "phases"), "routes", "The level's routes");
    private final CommitField<Subject> name;
    private final Map<String, ToggleButton> endings = new LinkedHashMap<>();
    private final HBox controls;
    private final Runnable toBoard;
    private @Nullable Subject chosen;
    private List<?> shown = List.of();

    RouteTabs(Workspace work, Runnable toBoard) {
        this.work = work;
        this.toBoard = toBoard;
        name = Styles.styled(
                new CommitField<Subject>(
                        "The route's name",
                        (subject, typed) -> change(
                                subject,
                                "Rename a route",
                                old -> new OtherRoute(
                                        typed.isBlank() ? null : typed.strip(),
                                        old.route(),
                                        old.expect(),
                                        old.extras()))),
                "small");
        name.setId("route-name");
        name.setPromptText("Name");
        name.setPrefColumnCount(9);
        name.addEventHandler(ActionEvent.ACTION, event -> toBoard.run());
        controls = Styles.styled(Layouts.row(name, Labels.label(" must", "muted", "small")), "tight", "phases");
        for (String ending : OtherRoute.ENDINGS) {
            ToggleButton button =
                    Styles.named(new ToggleButton(verb(ending)), "expect-" + ending, "It must " + verb(ending));
            button.setFocusTraversable(false);
            button.setOnAction(event -> {
                button.setSelected(true);
                toBoard.run();
                change(
                        Objects.requireNonNull(chosen),
                        "Change what a route must do",
                        old -> new OtherRoute(
                                old.name(), old.route(), ending, old.extras().without("expect")));
            });
            endings.put(ending, button);
            controls.getChildren().add(button);
        }
        controls.getChildren()
                .add(Styles.styled(
                        Buttons.button(
                                Feather.TRASH_2, "Remove this route", () -> remove(Objects.requireNonNull(chosen))),
                        "remove-route"));
        tabs.getChildren().add(controls);
        getChildren().add(tabs);
    }

    static String nameOf(OtherRoute route, int place) {
        return route.name() == null ? "route " + (place + 1) : WordText.quote(Escapes.line(route.name()), LONGEST_NAME);
    }

    static String verb(String ending) {
        return ending.equals("won") ? "win" : ending.equals("lost") ? "lose" : "not win";
    }

    void update() {
        Fixture fixture = work.now().fixture();
        List<OtherRoute> routes = fixture.intent().otherRoutes();
        boolean branched = work.playtest().isBranched();
        int place = work.playtest().otherRoute().orElse(-1);
        Layouts.show(this, !routes.isEmpty());
        Layouts.show(controls, place >= 0);
        if (place >= 0) {
            chosen =
                    new Subject(work.document().bind(), place, routes.get(place).route());
            name.show(chosen, Objects.toString(routes.get(place).name(), ""));
            endings.forEach((ending, button) ->
                    button.setSelected(ending.equals(routes.get(place).expect())));
        } else {
            name.release();
        }
        // The marks may be an edit behind, but never belong to other routes.
        Optional<CheckSummary> checked = work.checks()
                .latest(work.now().key())
                .filter(it -> it.fixture().intent().otherRoutes().equals(routes));
        List<?> subject = List.of(
                work.now().key(), routes, place, branched, checked.map(it -> List.of(it.problems(), it.route())));
        if (routes.isEmpty() || subject.equals(shown)) {
            return;
        }
        shown = subject;
        tabs.getChildren().retainAll(controls);
        if (fixture.expected().route() != null) {
            add(
                    "expectedRoute",
                    checked.map(it -> it.route() == CheckSummary.RouteState.HOLDS),
                    checked.map(CheckSummary::summary).orElse(""),
                    !branched,
                    () -> work.playtest().load(null, 0));
        }
        for (int i = 0; i < Math.min(routes.size(), MOST_SHOWN); i++) {
            add(routes.get(i), i, checked, i == place);
        }
        if (routes.size() > MOST_SHOWN) {
            tabs.getChildren()
                    .add(
                            tabs.getChildren().size() - 1,
                            Labels.label(
                                    "and " + Phrases.number(routes.size() - MOST_SHOWN) + " more", "muted", "small"));
        }
    }

    private void add(OtherRoute route, int place, Optional<CheckSummary> checked, boolean selected) {
        Optional<Problem> problem = checked.flatMap(it -> it.ofOtherRoute(place));
        Optional<Boolean> holds = checked.filter(it -> it.route() != CheckSummary.RouteState.UNPLAYABLE)
                .map(it -> problem.isEmpty());
        // The name field takes the place of the chosen tab's name, so that the row seldom wraps and the moves stay
        // under the pointer.
        add(
                selected ? "" : nameOf(route, place),
                holds,
                problem.map(Problem::message).orElse("It must " + verb(route.expect())),
                selected,
                () -> show(route, place));
    }

    private void add(String text, Optional<Boolean> holds, String tip, boolean selected, Runnable show) {
        ToggleButton tab =
                Styles.styled(new ToggleButton(holds.map(it -> it ? "✓ " : "✗ ").orElse("") + text), "route-tab");
        tab.setMnemonicParsing(false);
        tab.setFocusTraversable(false);
        tab.setSelected(selected);
        Styles.state(tab, "bad", !holds.orElse(true));
        Tooltips.tip(tab, () -> tip);
        tab.setOnAction(event -> {
            tab.setSelected(selected);
            toBoard.run();
            show.run();
        });
        tabs.getChildren().add(tabs.getChildren().size() - 1, tab);
    }

    /** One with a wrong {@code expect} can still be shown, and then mended. */
    private void show(OtherRoute route, int place) {
        if (!route.route().isEmpty()
                && route.route().length() <= Limits.MOVES
                && route.route().matches("[UDLR]*+")
                && !route.route().equals(work.now().fixture().expected().route())) {
            work.playtest().load(Route.parse(route.route()), 0);
            return;
        }
        Subject subject = new Subject(work.document().bind(), place, route.route());
        ButtonType remove = Dialogs.confirm("Remove it");
        String why = route.fault()
                .map(Phrases::capital)
                .orElse("It has no moves of its own: it is empty, or the same as expectedRoute");
        if (Dialogs.ask(getScene().getWindow(), "This route cannot be shown", why + ".", ButtonType.CANCEL, remove)
                .equals(remove)) {
            remove(subject);
        }
    }

    private void remove(Subject subject) {
        toBoard.run();
        change(subject, "Remove a route", old -> null);
    }

    private static boolean change(Subject subject, String step, Function<OtherRoute, @Nullable OtherRoute> change) {
        return subject.level.edit(step, now -> {
            OtherRoute old = now.fixture().intent().otherRoutes().stream()
                    .skip(subject.place)
                    .findFirst()
                    .filter(route -> route.route().equals(subject.letters))
                    .orElseThrow(() -> new RefusedEditException(step + " was not done: that route changed meanwhile"));
            return IntentEdits.changeRoute(now, old, change.apply(old));
        });
    }
}
