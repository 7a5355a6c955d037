package dev.miau.editor.records;

import dev.miau.engine.level.Level;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names what a level is to a player: its grid, things and leftovers, whatever their ids and order. Records store it, so it must never change. */
public final class LayoutHash {
    private static final int BYTES = 8;

    private LayoutHash() {}

    public static String of(Level level) {
        Stream<String> things = level.things().stream()
                .map(thing -> (thing.isWord() ? "word " : "object ") + thing.name() + " "
                        + thing.cell().x() + " " + thing.cell().y());
        Stream<String> frail = level.frail().stream()
                .flatMap(it -> Stream.concat(
                        Stream.of("frail"),
                        it.leaves().entrySet().stream()
                                .map(leaf -> "leaves " + leaf.getKey() + " " + leaf.getValue())));
        return of(level.width() + " " + level.height() + "\n"
                + Stream.concat(things, frail).sorted().collect(Collectors.joining("\n")));
    }

    public static String of(String text) {
        try {
            return HexFormat.of()
                    .formatHex(
                            MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)),
                            0,
                            BYTES);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
