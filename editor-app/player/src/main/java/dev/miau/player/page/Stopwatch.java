package dev.miau.player.page;

import dev.miau.player.RecordFormat;
import org.teavm.jso.browser.Performance;

/** Times the pause before each key. */
final class Stopwatch {
    private double since = Performance.now();

    /** Returns the milliseconds since the last lap, and begins the next. */
    int lap() {
        double now = Performance.now();
        int millis = (int) Math.min(RecordFormat.LONGEST_PAUSE_MILLIS, now - since);
        since = now;
        return millis;
    }
}
