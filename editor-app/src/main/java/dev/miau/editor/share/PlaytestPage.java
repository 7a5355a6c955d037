package dev.miau.editor.share;

import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.render.art.PageArt;
import dev.miau.editor.render.art.Theme;
import dev.miau.engine.level.Fixture;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the one HTML file that holds levels, their art and the compiled engine. */
public final class PlaytestPage {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    private PlaytestPage() {}

    /** Returns what a page calls the world of this file. */
    public static String titleOf(String fileName) {
        return fileName.replaceFirst("(?i)\\.json$", "");
    }

    /** Takes at least one level, and only such as can be played. */
    public static byte[] of(String title, List<Fixture> fixtures, NounArt art) throws IOException {
        Map<String, String> parts = Map.of(
                "colors",
                colors(),
                "style",
                resource("page.css"),
                "script",
                resource("page.js"),
                "world",
                PageData.of(title, fixtures, art));
        return SLOT.matcher(resource("page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(parts.get(slot.group(1))))
                .getBytes(StandardCharsets.UTF_8);
    }

    private static String colors() {
        StringBuilder css = new StringBuilder();
        for (Theme theme : Theme.values()) {
            css.append('.').append(theme.name().toLowerCase(Locale.ROOT)).append(" {");
            PageArt.colors(theme)
                    .forEach((name, color) ->
                            css.append(String.format(Locale.ROOT, " --%s:#%06x;", name, color.getRGB() & 0xffffff)));
            css.append(" }\n");
        }
        return css.toString();
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = PlaytestPage.class.getResourceAsStream("/dev/miau/player/page/" + name)) {
            if (in == null) {
                throw new IOException(
                        "the page's script is still being compiled, beside the editor's start. Try again in half a minute");
            }
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
