package dev.miau.editor.render.art;

import dev.miau.engine.level.Thing;
import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Pieces to draw, and pictures of them that can be compared with equals. */
final class Pictures {
    private static final List<String> UNKNOWN = List.of("GHOST", "BOAT", "BELL");
    private static final List<String> WORDS = List.of("IS", "AND", "YOU", "WIN", "DEFEAT", "MIAU", "WATER", "KEY");

    private Pictures() {}

    static DrawnThing object(String noun) {
        return new DrawnThing(Thing.Kind.OBJECT, noun, false, false);
    }

    static DrawnThing you(String noun) {
        return new DrawnThing(Thing.Kind.OBJECT, noun, true, false);
    }

    static DrawnThing word(String text) {
        return new DrawnThing(Thing.Kind.WORD, text, false, false);
    }

    static DrawnThing renamed(DrawnThing piece, String name) {
        return new DrawnThing(piece.kind(), name, piece.you(), piece.dimmed());
    }

    static List<DrawnThing> randomCell(Random random, int size) {
        int wordsInFour = random.nextInt(5);
        List<DrawnThing> pieces = new ArrayList<>();
        while (pieces.size() < size) {
            if (!pieces.isEmpty() && random.nextInt(6) == 0) {
                pieces.add(pick(random, pieces));
            } else if (random.nextInt(4) < wordsInFour) {
                pieces.add(new DrawnThing(Thing.Kind.WORD, pick(random, WORDS), false, random.nextBoolean()));
            } else {
                String noun = pick(random, random.nextInt(6) == 0 ? UNKNOWN : SpriteCatalog.nouns());
                pieces.add(random.nextInt(4) == 0 ? you(noun) : object(noun));
            }
        }
        return pieces;
    }

    static <T> T pick(Random random, List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    static IntBuffer picture(int pixels, DrawnThing... pieces) {
        return picture(pixels, List.of(pieces));
    }

    static IntBuffer picture(int pixels, List<DrawnThing> pieces) {
        BufferedImage image = CellPainter.paint(new CellAppearance(pieces), pixels, Theme.DARK);
        return IntBuffer.wrap(image.getRGB(0, 0, pixels, pixels, null, 0, pixels));
    }

    /** Returns how many pixels one picture covers and the other does not. */
    static int silhouetteDifference(IntBuffer one, IntBuffer other) {
        int count = 0;
        for (int i = 0; i < one.limit(); i++) {
            if ((one.get(i) >>> 24 > 127) != (other.get(i) >>> 24 > 127)) {
                count++;
            }
        }
        return count;
    }
}
