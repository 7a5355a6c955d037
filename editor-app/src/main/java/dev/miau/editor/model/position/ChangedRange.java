package dev.miau.editor.model.position;

import java.util.List;

/**
 * The stretch in which two lists differ. An edit keeps the other things as the very same objects, so it is found
 * without looking into any of them, which on a large level is what takes the time.
 *
 * @param head how many items both lists begin with
 * @param tail how many more both end with
 */
public record ChangedRange(int head, int tail) {
    public static ChangedRange between(List<?> old, List<?> now) {
        int shorter = Math.min(old.size(), now.size());
        int head = 0;
        while (head < shorter && old.get(head) == now.get(head)) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && old.get(old.size() - 1 - tail) == now.get(now.size() - 1 - tail)) {
            tail++;
        }
        return new ChangedRange(head, tail);
    }

    /** Returns the stretch of either list. */
    public <T> List<T> middleOf(List<T> list) {
        return list.subList(head, list.size() - tail);
    }
}
