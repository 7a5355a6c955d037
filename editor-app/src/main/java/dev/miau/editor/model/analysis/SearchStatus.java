package dev.miau.editor.model.analysis;

import dev.miau.editor.model.document.Signal;

/** How a search that the author can watch is getting on. */
public interface SearchStatus {
    Signal changed();

    boolean isRunning();

    /** Returns what the running search is looking for. */
    String task();

    String progress();

    /** Returns why the last search ended before it had settled its question, or nothing. */
    String ending();
}
