package dev.miau.engine.file;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts a merged world together from the text of the files that it was merged from. */
final class MergedText {
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

    /** One of the three files, with the text of each level that it has. */
    private record Source(WorldText text, Map<Fixture, String> levels) {
        static Source of(World world, char[] chars) {
            WorldText text = WorldText.of(chars);
            Map<Fixture, String> levels = new HashMap<>();
            for (int place = 0;
                    world.shape() == World.Shape.ARRAY
                            && place < world.fixtures().size();
                    place++) {
                levels.putIfAbsent(world.fixtures().get(place), text.levels().get(place));
            }
            return new Source(text, levels);
        }
    }

    private final String lineEnding;

    private MergedText(String lineEnding) {
        this.lineEnding = lineEnding;
    }

    /** Takes a list of levels that is not empty, as ours is not. */
    static String of(World merged, WorldFile base, WorldFile ours, WorldFile theirs, String lineEnding)
            throws IOException {
        return new MergedText(lineEnding)
                .join(
                        merged,
                        Source.of(base.world(), base.text()),
                        Source.of(ours.world(), ours.text()),
                        Source.of(theirs.world(), theirs.text()));
    }

    private String join(World merged, Source base, Source ours, Source theirs) throws IOException {
        StringJoiner levels = new StringJoiner(",");
        for (Fixture fixture : merged.fixtures()) {
            String text = newer(base.levels.get(fixture), ours.levels.get(fixture), theirs.levels.get(fixture));
            levels.add(text != null ? text : afresh(fixture));
        }
        boolean lists = !theirs.levels.isEmpty() && !base.levels.isEmpty();
        return (lists ? newer(base.text.head(), ours.text.head(), theirs.text.head()) : ours.text.head())
                + levels
                + (lists ? newer(base.text.tail(), ours.text.tail(), theirs.text.tail()) : ours.text.tail());
    }

    /** Theirs counts where only they changed the text, if only by a comment. */
    private @Nullable String newer(@Nullable String base, @Nullable String ours, @Nullable String theirs) {
        return theirs != null
                        && (ours == null
                                || (base != null
                                        && !theirs.equals(base)
                                        && ended(ours).equals(ended(base))
                                        && !ended(theirs).equals(ended(base))))
                ? ended(theirs)
                : ours;
    }

    private String afresh(Fixture fixture) throws IOException {
        String list = new String(WorldFile.format(World.of(List.of(fixture))), StandardCharsets.UTF_8);
        return ended(list.substring("[".length(), list.length() - "\n]\n".length()));
    }

    private String ended(String text) {
        return LINE_END.matcher(text).replaceAll(lineEnding);
    }
}
