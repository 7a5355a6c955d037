package dev.miau.editor.render.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ThemeTest {
    @ParameterizedTest
    @EnumSource(Theme.class)
    void textIsReadableOnTheBoardAndAroundIt(Theme theme) {
        for (Color ink : List.of(
                theme.text(), theme.mutedText(), theme.accent(), theme.success(), theme.warning(), theme.danger())) {
            assertThat(contrast(ink, theme.floor())).as("%s", ink).isGreaterThan(4.5);
            assertThat(contrast(ink, theme.backdrop())).as("%s", ink).isGreaterThan(4.5);
        }
        assertThat(contrast(theme.badgeText(), theme.badge())).isGreaterThan(4.5);
    }

    @ParameterizedTest
    @EnumSource(Theme.class)
    void wordsAreReadableEvenWhenDimmed(Theme theme) {
        for (WordStyle style : WordStyle.values()) {
            WordStyle.Inks lit = style.inks(theme, false);
            WordStyle.Inks dimmed = style.inks(theme, true);
            assertThat(contrast(lit.text(), lit.fill())).as("%s", style).isGreaterThan(4.5);
            assertThat(contrast(dimmed.text(), dimmed.fill())).as("%s", style).isGreaterThan(3.3);
        }
    }

    /** Returns the WCAG contrast ratio. */
    private static double contrast(Color one, Color other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(Color color) {
        return 0.2126 * linear(color.getRed()) + 0.7152 * linear(color.getGreen()) + 0.0722 * linear(color.getBlue());
    }

    private static double linear(int channel) {
        double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }
}
