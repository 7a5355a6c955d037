package dev.miau.editor.render.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Font;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.junit.jupiter.api.Test;

class TextFitterTest {
    @Test
    void theUsualWordsStayOnOneLine() {
        for (String text : List.of("DEFEAT", "FRAIL", "WATER")) {
            assertThat(lines(text, 31)).containsExactly(text);
        }
    }

    @Test
    void aLongWordWrapsAtItsJointsIfItHasAny() {
        assertThat(lines("LIGHTHOUSE", 40)).containsExactly("LIGHT", "HOUSE");
        assertThat(lines("OLD_STONE-BRIDGE", 40)).containsExactly("OLD_", "STONE-", "BRIDGE");
    }

    @Test
    void aWordTooLongToWrapIsCutShort() {
        assertThat(lines("AB".repeat(32), 40)).hasSize(3).last().asString().endsWith("…");
    }

    @Test
    void aTinyTileKeepsTheInitial() {
        assertThat(TextFitter.lines("WATER", new Rectangle2D.Double(0, 0, 8, 8), 8))
                .containsExactly("W");
    }

    @Test
    void interIsUsedForWhatItCanDisplay() {
        assertThat(Fonts.bold("ÉCLAIR", 12).getFontName()).startsWith("Inter");
        assertThat(Fonts.regular("12", 12).getFontName()).startsWith("Inter");
        assertThat(Fonts.bold("猫", 12).getName()).isEqualTo(Font.SANS_SERIF);
    }

    private static List<String> lines(String text, double side) {
        return TextFitter.lines(text, new Rectangle2D.Double(0, 0, side, side), side * 0.37);
    }
}
