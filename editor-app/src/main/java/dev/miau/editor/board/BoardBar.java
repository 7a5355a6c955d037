package dev.miau.editor.board;

import dev.miau.editor.document.Moment;
import dev.miau.editor.edits.Stamp;
import dev.miau.editor.explain.EventText;
import dev.miau.editor.explain.Phrases;
import dev.miau.editor.explain.RouteText;
import dev.miau.editor.search.Hints;
import dev.miau.editor.tools.Layer;
import dev.miau.editor.tools.Tool;
import dev.miau.editor.tools.Toolbox;
import dev.miau.editor.ui.Act;
import dev.miau.editor.ui.Context;
import dev.miau.editor.ui.Keymap;
import dev.miau.editor.ui.Ui;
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

/** The bar over the board: how to use the tool in hand, or how the game stands. */
public final class BoardBar extends HBox {
    private final Context context;
    private final Label title = Ui.label("", "strong");
    private final Label detail = Ui.grow(Ui.label("", "muted"));
    private final TypeBar typeBar;
    private final Button keep;
    private final Button pin;
    private final Button hint;
    private @Nullable Stamp pictured;

    public BoardBar(Context context) {
        this.context = context;
        Ui.styled(this, "row", "board-bar");
        title.setId("board-title");
        detail.setId("board-detail");
        title.setMaxWidth(240);
        Ui.tip(title, title::getText);
        detail.setWrapText(true);
        detail.setPrefWidth(0);
        Ui.tip(detail, detail::getText);
        typeBar = Ui.grow(new TypeBar(context));
        keep = Ui.styled(context.actions().button(Act.KEEP_ROUTE, "Keep as expectedRoute"), "success");
        pin = context.actions().button(Act.PIN_ROUTE, "Pin");
        hint = Ui.styled(context.actions().button(Act.HINT, "Hint"), "fix");
        getChildren().addAll(title, detail, typeBar, hint, keep, pin);
        context.searches().hints().changed().listen(this::update);
        context.toolbox().changed().follow(this::update);
        context.playtest().changed().listen(this::update);
        context.document().changed().listen(this::update);
        context.keymap().changed().listen(this::update);
        context.settings().onLookChange(() -> {
            pictured = null;
            update();
        });
    }

    private void update() {
        boolean playing = context.playtest().isPlaying();
        Moment moment = context.playtest().shown().orElse(null);
        Status status = moment == null ? Status.PLAYING : moment.state().status();
        boolean typing = !playing && context.toolbox().tool() == Tool.TYPE;
        Ui.show(typeBar, typing);
        Ui.show(hint, playing && status == Status.PLAYING);
        Ui.show(detail, !typing);
        Ui.show(keep, status == Status.WON && context.actions().isEnabled(Act.KEEP_ROUTE));
        Ui.show(pin, status != Status.PLAYING && context.actions().isEnabled(Act.PIN_ROUTE));
        Ui.state(this, "won", status == Status.WON);
        Ui.state(this, "lost", status == Status.LOST);
        Ui.state(this, "blocked", moment != null && moment.rejected() != null && status == Status.PLAYING);
        if (!playing) {
            showTool();
        } else if (moment != null) {
            pictured = null;
            showGame(moment);
        }
    }

    private void showTool() {
        Toolbox toolbox = context.toolbox();
        Tool tool = toolbox.tool();
        if (!tool.paints()) {
            pictured = null;
            title.setGraphic(null);
        } else if (!toolbox.stamp().equals(pictured)) {
            pictured = toolbox.stamp();
            title.setGraphic(context.picture(pictured, 24));
        }
        title.setText(Phrases.capital(
                tool.paints() ? toolbox.stamp().toString() : tool.name().toLowerCase(Locale.ROOT)));
        String things = toolbox.layer() == Layer.ALL
                ? "everything"
                : toolbox.layer().name().toLowerCase(Locale.ROOT);
        detail.setText(
                switch (tool) {
                    case SELECT ->
                        "Drag a box to select " + (toolbox.layer() == Layer.ALL ? "things" : things)
                                + " · Shift adds · drag or arrow keys move it";
                    case BRUSH -> "Click or drag · Shift for a line · Alt+click picks · right-click erases";
                    case RECTANGLE -> "Drag from corner to corner · right-click erases";
                    case FILL -> "Click to fill the cells that hold the same · right-click erases";
                    case ERASE -> "Click or drag to erase " + things + " · right-click erases only the top thing";
                    case TYPE -> "";
                });
    }

    private void showGame(Moment moment) {
        State state = moment.state();
        Turn rejected = moment.rejected();
        Hints.Hint given = context.searches().hints().hint().orElse(null);
        if (given != null) {
            show(Feather.HELP_CIRCLE, given.title(), given.detail());
        } else if (state.status() == Status.WON) {
            show(
                    Feather.STAR,
                    "Won in " + Phrases.count(state.turn(), "move"),
                    RouteText.comparedWithStored(
                            moment.route(), context.work().now().fixture()));
        } else if (state.status() == Status.LOST) {
            show(
                    Feather.X_OCTAGON,
                    "Lost",
                    Phrases.capital(EventText.whyLost(state)) + " · "
                            + context.keymap().mention(Act.STEP_BACK) + " steps back");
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
        Keymap keymap = context.keymap();
        List<Act> moves = List.of(Act.MOVE_UP, Act.MOVE_LEFT, Act.MOVE_DOWN, Act.MOVE_RIGHT);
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
                + keymap.mention(Act.STEP_BACK) + " steps back · " + keymap.mention(Act.RESTART) + " restarts · "
                + keymap.mention(Act.TOGGLE_PLAY) + " edits";
    }

    private void show(Feather icon, String heading, String text) {
        if (!(title.getGraphic() instanceof FontIcon old && old.getIconCode() == icon)) {
            title.setGraphic(Ui.icon(icon));
        }
        title.setText(heading);
        detail.setText(text);
    }
}
