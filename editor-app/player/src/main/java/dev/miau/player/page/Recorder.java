package dev.miau.player.page;

import dev.miau.player.RecordFormat;
import dev.miau.player.page.RecordData.AttemptData;
import dev.miau.player.page.RecordData.PlayData;
import dev.miau.player.page.WorldData.LevelData;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.json.JSON;

/** Keeps the tester's record, and stores it after every change. */
final class Recorder {
    private static final int GLANCE_MILLIS = 3000;
    private static final String OPEN = "open";
    private static final String WON = "won";
    private static final String RESTARTED = "restarted";

    private final String key;
    private final Map<String, PlayData> plays = new HashMap<>();
    private RecordData record;
    private boolean stored = true;

    Recorder(WorldData world) {
        key = RecordFormat.NAME + ":" + world.getFingerprint();
        record = newRecord(RecordFormat.NAME, RecordFormat.VERSION, world.getTitle());
        reload();
    }

    /** Returns the name that the record is stored under. */
    String key() {
        return key;
    }

    /** Takes what is stored, which another tab may have added to. */
    void reload() {
        String json = LocalStore.get(key);
        if (json != null) {
            record = (RecordData) JSON.parse(json);
        }
        plays.clear();
        Dom.list(record.getPlays()).forEach(play -> plays.put(play.getLayout() + play.getLevel(), play));
    }

    /** Returns whether the last change would outlast a reload. */
    boolean isStored() {
        return stored;
    }

    String json() {
        return JSON.stringify(record);
    }

    String tester() {
        return record.getTester();
    }

    void setTester(String name) {
        record.setTester(name);
        store();
    }

    String comment(LevelData level) {
        PlayData play = plays.get(keyOf(level));
        return play == null ? "" : play.getComment();
    }

    void setComment(LevelData level, String comment) {
        play(level).setComment(comment);
        store();
    }

    boolean isTried(LevelData level) {
        return !attempts(level).isEmpty();
    }

    boolean isWon(LevelData level) {
        return attempts(level).stream().anyMatch(attempt -> attempt.getEnd().equals(WON));
    }

    /** Returns the keys of the attempt that is under way, to go on from. */
    String openKeys(LevelData level) {
        return open(level).map(AttemptData::getKeys).orElse("");
    }

    /** Adds a key to the attempt that is under way, or begins one. */
    void add(LevelData level, char pressed, int millis, boolean wins) {
        AttemptData attempt = open(level).orElseGet(() -> {
            AttemptData fresh = newAttempt(OPEN);
            play(level).getAttempts().push(fresh);
            return fresh;
        });
        attempt.setKeys(attempt.getKeys() + pressed);
        attempt.getMillis().push(JSNumber.valueOf(withIdle(level, millis)));
        play(level).setIdle(0);
        attempt.setEnd(wins ? WON : OPEN);
        store();
    }

    /** Adds time in which the tester only looked. A glance at a level that they never played is not worth an entry. */
    void addIdle(LevelData level, int millis) {
        if (millis >= GLANCE_MILLIS || plays.containsKey(keyOf(level))) {
            play(level).setIdle(withIdle(level, millis));
            store();
        }
    }

    void restart(LevelData level) {
        open(level).ifPresent(attempt -> attempt.setEnd(RESTARTED));
        store();
    }

    private Optional<AttemptData> open(LevelData level) {
        return attempts(level).stream()
                .filter(attempt -> attempt.getEnd().equals(OPEN))
                .findFirst();
    }

    private List<AttemptData> attempts(LevelData level) {
        PlayData play = plays.get(keyOf(level));
        return play == null ? List.of() : Dom.list(play.getAttempts());
    }

    private PlayData play(LevelData level) {
        return plays.computeIfAbsent(keyOf(level), any -> {
            PlayData play = newPlay(level.getId(), level.getLayout());
            record.getPlays().push(play);
            return play;
        });
    }

    /** Two levels of a draft world may share an id. */
    private static String keyOf(LevelData level) {
        return level.getLayout() + level.getId();
    }

    private int withIdle(LevelData level, int millis) {
        return Math.min(RecordFormat.LONGEST_PAUSE_MILLIS, play(level).getIdle() + millis);
    }

    private void store() {
        record.setRevision(record.getRevision() + 1);
        stored = LocalStore.set(key, json());
    }

    @JSBody(
            params = {"format", "version", "world"},
            script =
                    "return {format: format, version: version, id: crypto.getRandomValues(new Uint32Array(2)).join('-'), revision: 0, world: world, tester: '', plays: []};")
    private static native RecordData newRecord(String format, int version, String world);

    @JSBody(
            params = {"level", "layout"},
            script = "return {level: level, layout: layout, comment: '', idle: 0, attempts: []};")
    private static native PlayData newPlay(String level, String layout);

    @JSBody(params = "end", script = "return {keys: '', millis: [], end: end};")
    private static native AttemptData newAttempt(String end);
}
