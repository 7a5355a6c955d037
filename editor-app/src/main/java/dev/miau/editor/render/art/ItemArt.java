package dev.miau.editor.render.art;

import static dev.miau.editor.render.art.SpriteShapes.box;
import static dev.miau.editor.render.art.SpriteShapes.circle;
import static dev.miau.editor.render.art.SpriteShapes.minus;
import static dev.miau.editor.render.art.SpriteShapes.oval;
import static dev.miau.editor.render.art.SpriteShapes.pair;
import static dev.miau.editor.render.art.SpriteShapes.path;
import static dev.miau.editor.render.art.SpriteShapes.turned;
import static dev.miau.editor.render.art.SpriteShapes.union;

/** The nouns that lie about: neither terrain nor creatures. */
final class ItemArt {
    private ItemArt() {}

    static void shell(SpritePainter pen) {
        pen.body(0xe8957f, path("M38 70 L33 85 67 85 62 70 Z"));
        pen.body(0xfcc0aa, path("M50 82 L14 55 Q7 42 19 37 Q20 22 36 23 Q50 9 64 23 Q80 22 81 37 Q93 42 86 55 Z"));
        pen.line(0xdd8470, 2.8, pair(path("M45 72 L21 39 M48 70 L37 26")));
        pen.line(0xffe6d8, 3, path("M50 25 L50 42 M28 32 L33 42 M72 32 L67 42"));
    }

    static void log(SpritePainter pen) {
        pen.body(0x8d5c35, path("M52 38 L60 20 71 24 67 38 Z"));
        pen.body(0x9f6a3d, path("M25 33 L78 33 C94 35 94 73 78 75 L25 75 Z"));
        pen.line(0x70462a, 2.8, path("M47 44 L68 44 M56 54 L81 54 M46 65 L62 65 M71 65 L77 65"));
        pen.body(0xebc690, oval(25, 54, 15, 21));
        pen.line(0xb98750, 2.6, oval(25, 54, 8, 12));
        pen.dots(0xb98750, 2.6, 25, 54);
    }

    static void rock(SpritePainter pen) {
        pen.body(0x939cad, path("M12 66 L21 36 44 20 71 27 88 55 84 77 62 83 24 81 Z"));
        pen.fill(0xb9c1cf, path("M21 36 L44 20 71 27 61 45 35 49 Z"));
        pen.fill(0x737d90, path("M71 27 L88 55 84 77 62 83 68 62 61 45 Z"));
        pen.line(0x737d90, 2.4, path("M30 62 L38 67 37 74"));
    }

    static void flag(SpritePainter pen) {
        pen.body(0x8891a3, path("M16 88 Q29 72 42 88 Z"));
        pen.body(0xf7c843, path("M31 18 C48 14 58 32 85 33 C66 50 50 46 31 56 Z"));
        pen.fill(0xe3a42b, path("M31 46 C50 38 66 43 85 33 C66 50 50 46 31 56 Z"));
        pen.limb(0xe6e0d4, 5, path("M29 16 L29 81"));
        pen.body(0xf7c843, circle(29, 13, 4.5));
    }

    static void key(SpritePainter pen) {
        var blade = union(circle(22, 50, 19), box(34, 45, 60, 10, 4), box(70, 50, 8, 19, 2), box(85, 50, 8, 16, 2));
        pen.body(0xf2b83e, turned(minus(blade, circle(22, 50, 9)), 42));
        pen.line(0xffe9a3, 2.6, turned(path("M46 48.5 L86 48.5 M9 44 Q13 36 22 36"), 42));
    }

    static void door(SpritePainter pen) {
        pen.body(0x8b93a5, path("M18 89 L18 43 C18 1 82 1 82 43 L82 89 Z"));
        pen.body(0xb8553f, path("M27 88 L27 44 C27 13 73 13 73 44 L73 88 Z"));
        pen.line(0x8a3a2e, 2.4, path("M42 24 L42 87 M58 24 L58 87"));
        pen.line(0x4a3438, 4.5, path("M28 44 L39 44 M28 73 L39 73"));
        pen.body(0xf7cf5a, circle(64, 59, 3.6));
    }

    static void crate(SpritePainter pen) {
        pen.body(0xd9a35c, box(16, 16, 68, 68, 4));
        pen.body(0xab7338, box(28, 28, 44, 44, 0));
        pen.line(0x8a5a2b, 2, path("M43 29 L43 71 M57 29 L57 71"));
        pen.body(0xd9a35c, path("M28 65 L65 28 72 28 72 35 35 72 28 72 Z"));
        pen.dots(0x6e4725, 2, 21, 21, 79, 21, 21, 79, 79, 79);
    }

    static void tree(SpritePainter pen) {
        pen.body(0x946038, path("M44 58 L43 80 37 89 63 89 57 80 56 58 Z"));
        pen.body(0x4fae5c, union(circle(50, 30, 20), circle(31, 48, 18), circle(69, 48, 18), circle(50, 52, 17)));
        pen.line(0x8ad77c, 3.4, path("M38 27 Q41 18 50 17 M20 46 Q21 39 27 37"));
        pen.line(0x348547, 3, path("M36 55 Q42 61 48 55 M56 43 Q62 49 68 43"));
        pen.dots(0xf2685a, 3.5, 58, 29, 38, 41, 70, 56);
    }

    static void yarn(SpritePainter pen) {
        pen.limb(0xb58af0, 3.6, path("M48 78 Q62 91 73 81 Q83 72 90 84"));
        pen.body(0xb58af0, circle(46, 47, 32));
        pen.line(0x7c50c0, 2.8, path("M25 24 Q54 36 66 71 M36 17 Q64 30 74 61 M50 16 Q70 28 77 47"));
        pen.line(
                0x7c50c0, 2.8, path("M15 48 Q24 38 37 32 M19 62 Q30 48 47 41 M28 73 Q38 58 55 51 M42 78 Q49 68 61 62"));
    }

    static void star(SpritePainter pen) {
        pen.body(0xffd957, path("M50 11 L62 36 90 40 70 60 75 87 50 74 25 87 30 60 10 40 38 36 Z"));
        pen.fill(0xf3b632, path("M50 53 L50 11 62 36 Z M50 53 L90 40 70 60 Z M50 53 L75 87 50 74 Z"));
        pen.fill(0xf3b632, path("M50 53 L25 87 30 60 Z M50 53 L10 40 38 36 Z"));
    }
}
