package dev.miau.editor.render.art;

import static dev.miau.editor.render.art.Pictures.object;
import static dev.miau.editor.render.art.Pictures.pick;
import static dev.miau.editor.render.art.Pictures.picture;
import static dev.miau.editor.render.art.Pictures.randomCell;
import static dev.miau.editor.render.art.Pictures.renamed;
import static dev.miau.editor.render.art.Pictures.silhouetteDifference;
import static dev.miau.editor.render.art.Pictures.word;
import static dev.miau.editor.render.art.Pictures.you;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Thing;
import java.awt.image.BufferedImage;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellPainterTest {
    @Test
    void theOrderOfPiecesNeverChangesThePicture() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            List<DrawnThing> pieces = randomCell(random, 2 + random.nextInt(8));
            List<DrawnThing> shuffled = new ArrayList<>(pieces);
            Collections.shuffle(shuffled, random);
            assertThat(new CellAppearance(shuffled)).isEqualTo(new CellAppearance(pieces));
            assertThat(picture(40, shuffled)).as("%s", pieces).isEqualTo(picture(40, pieces));
        }
    }

    @Test
    void terrainIsLowestThenObjectsThenWordsThenYou() {
        List<DrawnThing> order = List.of(object("SAND"), object("WATER"), object("BOX"), word("AND"), you("BOG"));
        List<DrawnThing> given = new ArrayList<>(order);
        Collections.reverse(given);
        CellAppearance look = new CellAppearance(given);
        given.clear();
        assertThat(look.pieces()).isEqualTo(order);
    }

    @Test
    void nothingInACellOfUpToFiveIsWhollyHidden() {
        Random random = new Random(2);
        for (int round = 0; round < 400; round++) {
            List<DrawnThing> pieces = randomCell(random, 1 + random.nextInt(5));
            IntBuffer whole = picture(96, pieces);
            for (int i = 0; i < pieces.size(); i++) {
                List<DrawnThing> changed = new ArrayList<>(pieces);
                DrawnThing piece = changed.remove(i);
                assertThat(picture(96, changed))
                        .as("%s without %s", pieces, piece)
                        .isNotEqualTo(whole);
                String name = pick(random, SpriteCatalog.nouns());
                if (!name.equals(piece.name())) {
                    changed.add(renamed(piece, name));
                    assertThat(picture(96, changed))
                            .as("%s as %s", pieces, changed)
                            .isNotEqualTo(whole);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {28, 32, 40, 120})
    void eachWordOfAStackOfFourIsWrittenOut(int pixels) {
        List<DrawnThing> stack = List.of(word("BOX"), word("FLAG"), word("ROCK"), word("WATER"));
        for (int i = 0; i < stack.size(); i++) {
            List<DrawnThing> changed = new ArrayList<>(stack);
            changed.set(i, word(stack.get(i).name() + "S"));
            assertThat(picture(pixels, changed)).isNotEqualTo(picture(pixels, stack));
        }
    }

    @Test
    void whatDoesNotFitIsCounted() {
        List<DrawnThing> words =
                IntStream.range(1000, 4000).mapToObj(i -> word("W" + i)).toList();
        List<DrawnThing> objects =
                IntStream.range(1000, 4000).mapToObj(i -> object("N" + i)).toList();
        List<DrawnThing> rocks = Collections.nCopies(3000, object("ROCK"));
        for (List<DrawnThing> crowd : List.of(words, objects, rocks)) {
            List<DrawnThing> fewer = new ArrayList<>(crowd);
            fewer.remove(1500);
            assertThat(picture(96, fewer)).isNotEqualTo(picture(96, crowd));
        }
    }

    @Test
    void theThreeKindsOfWordDifferInSilhouette() {
        IntBuffer noun = picture(48, word("ROCK"));
        IntBuffer operator = picture(48, word("IS"));
        IntBuffer property = picture(48, word("WIN"));
        assertThat(silhouetteDifference(noun, operator)).isGreaterThan(100);
        assertThat(silhouetteDifference(noun, property)).isGreaterThan(100);
        assertThat(silhouetteDifference(operator, property)).isGreaterThan(100);
    }

    @Test
    void youAndDimmedShow() {
        for (String noun : List.of("MIAU", "WATER", "GHOST")) {
            assertThat(picture(32, you(noun))).isNotEqualTo(picture(32, object(noun)));
        }
        for (String text : List.of("ROCK", "IS", "WIN")) {
            assertThat(picture(32, new DrawnThing(Thing.Kind.WORD, text, false, true)))
                    .isNotEqualTo(picture(32, word(text)));
        }
    }

    @Test
    void anySizeWorks() {
        Random random = new Random(3);
        IntStream.concat(IntStream.rangeClosed(1, 50), IntStream.of(199, 400)).forEach(pixels -> {
            for (int size = 0; size < 12; size++) {
                CellAppearance look = new CellAppearance(randomCell(random, size));
                BufferedImage image = CellPainter.paint(look, pixels, pick(random, List.of(Theme.values())));
                assertThat(image.getType()).isEqualTo(BufferedImage.TYPE_INT_ARGB_PRE);
                assertThat(List.of(image.getWidth(), image.getHeight())).containsOnly(pixels);
                int[] argb = image.getRGB(0, 0, pixels, pixels, null, 0, pixels);
                assertThat(IntStream.of(argb).anyMatch(pixel -> pixel != 0)).isEqualTo(size > 0);
            }
        });
    }

    @Test
    void theNamesOfABrokenLevelCanBeDrawn() {
        Stream.of("", " ", "A\nB", "\u0301", "\ud800", "猫", "قطة", "W".repeat(10_000))
                .forEach(name -> {
                    for (int pixels : new int[] {5, 16, 48}) {
                        assertThat(picture(pixels, word(name))).isNotEqualTo(picture(pixels));
                        assertThat(picture(pixels, object(name))).isNotEqualTo(picture(pixels));
                    }
                });
    }

    @Test
    void threadsDrawTheSamePictures() {
        Random random = new Random(4);
        List<List<DrawnThing>> cells =
                Stream.generate(() -> randomCell(random, 4)).limit(100).toList();
        assertThat(cells.parallelStream().map(cell -> picture(48, cell)).toList())
                .isEqualTo(cells.stream().map(cell -> picture(48, cell)).toList());
    }
}
