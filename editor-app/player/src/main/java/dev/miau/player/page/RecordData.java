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
