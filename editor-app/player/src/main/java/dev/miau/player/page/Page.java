package dev.miau.player.page;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Status;
import dev.miau.engine.play.State;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Ledger;
import dev.miau.player.Game;
import dev.miau.player.RecordFormat;
import dev.miau.player.Trace;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.StorageEvent;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLTextAreaElement;
import org.teavm.jso.json.JSON;

/** The page: one level of a world at a time, and what the tester does to it. */
public final class Page {
    private final List<WorldData.LevelData> levels;
    private final Recorder recorder;
    private final BoardCanvas board;
    private final LevelMenu list;
    private final SendDialog send;
    private final Stopwatch stopwatch = new Stopwatch();
    private Game game = new Game(State.start(Level.empty("", 1, 1)));
    private int place;
    private @Nullable Move lastRejected;

    private Page(WorldData world) {
        levels = Dom.list(world.getLevels());
        recorder = new Recorder(world);
        board = new BoardCanvas(Dom.list(world.getSprites()));
        list = new LevelMenu(levels, recorder, this::switchTo);
        send = new SendDialog(recorder, world);
    }

    /** Starts the page, once its data is in the document. */
    public static void main(String[] args) {
        WorldData world = (WorldData) JSON.parse(Dom.byId("world").getTextContent());
        HTMLDocument.current().setTitle(world.getTitle());
        Dom.setText("world-title", world.getTitle());
        Page page = new Page(world);
        page.begin();
        offerTrace((level, route) -> Trace.of(Levels.of(page.levels.get(level)), route));
    }

    void move(Move move) {
        if (game.state().status() == Status.WON || isFull()) {
            return;
        }
        Turn turn = game.play(move);
        // A key that is held against a wall is recorded once.
        if (turn.accepted() || move != lastRejected) {
            recorder.add(level(), move.letter(), stopwatch.lap(), game.state().status() == Status.WON);
        }
        lastRejected = turn.accepted() ? null : move;
        board.show(turn);
        show(turn.before().ledger(), turn.accepted() ? Messages.of(turn) : Messages.blocked(turn));
    }

    void undo() {
        if (game.canUndo() && !isFull()) {
            game.press(RecordFormat.UNDO);
            recorder.add(level(), RecordFormat.UNDO, stopwatch.lap(), false);
            showState();
        }
    }

    void restart() {
        recorder.restart(level());
        resume();
        Dom.byId("board").focus();
    }

    /** Says what is in the cell at a point of the window. */
    void inspect(int x, int y) {
        Dom.setText("message", Messages.contents(board.thingsAt(x, y)));
    }

    /** Returns whether the arrow keys are for scrolling a list, and not for the game. */
    boolean isReadingList() {
        return (list.isOpen() && Dom.byId("menu").getOffsetWidth() > 0)
                || HTMLDocument.current().getActiveElement().getTagName().equals("ASIDE");
    }

    void closeList() {
        Dom.byId("board").focus();
        list.setOpen(false);
    }

    private void begin() {
        Controls.install(this);
        ThemeSwitch.install(board::followTheme);
        HTMLTextAreaElement comment = (HTMLTextAreaElement) Dom.byId("comment-text");
        comment.setAttribute("maxlength", String.valueOf(RecordFormat.LONGEST_COMMENT));
        Dom.on(comment, "input", () -> recorder.setComment(level(), comment.getValue()));
        Dom.onClick("comment", () -> {
            comment.setValue(recorder.comment(level()));
            Dom.showModal(Dom.byId("comment-dialog"));
        });
        Dom.onClick("next", () -> nextUnwon().ifPresentOrElse(this::switchTo, this::offerRecord));
        Dom.onClick("send", this::offerRecord);
        Dom.on(HTMLDocument.current(), "visibilitychange", () -> {
            if (Dom.isHidden()) {
                keepIdleTime();
            }
            stopwatch.lap();
        });
        Window.current().addEventListener("storage", (Event event) -> {
            if (recorder.key().equals(((StorageEvent) event).getKey())) {
                recorder.reload();
                resume();
            }
        });
        String last = LocalStore.get(placeKey());
        open(last == null ? 0 : Integer.parseInt(last));
    }

    private void offerRecord() {
        keepIdleTime();
        send.open();
    }

    private void switchTo(int newPlace) {
        keepIdleTime();
        open(newPlace);
    }

    /** A tester who is stuck thinks longest after their last key. */
    private void keepIdleTime() {
        int millis = stopwatch.lap();
        if (game.state().status() != Status.WON) {
            recorder.addIdle(level(), millis);
        }
    }

    private void open(int newPlace) {
        place = newPlace;
        LocalStore.set(placeKey(), String.valueOf(place));
        Dom.setText("level-title", level().getTitle());
        resume();
        RulesView.explain(game.state().level());
        list.reveal(place);
        Dom.byId("board").focus();
    }

    /** Goes on with the level's attempt that is under way, or else from its start. */
    private void resume() {
        game = new Game(State.start(Levels.of(level())));
        recorder.openKeys(level()).chars().forEach(key -> game.press((char) key));
        showState();
    }

    private void showState() {
        lastRejected = null;
        board.show(game.state());
        show(game.state().ledger(), game.state().status() == Status.LOST ? Messages.lost() : "");
    }

    private void show(Ledger earlier, String message) {
        State state = game.state();
        RulesView.show(board.position(), earlier);
        list.show(place);
        Dom.setText("message", message);
        Dom.setText("moves", Messages.count(state.turn(), "move"));
        Dom.byId("undo").setAttribute("aria-disabled", String.valueOf(!game.canUndo()));
        Dom.toggle(Dom.byId("unstored"), "hidden", recorder.isStored());
        Dom.toggle(Dom.byId("win"), "hidden", state.status() != Status.WON);
        if (state.status() == Status.WON) {
            Dom.setText("win-text", "Won in " + Messages.count(state.turn(), "move") + "!");
            Dom.setText("next", nextUnwon().isPresent() ? "Next level" : "Send record");
            Dom.byId("next").focus();
        }
    }

    private boolean isFull() {
        boolean full = recorder.openKeys(level()).length() >= RecordFormat.MOST_KEYS;
        if (full) {
            Dom.setText("message", "This attempt is as long as a record can hold. Restart to play on.");
        }
        return full;
    }

    private OptionalInt nextUnwon() {
        return IntStream.range(1, levels.size())
                .map(step -> (place + step) % levels.size())
                .filter(it -> !recorder.isWon(levels.get(it)))
                .findFirst();
    }

    private WorldData.LevelData level() {
        return levels.get(place);
    }

    private String placeKey() {
        return recorder.key() + ":level";
    }

    /** Lets the browser checks compare this engine with the JVM's. It records nothing. */
    @JSBody(params = "tracer", script = "window.miauTrace = tracer;")
    private static native void offerTrace(Tracer tracer);

    @JSFunctor
    interface Tracer extends JSObject {
        String trace(int level, String route);
    }
}
