package dev.miau.editor.ui.panels.board;

import dev.miau.editor.model.analysis.HintFinder;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.tools.ThingFilter;
import dev.miau.editor.model.tools.ToolController;
import dev.miau.editor.model.tools.ToolKind;
import dev.miau.editor.model.tools.ToolSettings;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.EventText;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.RouteText;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.actions.Keymap;
import dev.miau.editor.ui.controls.FxImages;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import java.util.List;
import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The bar over the board: how to use the chosen tool, or how the game stands. */
public final class BoardBar extends HBox {
    private final Workspace work;
    private final ToolSettings toolSettings;
    private final SearchServices searches;
    private final ActionRegistry actions;
    private final Keymap keymap;
    private final Settings settings;
    private final Label title = Labels.label("", "strong");
    private final Label detail = Layouts.grow(Labels.label("", "muted"));
    private final TypeBar typeBar;
    private final Button keep;
    private final Button pin;
    private final Button hint;
    private @Nullable Stamp pictured;

    public BoardBar(
            Workspace work,
            ToolSettings toolSettings,
            ToolController toolController,
            SearchServices searches,
            ActionRegistry actions,
            Keymap keymap,
            Settings settings) {
        this.work = work;
        this.toolSettings = toolSettings;
        this.searches = searches;
        this.actions = actions;
        this.keymap = keymap;
        this.settings = settings;
        Styles.styled(this, "row", "board-bar");
        title.setId("board-title");
        detail.setId("board-detail");
        title.setMaxWidth(240);
        Tooltips.tip(title, title::getText);
        detail.setWrapText(true);
        detail.setPrefWidth(0);
        Tooltips.tip(detail, detail::getText);
        typeBar = Layouts.grow(new TypeBar(work, toolSettings, toolController, actions, keymap));
        keep = Styles.styled(actions.button(ActionId.KEEP_ROUTE, "Keep as expectedRoute"), "success");
        pin = actions.button(ActionId.PIN_ROUTE, "Pin");
        hint = Styles.styled(actions.button(ActionId.HINT, "Hint"), "fix");
        getChildren().addAll(title, detail, typeBar, hint, keep, pin);
        searches.hints().changed().listen(this::update);
        toolSettings.changed().follow(this::update);
        work.playtest().changed().listen(this::update);
        work.document().changed().listen(this::update);
        keymap.changed().listen(this::update);
        settings.onLookChange(() -> {
            pictured = null;
            update();
        });
    }

    private void update() {
        boolean playing = work.playtest().isPlaying();
        PlayCursor playCursor = work.playtest().shown().orElse(null);
        Status status = playCursor == null ? Status.PLAYING : playCursor.state().status();
        boolean typing = !playing && toolSettings.tool() == ToolKind.TYPE;
        Layouts.show(typeBar, typing);
        Layouts.show(hint, playing && status == Status.PLAYING);
        Layouts.show(detail, !typing);
        Layouts.show(keep, status == Status.WON && actions.isEnabled(ActionId.KEEP_ROUTE));
        Layouts.show(pin, status != Status.PLAYING && actions.isEnabled(ActionId.PIN_ROUTE));
        Styles.state(this, "won", status == Status.WON);
        Styles.state(this, "lost", status == Status.LOST);
        Styles.state(this, "blocked", playCursor != null && playCursor.rejected() != null && status == Status.PLAYING);
        if (!playing) {
            showTool();
        } else if (playCursor != null) {
            pictured = null;
            showGame(playCursor);
        }
    }

    private void showTool() {
        ToolKind tool = toolSettings.tool();
        if (!tool.paints()) {
            pictured = null;
            title.setGraphic(null);
        } else if (!toolSettings.stamp().equals(pictured)) {
            pictured = toolSettings.stamp();
            title.setGraphic(FxImages.of(settings, pictured, 24));
        }
        title.setText(Phrases.capital(
                tool.paints() ? toolSettings.stamp().toString() : tool.name().toLowerCase(Locale.ROOT)));
        String things = toolSettings.filter() == ThingFilter.ALL
                ? "everything"
                : toolSettings.filter().name().toLowerCase(Locale.ROOT);
        detail.setText(
                switch (tool) {
                    case SELECT ->
                        "Drag a box to select " + (toolSettings.filter() == ThingFilter.ALL ? "things" : things)
                                + " · Shift adds · drag or arrow keys move it";
                    case BRUSH -> "Click or drag · Shift for a line · Alt+click picks · right-click erases";
                    case RECTANGLE -> "Drag from corner to corner · right-click erases";
                    case FILL -> "Click to fill the cells that hold the same · right-click erases";
                    case ERASE -> "Click or drag to erase " + things + " · right-click erases only the top thing";
                    case TYPE -> "";
                });
    }

    private void showGame(PlayCursor playCursor) {
        State state = playCursor.state();
        Turn rejected = playCursor.rejected();
        HintFinder.Hint given = searches.hints().hint().orElse(null);
        if (given != null) {
            show(Feather.HELP_CIRCLE, given.title(), given.detail());
        } else if (state.status() == Status.WON) {
            show(
                    Feather.STAR,
                    "Won in " + Phrases.count(state.turn(), "move"),
                    RouteText.comparedWithStored(playCursor.route(), work.now().fixture()));
        } else if (state.status() == Status.LOST) {
            show(
                    Feather.X_OCTAGON,
                    "Lost",
                    Phrases.capital(EventText.whyLost(state)) + " · " + keymap.mention(ActionId.STEP_BACK)
                            + " steps back");
        } else if (rejected != null) {
            show(
                    Feather.SLASH,
                    "Blocked " + Phrases.arrow(rejected.move()),
                    rejected.whyRejected().orElse(""));
        } else {
            show(Feather.PLAY, "Turn " + Phrases.number(state.turn()), playKeys());
        }
    }

    private String playKeys() {
        List<ActionId> moves = List.of(ActionId.MOVE_UP, ActionId.MOVE_LEFT, ActionId.MOVE_DOWN, ActionId.MOVE_RIGHT);
        List<String> letters = moves.stream()
                .flatMap(act -> keymap.keys(act).stream()
                        .filter(key -> !key.code().isArrowKey())
                        .limit(1))
                .map(key -> key.text(keymap.system()))
                .toList();
        boolean arrows = moves.stream()
                .allMatch(act ->
                        keymap.keys(act).stream().anyMatch(key -> key.code().isArrowKey()));
        String others = String.join(letters.stream().allMatch(key -> key.length() == 1) ? "" : ", ", letters);
        return (arrows ? "Arrows" + (others.isEmpty() ? "" : " or " + others) : others) + " move · "
                + keymap.mention(ActionId.STEP_BACK) + " steps back · " + keymap.mention(ActionId.RESTART)
                + " restarts · "
                + keymap.mention(ActionId.TOGGLE_PLAY) + " edits";
    }

    private void show(Feather icon, String heading, String text) {
        if (!(title.getGraphic() instanceof FontIcon old && old.getIconCode() == icon)) {
            title.setGraphic(Labels.icon(icon));
        }
        title.setText(heading);
        detail.setText(text);
    }
}
