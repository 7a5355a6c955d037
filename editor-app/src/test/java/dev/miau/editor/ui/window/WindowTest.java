package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.workspace.Highlight;
import dev.miau.editor.persistence.DataFolder;
import dev.miau.editor.persistence.OperatingSystem;
import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.persistence.SampleWorld;
import dev.miau.editor.ui.input.HostEnvironment;
import dev.miau.editor.ui.panels.board.BoardView;
import dev.miau.editor.ui.panels.filemenu.FilePicker;
import dev.miau.engine.file.TextBoard;
import dev.miau.engine.file.UnreadableException;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.logging.Logger;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;

/** Gives each test a window of its own, with its own data folder, and fails it if the editor logs an error. */
abstract class WindowTest extends Driver {
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    /** The answers of the file dialog, in order. With none left, it is cancelled. */
    final Deque<Path> picks = new ConcurrentLinkedDeque<>();

    final List<String> suggestedNames = new CopyOnWriteArrayList<>();

    @TempDir
    Path folder;

    Stage stage;

    /** Whose keys and gestures the next window follows. */
    OperatingSystem system = OperatingSystem.current();

    private EditorWindow window;
    private final List<String> warnings = new CopyOnWriteArrayList<>();

    @BeforeAll
    static void startToolkit() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
    }

    @BeforeEach
    void listenForStyleWarnings() {
        Logger.getLogger("javafx.css").setFilter(entry -> warnings.add(entry.getMessage()));
        JAVAFX_LOG.setFilter(entry -> false);
    }

    @AfterEach
    void closeWindow() throws IOException {
        close();
        Path log = data().log();
        assertThat(Files.exists(log) ? Files.readString(log) : "")
                .as("the error log")
                .isEmpty();
        assertThat(warnings).isEmpty();
    }

    @Override
    EditorServices context() {
        return window.context();
    }

    DataFolder data() {
        return new DataFolder(folder.resolve("data"));
    }

    /** Opens a world of one level with these rows, and returns its file. */
    Path open(String... rows) throws IOException {
        return open(World.of(List.of(Fixture.of(board(rows)))));
    }

    Path open(World world) throws IOException {
        Path file = folder.resolve("world.json");
        WorldFile.write(world, file);
        start(file);
        return file;
    }

    Path openTidewater(int level) throws IOException {
        Path file = open(SampleWorld.TIDEWATER.read());
        tap(Collections.nCopies(level, KeyCode.PAGE_DOWN).toArray(KeyCode[]::new));
        return file;
    }

    /** Most tests are not about the tips, and should not wait for a search after each edit. */
    void prepare(Preferences preferences) {
        preferences.set("showTips", false);
        preferences.set("searchAfterEdits", false);
    }

    void start(@Nullable Path file) {

        Preferences preferences = Preferences.load(data().preferences());
        prepare(preferences);
        StartupData start = StartupData.prepare(data(), preferences, file);
        FilePicker picker = (owner, purpose, near, name) -> {
            suggestedNames.add(name);
            return Optional.ofNullable(picks.poll());
        };
        onFx(() -> {
            stage = MainStage.show(preferences);
            window = new EditorWindow(stage, start, picker, new HostEnvironment(system, clock::get, false));
            stage.setX(0);
            stage.setY(0);
            window.begin();
            stage.requestFocus();
        });
        await(() -> stage.getScene().lookup(LatePanels.EMPTY_PLACE) == null);
        point(new Point2D(700, 10));
    }

    void close() {
        onFx(() -> {
            if (window != null) {
                window.close();
            }
            List.copyOf(Window.getWindows()).forEach(Window::hide);
        });
    }

    static Level board(String... rows) {
        try {
            return TextBoard.parse(String.join("\n", rows), "a");
        } catch (UnreadableException mistake) {
            throw new AssertionError(mistake);
        }
    }

    Snapshot now() {
        return fx(() -> context().work().now());
    }

    Level level() {
        return now().level();
    }

    /** Checks the board on show, which in play is not the level. */
    void assertBoard(String... rows) {
        assertThat(TextBoard.format(fx(() -> context().position().level()))).isEqualTo(TextBoard.format(board(rows)));
    }

    Highlight highlight() {
        return fx(() -> context().work().highlighter().highlight());
    }

    String title() {
        return fx(stage::getTitle);
    }

    Optional<String> undoName() {
        return fx(() -> context().document().undoName());
    }

    void undo() {
        press(KeyCode.SHORTCUT, KeyCode.Z);
    }

    /** Clicks a tile of the palette, named like "word IS". */
    void pick(String name) {
        List<Node> tiles = nodes(".palette-tile");
        click(fx(() -> tiles.stream()
                .filter(tile -> name.equals(tile.getAccessibleText()))
                .findFirst()
                .orElseThrow()));
    }

    String clipboard() {
        return fx(() -> Clipboard.getSystemClipboard().getString());
    }

    /** Returns the colour of the board's picture in the middle of a cell. */
    int colorAt(int x, int y) {
        BoardView board = node("#board");
        return fx(() -> {
            Point2D middle = board.middleOf(new Cell(x, y));
            return board.snapshot(null, null).getPixelReader().getArgb((int) middle.getX(), (int) middle.getY());
        });
    }
}
