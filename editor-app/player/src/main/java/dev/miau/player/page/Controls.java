package dev.miau.player.page;

import dev.miau.engine.level.Move;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLDocument;

/** Turns keys, swipes and the arrow buttons into moves. */
final class Controls {
    /** In points. A shorter stroke is a tap. */
    private static final int SHORTEST_SWIPE = 24;

    /** By the key's place, so that the four stay together on any layout. */
    private static final Map<String, Move> MOVES = Map.of(
            "ArrowUp",
            Move.UP,
            "ArrowDown",
            Move.DOWN,
            "ArrowLeft",
            Move.LEFT,
            "ArrowRight",
            Move.RIGHT,
            "KeyW",
            Move.UP,
            "KeyS",
            Move.DOWN,
            "KeyA",
            Move.LEFT,
            "KeyD",
            Move.RIGHT);

    private final Page page;
    private @Nullable MouseEvent pressed;

    private Controls(Page page) {
        this.page = page;
    }

    static void install(Page page) {
        Controls controls = new Controls(page);
        HTMLDocument.current().addEventListener("keydown", (Event event) -> controls.key((KeyboardEvent) event));
        Dom.byId("board").addEventListener("pointerdown", (Event event) -> controls.pressed = (MouseEvent) event);
        HTMLDocument.current().addEventListener("pointerup", (Event event) -> controls.release((MouseEvent) event));
        // Or the browser takes a swipe for a fling, and the next tap for the end of that.
        Dom.byId("board").addEventListener("touchmove", Event::preventDefault);
        for (Move move : Move.values()) {
            Dom.onClick("move-" + move.letter(), () -> page.move(move));
        }
        Dom.onClick("undo", page::undo);
        Dom.onClick("restart", page::restart);
    }

    private void key(KeyboardEvent event) {
        if (Dom.hasOpenDialog() || event.isAltKey()) {
            return;
        }
        boolean plain = !event.isCtrlKey() && !event.isMetaKey();
        Move move = MOVES.getOrDefault(event.getCode(), MOVES.get(event.getKey()));
        if (event.getKey().equals("Escape")) {
            page.closeList();
        } else if (page.isReadingList()) {
            return;
        } else if (plain && move != null) {
            page.move(move);
        } else if (is(event, "Z") || (plain && event.getKey().equals("Backspace"))) {
            page.undo();
        } else if (plain && is(event, "R")) {
            page.restart();
        } else {
            return;
        }
        event.preventDefault();
    }

    /** A layout with no Latin letters goes by the key's place. */
    private static boolean is(KeyboardEvent event, String letter) {
        String key = event.getKey();
        return key.equalsIgnoreCase(letter)
                || (key.length() == 1 && key.charAt(0) > '~' && event.getCode().equals("Key" + letter));
    }

    private void release(MouseEvent event) {
        MouseEvent from = pressed;
        pressed = null;
        if (from == null) {
            return;
        }
        int dx = event.getClientX() - from.getClientX();
        int dy = event.getClientY() - from.getClientY();
        if (Math.max(Math.abs(dx), Math.abs(dy)) < SHORTEST_SWIPE) {
            page.inspect(from.getClientX(), from.getClientY());
        } else if (Math.abs(dx) > Math.abs(dy)) {
            page.move(dx > 0 ? Move.RIGHT : Move.LEFT);
        } else {
            page.move(dy > 0 ? Move.DOWN : Move.UP);
        }
    }
}
