package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.panels.board.BoardView;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Route;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Popup;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.testfx.api.FxRobot;
import org.testfx.robot.BaseRobot;
import org.testfx.util.WaitForAsyncUtils;

/** Works the window as an author does, through TestFX's robot, and waits for it to come to rest after each gesture. */
abstract class Driver {
    private static final int PATIENCE_SECONDS = 60;

    final FxRobot robot = new FxRobot();
    private final BaseRobot hands = robot.robotContext().getBaseRobot();

    /** The editor's clock, in nanoseconds. It stands still unless the author pauses. */
    final AtomicLong clock = new AtomicLong();

    abstract EditorServices context();

    /** Lets enough time pass for the editor to take the next input as meant. */
    void pause() {
        // A dialog's guard starts again in a task of its own, which must have run.
        settle();
        clock.addAndGet(TimeUnit.SECONDS.toNanos(5));
    }

    static <T> T fx(Callable<T> work) {
        return WaitForAsyncUtils.waitForAsyncFx(TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS), work);
    }

    static void onFx(Runnable work) {
        fx(() -> {
            work.run();
            return true;
        });
    }

    /** Waits until no background job is left, and the views have drawn what the last one brought. */
    void settle() {
        Workers workers = context().work().workers();
        long deadline = deadline();
        while (true) {
            requireBefore(deadline, "the window never came to rest");
            await(workers::isIdle);
            long delivered = fx(workers::delivered);
            frames(2);
            if (fx(() -> workers.isIdle() && workers.delivered() == delivered)) {
                return;
            }
        }
    }

    void await(Callable<Boolean> condition) {
        long deadline = deadline();
        while (!fx(condition)) {
            requireBefore(deadline, "the window never came to the state waited for");
            WaitForAsyncUtils.sleep(5, TimeUnit.MILLISECONDS);
        }
    }

    private static long deadline() {
        return System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
    }

    private static void requireBefore(long deadline, String failure) {
        if (System.nanoTime() - deadline > 0) {
            throw new AssertionError(failure);
        }
    }

    private static void frames(int count) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            private int left = count;

            @Override
            public void handle(long nanos) {
                if (--left == 0) {
                    stop();
                    Platform.runLater(() -> done.complete(null));
                }
            }
        }.start());
        done.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    /** Presses keys together, such as Shortcut and S. */
    void press(KeyCode... chord) {
        holding(() -> {}, chord);
    }

    /** Presses keys one after another, as fast as they can come. */
    void tap(KeyCode... keys) {
        for (KeyCode key : keys) {
            hands.pressKeyboard(key);
            hands.releaseKeyboard(key);
        }
        settle();
    }

    void holding(Runnable gesture, KeyCode... keys) {
        List<KeyCode> real = Stream.of(keys)
                .map(key -> key == KeyCode.SHORTCUT ? shortcut() : key)
                .toList();
        real.forEach(hands::pressKeyboard);
        gesture.run();
        for (int place = real.size() - 1; place >= 0; place--) {
            hands.releaseKeyboard(real.get(place));
        }
        settle();
    }

    private static KeyCode shortcut() {
        return System.getProperty("os.name").startsWith("Mac") ? KeyCode.COMMAND : KeyCode.CONTROL;
    }

    void moves(String letters) {
        tap(Route.parse(letters).moves().stream()
                .map(move -> KeyCode.valueOf(move.name()))
                .toArray(KeyCode[]::new));
    }

    void write(String text) {
        Scene scene = fx(() -> topStage().getScene());
        text.chars().forEach(letter -> hands.typeKeyboard(scene, KeyCode.UNDEFINED, String.valueOf((char) letter)));
        settle();
    }

    /** Replaces a field's text, and leaves the keyboard there. */
    void fill(Node field, String text) {
        click(field);
        if (fx(() -> Window.getWindows().stream().anyMatch(Popup.class::isInstance))) {
            // The click opened the suggestions, and selected the text.
            write(text);
            return;
        }
        press(KeyCode.SHORTCUT, KeyCode.A);
        tap(KeyCode.BACK_SPACE);
        write(text);
    }

    void click(String query) {
        click(node(query));
    }

    void click(Node node) {
        drag(MouseButton.PRIMARY, middle(node));
    }

    void click(int x, int y) {
        drag(MouseButton.PRIMARY, cell(x, y));
    }

    /** Goes straight from one cell to the other, with no event between them. */
    void drag(int x, int y, int toX, int toY) {
        drag(MouseButton.PRIMARY, cell(x, y), cell(toX, toY));
    }

    void drag(MouseButton button, Point2D... path) {
        hands.moveMouse(path[0]);
        hands.pressMouse(button);
        if (path.length == 1) {
            // A finger is slower than a frame, so a control that moves when pressed loses the click on any machine.
            frames(2);
        }
        Stream.of(path).skip(1).forEach(hands::moveMouse);
        hands.releaseMouse(button);
        settle();
    }

    void point(Point2D place) {
        hands.moveMouse(place);
        settle();
    }

    void wheel(int notches) {
        hands.scrollMouse(notches);
        settle();
    }

    void menu(ActionId act) {
        click("#" + act.group().label().toLowerCase(Locale.ROOT) + "-menu");
        click("#" + act.id() + "-item");
    }

    Point2D cell(int x, int y) {
        BoardView board = node("#board");
        Point2D middle = fx(() -> board.localToScreen(board.middleOf(new Cell(x, y))));
        // A cell's middle is on a half pixel, and the transform to the screen adds a rounding error.
        return new Point2D(Math.rint(2 * middle.getX()) / 2, Math.rint(2 * middle.getY()) / 2);
    }

    static Bounds place(Node node) {
        return fx(() -> node.localToScreen(node.getLayoutBounds()));
    }

    Point2D middle(Node node) {
        return fx(() -> node.localToScreen(
                node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY()));
    }

    @SuppressWarnings("unchecked")
    <T extends Node> T node(String query) {
        List<Node> found = nodes(query);
        assertThat(found).as("what shows of " + query).isNotEmpty();
        return (T) found.get(0);
    }

    /** Returns the nodes that match and show, from the top down. */
    List<Node> nodes(String query) {
        return fx(() -> robot.lookup(query).queryAll().stream()
                .filter(Driver::shows)
                .sorted(Comparator.comparingDouble(
                        node -> node.localToScreen(0, 0).getY()))
                .toList());
    }

    String text(String query) {
        Node node = node(query);
        return fx(() -> node instanceof TextInputControl field ? field.getText() : ((Labeled) node).getText());
    }

    /** Returns the texts that show in a part of the window, from the top down. */
    List<String> texts(String query) {
        Node part = node(query);
        return fx(() -> part.lookupAll(".label").stream()
                .filter(Driver::shows)
                .sorted(Comparator.comparingDouble(
                        node -> node.localToScreen(0, 0).getY()))
                .map(node -> Objects.requireNonNullElse(((Labeled) node).getText(), ""))
                .filter(text -> !text.isEmpty())
                .toList());
    }

    /** Returns what a screen reader would say of each row of a list that is in sight. */
    List<String> rows(String list) {
        List<Node> cells = nodes(list + " .list-cell");
        return fx(() -> cells.stream()
                .map(Driver::spoken)
                .filter(text -> !text.isEmpty())
                .toList());
    }

    Node row(String list, String text) {
        List<Node> cells = nodes(list + " .list-cell");
        return fx(() -> cells.stream()
                        .filter(cell -> spoken(cell).contains(text))
                        .findFirst())
                .orElseThrow(() -> new AssertionError("no row with " + text + " in " + rows(list)));
    }

    Optional<DialogPane> dialog() {
        return fx(() -> Optional.of(topStage().getScene().getRoot())
                .filter(DialogPane.class::isInstance)
                .map(DialogPane.class::cast));
    }

    String dialogText() {
        return String.join("\n", texts(".dialog-pane"));
    }

    Node dialogButton(String text) {
        DialogPane pane = dialog().orElseThrow(() -> new AssertionError("no dialog is open"));
        return fx(() -> pane.getButtonTypes().stream()
                .filter(type -> type.getText().equals(text))
                .map(pane::lookupButton)
                .findFirst()
                .orElseThrow());
    }

    void answer(String text) {
        Node button = dialogButton(text);
        pause();
        click(button);
        // With no window manager, nothing hands the keyboard back.
        onFx(() -> topStage().requestFocus());
        settle();
    }

    static boolean has(Node node, String pseudoClass) {
        return fx(() -> node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(pseudoClass)));
    }

    private static Stage topStage() {
        List<Window> stages =
                Window.getWindows().stream().filter(Stage.class::isInstance).toList();
        return (Stage) stages.get(stages.size() - 1);
    }

    private static String spoken(Node cell) {
        String text = cell instanceof Labeled labeled ? labeled.getText() : null;
        return Objects.requireNonNullElse(cell.getAccessibleText(), Objects.requireNonNullElse(text, ""));
    }

    private static boolean shows(Node node) {
        return node.isVisible() && (node.getParent() == null || shows(node.getParent()));
    }
}
