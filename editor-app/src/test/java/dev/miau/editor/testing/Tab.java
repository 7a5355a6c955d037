package dev.miau.editor.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.miau.engine.level.Route;
import java.io.FileFilter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** A browser's tab, worked with real keys, clicks and touches. */
public final class Tab {
    private static final Map<String, Integer> KEY_CODES = Map.of(
            "ArrowLeft",
            37,
            "ArrowUp",
            38,
            "ArrowRight",
            39,
            "ArrowDown",
            40,
            "Enter",
            13,
            "Tab",
            9,
            "Escape",
            27,
            "Backspace",
            8);

    private final Browser browser;
    private final String context;
    private final String session;

    Tab(Browser browser, String context) {
        this.browser = browser;
        this.context = context;
        String target = browser.call(
                        null, "Target.createTarget", Map.of("url", "about:blank", "browserContextId", context))
                .get("targetId")
                .asText();
        session = browser.call(null, "Target.attachToTarget", Map.of("targetId", target, "flatten", true))
                .get("sessionId")
                .asText();
        Stream.of("Page", "Runtime", "Network", "Log").forEach(domain -> call(domain + ".enable", Map.of()));
        size(1280, 720, false);
    }

    /** Opens a second tab of the same visitor. */
    public Tab another() {
        return new Tab(browser, context);
    }

    /** Sends a command of the DevTools protocol. */
    public JsonNode call(String method, Map<String, ?> parameters) {
        return browser.call(session, method, parameters);
    }

    /** Sets the size of the screen, and whether it is a phone's. */
    public Tab size(int width, int height, boolean phone) {
        call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", phone ? 2 : 1, "mobile", phone));
        call("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
        return this;
    }

    /** Opens a file, or loads it again. */
    public Tab open(Path file) {
        int loads = browser.events(session, "Page.loadEventFired").size();
        call("Page.navigate", Map.of("url", file.toUri().toString()));
        Browser.await(
                "the page loads",
                () -> browser.events(session, "Page.loadEventFired").size() > loads);
        assertThat(errors()).isEmpty();
        return this;
    }

    /** Returns the value of a script. */
    public JsonNode value(String script) {
        JsonNode result =
                call("Runtime.evaluate", Map.of("expression", script, "returnByValue", true, "awaitPromise", true));
        assertThat(result.get("exceptionDetails")).as(script).isNull();
        return result.get("result").path("value");
    }

    /** Returns the text that shows in the first element that matches, on one line. */
    public String text(String selector) {
        return value(element(selector) + ".innerText")
                .asText()
                .replaceAll("\\s+", " ")
                .strip();
    }

    /** Returns whether an element takes any room. */
    public boolean shows(String selector) {
        return value(element(selector) + ".getClientRects().length > 0").asBoolean();
    }

    /** Waits for a script to become true. */
    public void await(String script) {
        Browser.await(script, () -> value(script).asBoolean());
    }

    /** Presses keys, named as {@code KeyboardEvent.key} names them. */
    public void press(String... keys) {
        for (String key : keys) {
            String letter = key.toUpperCase(Locale.ROOT);
            for (String type : List.of("keyDown", "keyUp")) {
                call(
                        "Input.dispatchKeyEvent",
                        Map.of(
                                "type",
                                type,
                                "key",
                                key,
                                "code",
                                key.length() == 1 ? "Key" + letter : key,
                                "windowsVirtualKeyCode",
                                KEY_CODES.getOrDefault(key, (int) letter.charAt(0)),
                                "text",
                                key.equals("Enter") ? "\r" : key.length() == 1 ? key : ""));
            }
        }
    }

    /** Plays a route with the arrow keys. */
    public void moves(String letters) {
        Route.parse(letters)
                .moves()
                .forEach(move ->
                        press("Arrow" + move.letter() + move.name().substring(1).toLowerCase(Locale.ROOT)));
    }

    /** Types into the field that has the keyboard. */
    public void write(String text) {
        call("Input.insertText", Map.of("text", text));
    }

    /** Clicks the middle of an element. */
    public void click(String selector) {
        JsonNode at = middle(selector);
        for (String type : List.of("mousePressed", "mouseReleased")) {
            call(
                    "Input.dispatchMouseEvent",
                    Map.of("type", type, "x", at.get(0), "y", at.get(1), "button", "left", "clickCount", 1));
        }
    }

    /** Touches the middle of an element, and lifts the finger so far from there. */
    public void touch(String selector, int dx, int dy) {
        JsonNode at = middle(selector);
        call(
                "Input.dispatchTouchEvent",
                Map.of("type", "touchStart", "touchPoints", List.of(Map.of("x", at.get(0), "y", at.get(1)))));
        if (dx != 0 || dy != 0) {
            call(
                    "Input.dispatchTouchEvent",
                    Map.of(
                            "type",
                            "touchMove",
                            "touchPoints",
                            List.of(Map.of(
                                    "x",
                                    at.get(0).asDouble() + dx,
                                    "y",
                                    at.get(1).asDouble() + dy))));
        }
        call("Input.dispatchTouchEvent", Map.of("type", "touchEnd", "touchPoints", List.of()));
    }

    /** Saves the record through the Send dialog, and returns the file that the browser made of it. */
    public Path saveRecord(String tester, Path downloads) {
        click("#send");
        click("#tester");
        write(tester);
        click("#save-record");
        FileFilter done = file -> file.getName().endsWith(".playtest.json") && file.length() > 0;
        Browser.await("the record is saved", () -> downloads.toFile().listFiles(done).length > 0);
        return downloads.toFile().listFiles(done)[0].toPath();
    }

    /** Returns every address that was asked for, but those of data in the page. */
    public List<String> requests() {
        return browser.events(session, "Network.requestWillBeSent").stream()
                .map(event -> event.get("request").get("url").asText())
                .filter(url -> !url.startsWith("data:"))
                .toList();
    }

    /** Returns the uncaught exceptions, and the browser's own complaints. */
    public List<JsonNode> errors() {
        return Stream.concat(
                        browser.events(session, "Runtime.exceptionThrown").stream(),
                        browser.events(session, "Log.entryAdded").stream()
                                .filter(event ->
                                        event.get("entry").get("level").asText().equals("error")))
                .toList();
    }

    /** Writes a PNG of the screen, once the board has stopped changing. */
    public void shoot(Path file) throws IOException {
        await(
                "(async () => { const now = board.toDataURL(); for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); return now === board.toDataURL(); })()");
        Files.write(
                file,
                Base64.getDecoder()
                        .decode(call("Page.captureScreenshot", Map.of())
                                .get("data")
                                .asText()));
    }

    /** Closes the tab. */
    public void close() {
        call("Page.close", Map.of());
    }

    private JsonNode middle(String selector) {
        assertThat(shows(selector)).as(selector + " shows").isTrue();
        return value("(box => [box.x + box.width / 2, box.y + box.height / 2])(" + element(selector)
                + ".getBoundingClientRect())");
    }

    private static String element(String selector) {
        return "document.querySelector('" + selector + "')";
    }
}
