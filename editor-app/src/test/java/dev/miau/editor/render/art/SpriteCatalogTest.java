package dev.miau.editor.render.art;

import static dev.miau.editor.render.art.Pictures.object;
import static dev.miau.editor.render.art.Pictures.picture;
import static dev.miau.editor.render.art.Pictures.silhouetteDifference;
import static dev.miau.editor.render.art.Pictures.word;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.IntBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpriteCatalogTest {
    @Test
    void theHeroLeadsThePalette() {
        assertThat(SpriteCatalog.nouns()).startsWith("MIAU").hasSizeGreaterThanOrEqualTo(26);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 16, 24, 200})
    void everyNounLooksDifferent(int pixels) {
        assertThat(SpriteCatalog.nouns().stream().map(noun -> picture(pixels, object(noun))))
                .doesNotHaveDuplicates();
    }

    @Test
    void figuresDifferInShapeAndNotOnlyInColour() {
        List<String> nouns = SpriteCatalog.nouns().stream()
                .filter(noun -> !SpriteCatalog.fillsCell(noun))
                .toList();
        List<IntBuffer> pictures =
                nouns.stream().map(noun -> picture(24, object(noun))).toList();
        for (int i = 0; i < nouns.size(); i++) {
            for (int j = 0; j < i; j++) {
                assertThat(silhouetteDifference(pictures.get(i), pictures.get(j)))
                        .as("%s and %s", nouns.get(i), nouns.get(j))
                        .isGreaterThan(24);
            }
        }
    }

    @Test
    void onlyTerrainCoversEveryPixel() {
        for (String noun : SpriteCatalog.nouns()) {
            boolean opaque = IntStream.of(picture(37, object(noun)).array()).allMatch(argb -> argb >>> 24 == 255);
            assertThat(opaque).as(noun).isEqualTo(SpriteCatalog.fillsCell(noun));
        }
        assertThat(SpriteCatalog.fillsCell("GHOST")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {16, 48})
    void unknownNounsAreDistinct(int pixels) {
        assertThat(IntStream.range(0, 200).mapToObj(i -> picture(pixels, object("THING" + i))))
                .doesNotHaveDuplicates();
    }

    @Test
    void anUnknownNounLooksTheSameOnEveryRun() {
        assertThat(picture(48, object("GHOST"))).isEqualTo(picture(48, object("GHOST")));
        assertThat(SpriteCatalog.of("GHOST").rgb()).isEqualTo(0xffebb48c);
    }

    @Test
    void anUnknownNounIsNotShapedLikeAWord() {
        for (String text : List.of("GHOST", "IS", "WIN")) {
            for (int i = 0; i < 40; i++) {
                assertThat(silhouetteDifference(picture(48, object("N" + i)), picture(48, word(text))))
                        .isGreaterThan(150);
            }
        }
    }
}
