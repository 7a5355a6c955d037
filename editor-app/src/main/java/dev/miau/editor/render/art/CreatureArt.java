package dev.miau.editor.render.art;

import static dev.miau.editor.render.art.SpriteShapes.circle;
import static dev.miau.editor.render.art.SpriteShapes.oval;
import static dev.miau.editor.render.art.SpriteShapes.pair;
import static dev.miau.editor.render.art.SpriteShapes.path;
import static dev.miau.editor.render.art.SpriteShapes.union;

/** The nouns that have a face. */
final class CreatureArt {
    private static final int INK = 0x2a2233;
    private static final int PINK = 0xf79ab5;
    private static final int WHITE = 0xffffff;

    private CreatureArt() {}

    static void miau(SpritePainter pen) {
        pen.body(0xfdf8f0, union(oval(50, 58, 37, 28), pair(path("M15 52 Q13 30 19 14 Q34 18 46 34 Z"))));
        pen.fill(PINK, pair(path("M21 39 Q20 30 23 22 Q31 26 36 33 Z")));
        pen.fill(0xfbd5d9, pair(oval(28, 68, 6.5, 4.2)));
        pen.fill(INK, pair(oval(35, 55, 5, 6.6)));
        pen.dots(WHITE, 1.9, 36.6, 52.4, 66.6, 52.4);
        pen.line(INK, 2, pair(path("M50 66 Q49 73 44 73 Q41 73 40 70")));
        pen.fill(0xee7399, path("M45 62 Q50 60 55 62 Q53 67 50 68 Q47 67 45 62 Z"));
        pen.line(0x9d94a3, 1.8, pair(path("M21 61 L6 58 M21 67 L7 70")));
    }

    static void cat(SpritePainter pen) {
        pen.limb(0xe0832f, 8, path("M62 84 Q86 86 84 66 Q83 58 87 53"));
        pen.body(0xf09a42, path("M32 52 Q20 72 25 88 L67 88 Q72 72 58 52 Z"));
        pen.fill(0xfde6c4, oval(45, 73, 9, 14));
        pen.body(0xf5a54e, union(oval(45, 40, 26, 19), path("M20 38 L21 11 40 24 Z"), path("M70 38 L69 11 50 24 Z")));
        pen.fill(0xfbcdb4, path("M25 27 L25 19 32 24 Z M65 27 L65 19 58 24 Z"));
        pen.line(0xc2651f, 2.8, path("M45 24 L45 31 M39 25 L40 29 M51 25 L50 29 M27 72 L32 73 M64 72 L59 73"));
        pen.dots(INK, 3.6, 34, 40, 56, 40);
        pen.fill(0xb8465a, path("M41 45 L49 45 45 50 Z"));
        pen.line(INK, 1.6, path("M39 51 Q43 54 45 49 Q47 54 51 51"));
    }

    static void fish(SpritePainter pen) {
        pen.body(0x2f9fb0, path("M66 50 L90 30 Q84 50 90 70 Z"));
        pen.body(0x2f9fb0, path("M34 32 Q44 16 60 22 L58 38 Z M42 68 Q48 80 58 78 L56 62 Z"));
        pen.body(0x62d0d4, path("M9 51 C22 22 58 24 74 50 C58 76 22 78 9 51 Z"));
        pen.fill(0xc9f3ec, path("M13 56 Q42 66 70 54 C54 74 26 75 13 56 Z"));
        pen.line(0x2f9fb0, 2.6, path("M37 39 Q43 49 37 59 M49 42 Q53 46 49 50 M58 45 Q62 49 58 53"));
        pen.dots(WHITE, 5.6, 26, 46);
        pen.dots(INK, 3.3, 25.4, 46);
    }

    static void mouse(SpritePainter pen) {
        pen.limb(PINK, 3.4, path("M76 70 Q94 68 89 52 Q84 42 89 32"));
        pen.body(0x9a97ab, circle(27, 38, 10));
        pen.limb(PINK, 4.5, path("M31 79 L38 78 M60 79 L68 78"));
        pen.body(0xbbb8c9, path("M11 63 Q24 44 44 42 C66 32 84 52 79 70 Q78 75 70 75 L36 75 Q20 73 11 63 Z"));
        pen.body(0xbbb8c9, circle(46, 38, 13));
        pen.dots(PINK, 8, 46, 38);
        pen.body(PINK, circle(11, 63, 3));
        pen.dots(INK, 3.4, 28, 58);
        pen.line(0x8d8a9f, 2.4, path("M58 70 Q54 58 66 57"));
    }

    static void crab(SpritePainter pen) {
        pen.limb(0xd9503f, 4, pair(path("M28 64 L14 65 9 73 M30 70 L20 75 18 84 M38 74 L31 80 31 87")));
        pen.limb(0xd9503f, 5, pair(path("M30 57 Q18 53 19 40")));
        pen.limb(0xd9503f, 3.6, pair(path("M42 50 L41 40")));
        pen.body(0xf36b54, pair(path("M19 42 C4 38 6 20 15 15 L19 29 27 17 C34 26 32 40 19 42 Z")));
        pen.body(0xf36b54, oval(50, 62, 26, 17));
        pen.body(WHITE, pair(circle(41.5, 37, 5)));
        pen.fill(INK, pair(circle(42, 37.5, 2.9)));
        pen.line(0x6d2224, 2.6, path("M43 63 Q50 70 57 63"));
        pen.fill(0xffa58e, pair(oval(34, 60, 4, 2.8)));
    }

    static void skull(SpritePainter pen) {
        pen.limb(0xcfc8bb, 6, pair(path("M17 22 L82 80")));
        pen.body(0xcfc8bb, pair(union(circle(13, 24, 4.5), circle(19, 17, 4.5))));
        pen.body(0xcfc8bb, pair(union(circle(13, 78, 4.5), circle(19, 85, 4.5))));
        pen.body(
                0xece6da, union(oval(50, 44, 29, 27), path("M34 60 L35 78 Q36 83 41 83 L59 83 Q64 83 65 78 L66 60 Z")));
        pen.fill(INK, pair(oval(38, 48, 8, 8.6)));
        pen.fill(INK, path("M50 56 L55 66 45 66 Z"));
        pen.line(0x6b626b, 2.4, path("M43 74 L43 82 M50 74 L50 82 M57 74 L57 82"));
    }
}
