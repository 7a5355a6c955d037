package dev.miau.editor.render.art;

import static dev.miau.editor.render.art.SpriteShapes.box;
import static dev.miau.editor.render.art.SpriteShapes.circle;
import static dev.miau.editor.render.art.SpriteShapes.oval;
import static dev.miau.editor.render.art.SpriteShapes.path;

/** The nouns that fill a cell. Whatever touches one side meets its match on the opposite side, so they tile. */
final class TerrainArt {
    private TerrainArt() {}

    static void water(SpritePainter pen) {
        pen.flood(0x1d5c8f);
        pen.fill(0x216699, path("M0 8 Q25 -4 50 8 Q75 20 100 8 L100 36 Q75 48 50 36 Q25 24 0 36 Z"));
        pen.fill(0x216699, path("M0 58 Q25 46 50 58 Q75 70 100 58 L100 86 Q75 98 50 86 Q25 74 0 86 Z"));
        pen.line(0x6dbbee, 4, path("M12 30 Q21 21 30 29 Q39 37 48 28 M52 72 Q61 63 70 71 Q79 79 88 70"));
    }

    static void drift(SpritePainter pen) {
        water(pen);
        pen.body(0x7b5535, box(20, 11, 8, 78, 3));
        pen.body(0x7b5535, box(72, 11, 8, 78, 3));
        pen.body(0xcd9c66, path("M7 19 L91 17 94 25 92 34 8 35 10 27 Z"));
        pen.body(0xdbb07b, path("M5 42 L94 42 91 50 95 58 6 58 Z"));
        pen.body(0xc18f5a, path("M9 65 L92 66 93 82 8 83 6 75 Z"));
        pen.line(0x9c7044, 2, path("M36 25 L56 24 M46 52 L66 51 M34 75 L50 76"));
        pen.dots(0x5e3f26, 2, 24, 26, 76, 26, 24, 50, 76, 50, 24, 74, 76, 74);
    }

    static void sand(SpritePainter pen) {
        pen.flood(0xe0c68c);
        pen.line(0xcaab6c, 3, path("M12 32 Q26 22 42 30 M56 78 Q70 68 86 76"));
        pen.dots(0xb9975a, 2, 68, 18, 84, 42, 22, 66, 50, 52, 34, 88);
        pen.dots(0xf5e5b8, 2.4, 76, 26, 12, 78, 30, 48, 64, 58, 44, 10);
    }

    static void shoal(SpritePainter pen) {
        pen.flood(0x58a5b3);
        pen.fill(0x8cbfb2, path("M0 16 Q25 0 50 16 Q75 32 100 16 L100 42 Q75 54 50 42 Q25 30 0 42 Z"));
        pen.fill(0x8cbfb2, path("M0 66 Q25 50 50 66 Q75 82 100 66 L100 92 Q75 104 50 92 Q25 80 0 92 Z"));
        pen.fill(0xd9c794, path("M6 27 Q24 8 48 24 Q58 32 66 36 Q54 38 42 32 Q24 24 6 27 Z"));
        pen.fill(0xd9c794, path("M30 68 Q46 68 58 76 Q76 84 96 76 Q80 98 54 86 Q40 78 30 68 Z"));
        pen.line(0xeaf8f6, 3, path("M60 12 Q74 19 88 13 M10 55 Q24 47 38 53"));
        pen.dots(0xd9c794, 2.4, 80, 36, 90, 31, 14, 76, 23, 72);
    }

    static void wall(SpritePainter pen) {
        pen.flood(0x333b4b);
        int[] stones = {0x667187, 0x5b667b, 0x6f7a90};
        for (int row = 0; row < 4; row++) {
            for (int column = 0; column < 3; column++) {
                double x = column * 50 - row % 2 * 25 + 2;
                double y = row * 25 + 2;
                // A stone cut by the side goes on in the next cell, so columns 0 and 2 share a colour.
                pen.fill(stones[(row + column % 2) % 3], box(x, y, 46, 21, 3));
                pen.line(0x838ea4, 2, path("M" + (x + 4) + " " + (y + 3) + " L" + (x + 42) + " " + (y + 3)));
            }
        }
    }

    static void grass(SpritePainter pen) {
        pen.flood(0x3f8a48);
        pen.line(0x80c86a, 3.6, path("M20 38 L14 26 M26 38 L26 19 M32 38 L38 26"));
        pen.line(0x80c86a, 3.6, path("M66 84 L60 72 M72 84 L72 65 M78 84 L84 72"));
        pen.line(0x2d6e3a, 3.4, path("M70 36 L66 27 M76 36 L80 25 M22 82 L18 72 M28 82 L32 73"));
        pen.dots(0xeef6d6, 2.3, 49, 51, 45, 55, 53, 55, 49, 59);
        pen.dots(0xf4c94e, 2, 49, 55);
    }

    static void lava(SpritePainter pen) {
        pen.flood(0xd9461d);
        pen.line(0xf57c22, 12, path("M-25 36 L0 24 Q25 8 50 26 Q75 40 100 24 L125 12"));
        pen.line(0xf57c22, 12, path("M-25 64 L0 74 Q25 88 50 74 Q75 62 100 74 L125 86"));
        pen.line(0xffc94a, 3.6, path("M12 19 Q30 13 48 25 M54 72 Q72 65 88 70"));
        pen.fill(0x8c2618, path("M10 46 L22 36 38 41 42 54 29 64 14 59 Z"));
        pen.fill(0x8c2618, path("M64 86 L76 81 88 88 82 96 68 95 Z"));
        pen.line(0xffc94a, 3, circle(72, 49, 5.5));
        pen.dots(0xffc94a, 2.6, 86, 45, 72, 12, 24, 93);
    }

    static void ice(SpritePainter pen) {
        pen.flood(0xa8dcee);
        pen.fill(0xc4eaf6, path("M0 70 L70 0 100 0 0 100 Z"));
        pen.fill(0xc4eaf6, path("M70 100 L100 70 100 100 Z"));
        pen.line(0xffffff, 3.6, path("M18 42 L42 18 M20 57 L32 45"));
        pen.line(0x6fb3d3, 2.6, path("M44 84 L56 68 70 66 84 48 M56 68 L55 57 M70 66 L78 74"));
    }

    static void floor(SpritePainter pen) {
        pen.flood(0x66554b);
        pen.fill(0x8f7a69, box(1.5, 1.5, 47, 47, 4));
        pen.fill(0x7f6b5c, box(51.5, 1.5, 47, 47, 4));
        pen.fill(0x7f6b5c, box(1.5, 51.5, 47, 47, 4));
        pen.fill(0x8f7a69, box(51.5, 51.5, 47, 47, 4));
        pen.fill(0xa38d7a, path("M25 15 L35 25 25 35 15 25 Z M75 65 L85 75 75 85 65 75 Z"));
    }

    static void bog(SpritePainter pen) {
        pen.flood(0x4d4f2b);
        pen.fill(0x333c27, oval(34, 74, 27, 13));
        pen.fill(0x333c27, oval(70, 44, 22, 9));
        pen.line(0x98a655, 3, circle(28, 72, 6));
        pen.dots(0x98a655, 2.8, 45, 76, 20, 24, 31, 33, 80, 82);
        pen.line(0x8ba04c, 3, path("M66 44 L63 16 M76 44 L80 22 M60 44 L52 32"));
        pen.line(0xb5793f, 7, path("M64 23 L63 12 M79 28 L81 19"));
    }
}
