package dev.miau.editor.ui.window;

import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.persistence.FileController;
import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.editor.render.art.CellPainter;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.Dialogs;
import dev.miau.editor.ui.controls.FxImages;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.input.HostEnvironment;
import dev.miau.editor.ui.input.InputGuard;
import dev.miau.editor.ui.panels.board.BoardBar;
import dev.miau.editor.ui.panels.board.BoardView;
import dev.miau.editor.ui.panels.changes.CompareActions;
import dev.miau.editor.ui.panels.filemenu.DiskChangeBar;
import dev.miau.editor.ui.panels.filemenu.FileActions;
import dev.miau.editor.ui.panels.filemenu.FilePicker;
import dev.miau.editor.ui.panels.filemenu.RecordActions;
import dev.miau.editor.ui.panels.findings.SolverActions;
import dev.miau.editor.ui.panels.findings.TrialActions;
import dev.miau.editor.ui.panels.inspector.InspectorTabs;
import dev.miau.editor.ui.panels.ledger.LedgerView;
import dev.miau.editor.ui.panels.levels.LevelActions;
import dev.miau.editor.ui.panels.levels.LevelClipboard;
import dev.miau.editor.ui.panels.levels.LevelList;
import dev.miau.editor.ui.panels.levels.LevelSetActions;
import dev.miau.editor.ui.panels.palette.LookActions;
import dev.miau.editor.ui.panels.palette.PaletteView;
import dev.miau.editor.ui.panels.timeline.PlayActions;
import dev.miau.editor.ui.panels.timeline.TimelineView;
import dev.miau.engine.level.Thing;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.PopupWindow;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The editor's one window: it makes the parts, and puts them in their places. */
public final class EditorWindow {
    private final Stage stage;
    private final StartupData start;
    private final EditorServices context;
    private final WindowPreferences memory;
    private final FileActions files;
    private final StackPane root = new StackPane();
    private final LatePanels latePanels = new LatePanels();
    private final WindowBody body;
    private @Nullable CommandPalette palette;

    /** Fills a stage from {@link MainStage}. The stage is hidden once the author has quit, and all is put away. */
    public EditorWindow(Stage stage, StartupData start, FilePicker picker, HostEnvironment host) {
        this.stage = stage;
        context = EditorServices.create(Workspace.create(Platform::runLater), host);
        InputGuard.install(stage, host.nanos());
        context.document().displaced().listen(this::dropInput);
        this.start = start;
        WindowStyle.loadFonts();
        memory = new WindowPreferences(start.preferences(), context.work().workers());
        memory.keep(context.settings());
        memory.keep(context.keymap());
        Scene scene = stage.getScene();
        // Before the first control is made, which would load JavaFX's own theme if it found none.
        WindowStyle.apply(scene, context.settings());
        files = new FileActions(
                context.work(),
                context.overview(),
                context.actions(),
                context.settings(),
                stage,
                start.data(),
                start.preferences(),
                picker,
                () -> memory.saveNow(this::close));
        files.fileController().adopt(start.opened());
        bindActions(picker);
        BoardView board = board();
        body = new WindowBody(context, panels(board));
        root.getChildren().add(withBars(board));
        root.setId("editor");
        scene.setRoot(root);
        memory.keep(stage);

        RecordActions records = new RecordActions(
                context.work(),
                context.records(),
                context.actions(),
                () -> picker.pickMany(
                        stage,
                        FilePicker.Purpose.RECORDS,
                        files.fileController().origin().path()),
                stage);
        files.acceptDrops(scene, records::open);

        context.settings().scale.bind(stage.renderScaleXProperty());
    }

    public EditorServices context() {
        return context;
    }

    /** Hands the window over to the author. */
    public void begin() {
        Thread.currentThread()
                .setUncaughtExceptionHandler(new UncaughtErrorHandler(
                        stage,
                        start.data().log(),
                        files::secureWork,
                        () -> context.document().freeMemory(1)));
        root.applyCss();
        // After the menu bar has its skin, so that the bar sees each key first.
        KeyRouter.install(context, body::takeKeyboard, stage.getScene());
        context.actions().run(ActionId.GO_TO_BOARD);
        latePanels.fill();
        Platform.runLater(() -> {
            stage.getIcons()
                    .add(FxImages.image(
                            CellPainter.paint(AppearanceResolver.plain(Thing.Kind.OBJECT, "MIAU"), 128, Theme.DARK)));
            files.fileController().changed().follow(memory::saveSoon);
            if (start.refusal() != null) {
                Dialogs.tell(stage, "The file cannot be opened", start.refusal());
            }
            files.offerRecovery();
        });
    }

    /** Closes the window and stops its threads, asking nothing. */
    public void close() {
        context.work().workers().close();
        stage.hide();
    }

    /** Open menus and the next keys were meant for a level that has just gone. */
    private void dropInput() {
        InputGuard.of(stage).pauseKeys();
        Platform.runLater(root::requestFocus);
        List.copyOf(Window.getWindows()).stream()
                .filter(PopupWindow.class::isInstance)
                .forEach(Window::hide);
    }

    private void bindActions(FilePicker picker) {
        ActionRegistry actions = context.actions();
        LevelClipboard clipboard = new LevelClipboard(context.work(), context.overview(), stage);
        EditActions.bind(
                context.work(),
                clipboard::paste,
                context.toolSettings(),
                context.toolController(),
                context.actions(),
                context.settings());
        OrientActions.bind(context.work(), actions, context.settings());
        LevelActions.bind(context.work(), context.overview().search(), actions, stage);
        LevelSetActions.bind(context.work(), context.overview(), clipboard, actions, context.keymap(), stage);
        OverviewActions.bind(context, clipboard, () -> body.focusSearch());
        PlayActions.bind(context.work(), context.actions(), stage);
        SolverActions.bind(context.work(), context.searches(), context.actions(), context.settings());
        TrialActions.bind(context.work(), context.searches().trials(), context.toolSettings(), context.actions());
        FileController file = files.fileController();
        CompareActions.bind(
                context.work(),
                actions,
                file,
                () -> picker.pick(
                        stage, FilePicker.Purpose.COMPARE, file.origin().path(), ""),
                stage);
        LookActions.bind(
                context.work(),
                context.toolSettings(),
                actions,
                context.settings(),
                file,
                owner -> picker.pick(
                        owner, FilePicker.Purpose.LOOK, file.origin().path(), ""),
                stage);
        actions.on(ActionId.COMMANDS, this::openPalette);
        actions.on(ActionId.SHORTCUTS, () -> new KeySheet(context.keymap()).show(stage));
        actions.on(ActionId.ABOUT, () -> AboutDialog.show(stage, start.data()));
        Workspace work = context.work();
        Stream.of(
                        work.document().changed(),
                        work.playtest().changed(),
                        work.checks().changed(),
                        context.toolSettings().changed())
                .forEach(signal -> signal.listen(actions::refresh));
    }

    private BoardView board() {
        return Layouts.grow(new BoardView(
                context.work(),
                context.toolSettings(),
                context.toolController(),
                context.searches().trials(),
                context.records(),
                context.actions(),
                context.settings(),
                context.host()));
    }

    private Region panels(BoardView board) {
        VBox boardPane = new VBox(
                new TipBar(
                        context.work(),
                        context.actions(),
                        context.keymap(),
                        context.settings(),
                        files.fileController().origin().path() == null),
                new BoardBar(
                        context.work(),
                        context.toolSettings(),
                        context.toolController(),
                        context.searches(),
                        context.actions(),
                        context.keymap(),
                        context.settings()),
                board);
        LedgerView ledger = new LedgerView(
                context.work(), context.searches(), context.actions(), context.keymap(), context.settings().showParse);
        TimelineView timeline = timeline();
        InspectorTabs inspectors = Inspectors.of(context, stage);
        // The timeline comes with the board, whose size depends on it.
        return new PanelLayout(
                context,
                memory,
                new PanelLayout.Panels(
                        boardPane,
                        latePanels.placeFor(levelList()),
                        latePanels.placeFor(new PaletteView(
                                context.work(), context.toolSettings(), context.actions(), context.settings())),
                        latePanels.placeFor(ledger),
                        latePanels.placeFor(inspectors),
                        inspectors.strip(),
                        timeline,
                        ledger::parse));
    }

    private Parent withBars(BoardView board) {
        return new VBox(
                menuRow(),
                WindowBars.tools(
                        context.work(),
                        context.overview(),
                        context.toolSettings(),
                        context.actions(),
                        context.keymap()),
                body,
                new StatusLine(
                        context.work(),
                        context.overview(),
                        context.toolController(),
                        context.searches(),
                        context.actions(),
                        context.keymap(),
                        board.zoom()));
    }

    private LevelList levelList() {
        return new LevelList(
                context.work(),
                context.overview().search(),
                context.searches(),
                context.actions(),
                context.settings(),
                context.host());
    }

    private TimelineView timeline() {
        return new TimelineView(
                context.work(),
                context.searches(),
                context.actions(),
                context.keymap(),
                context.settings(),
                context.host());
    }

    private HBox menuRow() {
        Label name = fileName();
        DiskChangeBar diskChange = new DiskChangeBar(context.actions(), files.fileController());
        // It takes the name's place, so that nothing moves under the pointer.
        diskChange.visibleProperty().addListener((property, old, shown) -> Layouts.show(name, !shown));
        return Styles.styled(
                new HBox(
                        Layouts.rigid(Layouts.grow(WindowBars.menus(context.actions(), context.keymap(), files))),
                        name,
                        diskChange),
                "menu-row");
    }

    private Label fileName() {
        Label name = Labels.label("", "muted", "file-name");
        FileController fileController = files.fileController();
        Runnable update = () -> {
            name.setText(Escapes.line(fileController.origin().name()) + (fileController.isUnsaved() ? " •" : ""));
            stage.setTitle(name.getText() + " – Miau Editor");
        };
        fileController.changed().follow(update);
        context.document().changed().listen(update);
        Tooltips.tip(
                name,
                () -> Objects.toString(fileController.origin().path(), "Not saved to a file yet")
                        + (fileController.isUnsaved() ? "\nThere are unsaved changes" : ""));
        return name;
    }

    private void openPalette() {
        if (palette == null) {
            palette = new CommandPalette(
                    context.work(), context.overview(), context.actions(), context.keymap(), body::takeKeyboard);
            root.getChildren().add(palette);
        }
        palette.open();
    }
}
