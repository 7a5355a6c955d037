package dev.miau.editor.records;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What one tester did on one page. Of how an attempt ended it holds nothing: that is found by replaying it.
 *
 * @param id stays the same when the tester plays on and sends the record again
 * @param tester the name that they gave, or else that of their file
 * @param plays an entry for each level that they played or commented on
 */
public record PlaytestRecord(String id, String tester, List<Play> plays) {
    /** The attempts at one level, which is named by its id and its {@link LayoutHash}. */
    public record Play(String level, String layout, String comment, List<Attempt> attempts) {}

    /** The keys from a start to a restart or a win, and the time that they took together. */
    public record Attempt(String keys, long millis) {}

    /** Returns the records with each tester once: by their fullest record, or the last of equals. */
    public static List<PlaytestRecord> latest(List<PlaytestRecord> records) {
        Map<String, PlaytestRecord> byId = new LinkedHashMap<>();
        records.forEach(record -> byId.merge(record.id, record, (old, next) -> old.keys() > next.keys() ? old : next));
        return List.copyOf(byId.values());
    }

    private long keys() {
        return plays.stream()
                .flatMap(play -> play.attempts.stream())
                .mapToLong(attempt -> attempt.keys.length())
                .sum();
    }
}
