package dev.miau.player.page;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;

/** The JSON that the editor puts into the page. */
interface WorldData extends JSObject {
    /** Differs between pages whose levels differ. */
    @JSProperty
    String getFingerprint();

    @JSProperty
    String getTitle();

    @JSProperty
    JSArray<LevelData> getLevels();

    @JSProperty
    JSArray<SpriteData> getSprites();

    interface LevelData extends JSObject {
        @JSProperty
        String getId();

        @JSProperty
        String getTitle();

        @JSProperty
        String getLayout();

        @JSProperty
        int getWidth();

        @JSProperty
        int getHeight();

        @JSProperty
        JSArray<ThingData> getThings();

        /** Is null if the level does not declare FRAIL. */
        @JSProperty
        @Nullable
        JSArray<LeftoverData> getLeaves();
    }

    interface ThingData extends JSObject {
        @JSProperty
        String getId();

        @JSProperty
        boolean isWord();

        @JSProperty
        String getName();

        @JSProperty
        int getX();

        @JSProperty
        int getY();
    }

    interface LeftoverData extends JSObject {
        @JSProperty
        String getFrom();

        @JSProperty
        String getTo();
    }

    interface SpriteData extends JSObject {
        @JSProperty
        String getNoun();

        @JSProperty
        boolean isTerrain();

        @JSProperty
        String getPng();
    }
}
