package dev.miau.player.page;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The browser's storage for this page. A browser may refuse it, and the page then works without. */
final class LocalStore {
    private LocalStore() {}

    @JSBody(params = "key", script = "try { return localStorage.getItem(key); } catch (refused) { return null; }")
    static native @Nullable String get(String key);

    /** Returns whether it was stored. */
    @JSBody(
            params = {"key", "value"},
            script = "try { localStorage.setItem(key, value); return true; } catch (refused) { return false; }")
    static native boolean set(String key, String value);
}
