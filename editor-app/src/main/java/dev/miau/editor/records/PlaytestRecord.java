package dev.miau.editor.records;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What one tester did on one page. Of how an attempt ended it holds nothing: that is found by replaying it.
 *
 * @param id stays the same when the tester plays on and sends the record again
 * @param revision is higher in a later copy
 * @param tester the name that they gave, or else that of their file
 * @param plays an entry for each level that they played or commented on
 */
public record PlaytestRecord(String id, int revision, String tester, List<Play> plays) {
    /** The attempts at one level, which is named by its id and its {@link LayoutHash}, and the time spent on it after the last key. */
    public record Play(String level, String layout, String comment, int idleMillis, List<Attempt> attempts) {}

    /** The keys from a start to a restart or a win, and the time that they took together. */
    public record Attempt(String keys, long millis) {}

    /** Returns the records with each tester once: by the latest copy of their record. */
    public static List<PlaytestRecord> latest(List<PlaytestRecord> records) {
        Map<String, PlaytestRecord> byId = new LinkedHashMap<>();
        records.forEach(
                record -> byId.merge(record.id, record, (old, next) -> old.revision > next.revision ? old : next));
        return List.copyOf(byId.values());
    }
}
