package dev.miau.editor.render.art;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The nouns that have art of their own. */
public final class SpriteCatalog {
    private static final List<Sprite> ALL = List.of(
            figure("MIAU", 0xfdf8f0, CreatureArt::miau),
            terrain("WATER", 0x1d5c8f, TerrainArt::water),
            terrain("DRIFT", 0xc18f5a, TerrainArt::drift),
            terrain("SAND", 0xe0c68c, TerrainArt::sand),
            terrain("SHOAL", 0x7bb7b2, TerrainArt::shoal),
            figure("SHELL", 0xfcb09a, ItemArt::shell),
            figure("LOG", 0x9f6a3d, ItemArt::log),
            figure("ROCK", 0x939cad, ItemArt::rock),
            terrain("WALL", 0x5b667b, TerrainArt::wall),
            figure("FLAG", 0xf7c843, ItemArt::flag),
            figure("SKULL", 0xcfc8bb, CreatureArt::skull),
            figure("KEY", 0xe09a20, ItemArt::key),
            figure("DOOR", 0xb8553f, ItemArt::door),
            figure("BOX", 0xd9a35c, ItemArt::crate),
            figure("TREE", 0x6fcf6c, ItemArt::tree),
            figure("CAT", 0xf08a32, CreatureArt::cat),
            figure("FISH", 0x62d0d4, CreatureArt::fish),
            figure("MOUSE", 0xbbb8d9, CreatureArt::mouse),
            figure("CRAB", 0xf35b54, CreatureArt::crab),
            figure("YARN", 0xb58af0, ItemArt::yarn),
            figure("STAR", 0xffee77, ItemArt::star),
            terrain("GRASS", 0x3f8a48, TerrainArt::grass),
            terrain("LAVA", 0xe0561d, TerrainArt::lava),
            terrain("ICE", 0xa8dcee, TerrainArt::ice),
            terrain("FLOOR", 0x877262, TerrainArt::floor),
            terrain("BOG", 0x4d4f2b, TerrainArt::bog));

    private static final Map<String, Sprite> BY_NOUN =
            ALL.stream().collect(Collectors.toUnmodifiableMap(Sprite::noun, sprite -> sprite));

    private SpriteCatalog() {}

    /** Returns the nouns with their own art, in the palette's order. */
    public static List<String> nouns() {
        return ALL.stream().map(Sprite::noun).toList();
    }

    /** Returns whether the noun's art covers its whole cell, as WATER's does. */
    public static boolean fillsCell(String noun) {
        Sprite sprite = BY_NOUN.get(noun);
        return sprite != null && sprite.fillsCell();
    }

    /** Returns the noun's own sprite, or else its emblem. */
    static Sprite of(String noun) {
        Sprite sprite = BY_NOUN.get(noun);
        return sprite != null ? sprite : FallbackSprite.sprite(noun);
    }

    private static Sprite terrain(String noun, int rgb, Consumer<SpritePainter> drawing) {
        return new Sprite(noun, rgb, true, false, drawing);
    }

    private static Sprite figure(String noun, int rgb, Consumer<SpritePainter> drawing) {
        return new Sprite(noun, rgb, false, false, drawing);
    }
}
