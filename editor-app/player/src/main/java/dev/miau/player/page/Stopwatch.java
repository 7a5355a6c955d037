package dev.miau.player.page;

import dev.miau.player.RecordFormat;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.dom.html.HTMLDocument;

/** Times the pause before each key. It stands still while the page is out of sight. */
final class Stopwatch {
    private double since = Performance.now();
    private double earlier;

    Stopwatch() {
        Dom.on(HTMLDocument.current(), "visibilitychange", () -> {
            earlier += Dom.isHidden() ? Performance.now() - since : 0;
            since = Performance.now();
        });
    }

    /** Returns the milliseconds since the last lap, and begins the next. */
    int lap() {
        double now = Performance.now();
        int millis = (int) Math.min(RecordFormat.LONGEST_PAUSE_MILLIS, earlier + now - since);
        since = now;
        earlier = 0;
        return millis;
    }
}
