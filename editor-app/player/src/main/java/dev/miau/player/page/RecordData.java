package dev.miau.player.page;

import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;

/** A playtest record, as it is stored in the browser and sent back. */
interface RecordData extends JSObject {
    @JSProperty
    String getTester();

    @JSProperty
    void setTester(String tester);

    @JSProperty
    JSArray<PlayData> getPlays();

    /** Counts the changes, so that the later of two copies can be told. */
    @JSProperty
    int getRevision();

    @JSProperty
    void setRevision(int revision);

    interface PlayData extends JSObject {
        @JSProperty
        String getLevel();

        @JSProperty
        String getLayout();

        @JSProperty
        String getComment();

        @JSProperty
        void setComment(String comment);

        @JSProperty
        JSArray<AttemptData> getAttempts();

        /** The milliseconds spent on the level since its last key. */
        @JSProperty
        int getIdle();

        @JSProperty
        void setIdle(int millis);
    }

    interface AttemptData extends JSObject {
        @JSProperty
        String getKeys();

        @JSProperty
        void setKeys(String keys);

        @JSProperty
        JSArray<org.teavm.jso.core.JSNumber> getMillis();

        @JSProperty
        String getEnd();

        @JSProperty
        void setEnd(String end);
    }
}
