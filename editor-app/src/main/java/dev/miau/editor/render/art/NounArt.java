package dev.miau.editor.render.art;

import java.awt.image.BufferedImage;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** How the nouns of one world look: the team's own choices, and otherwise the bundled art. Immutable. */
public final class NounArt {
    public static final NounArt BUNDLED = new NounArt(Map.of());

    private final Map<String, Sprite> own;

    private NounArt(Map<String, Sprite> own) {
        this.own = own;
    }

    /** Gives a noun the look of one of {@link SpriteCatalog#nouns}. */
    public NounArt withSprite(String noun, String bundled) {
        return with(noun, SpriteCatalog.of(bundled));
    }

    /** A picture with no clear pixel is terrain, and fills its cell. */
    public NounArt withPicture(String noun, BufferedImage picture) {
        return with(noun, PictureSprite.of(noun, picture));
    }

    /** Gives a noun its labelled tile, even if it has bundled art. */
    public NounArt withTile(String noun) {
        return with(noun, FallbackSprite.sprite(noun));
    }

    /** Returns the nouns that have a look of their own. */
    public Set<String> nouns() {
        return own.keySet();
    }

    Sprite of(String noun) {
        Sprite sprite = own.get(noun);
        return sprite != null ? sprite : SpriteCatalog.of(noun);
    }

    private NounArt with(String noun, Sprite sprite) {
        Map<String, Sprite> more = new LinkedHashMap<>(own);
        more.put(noun, sprite);
        return new NounArt(Collections.unmodifiableMap(more));
    }
}
