package dev.miau.editor.testing;

import dev.miau.engine.check.Recording;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Small worlds for the commands, and their files. */
public final class Worlds {
    /** Won by {@code RR}, on which sand-1 crumbles. */
    public static final Level BEACH =
            Boards.frail("CAT IS YOU / SAND IS FRAIL / FLAG IS WIN / cat sand flag", "SAND", "MUD");

    /** It has too few rocks to cross the sea, and they can be pushed about in too many ways to prove that. */
    public static final Level VAST = Boards.level("""
        CAT IS YOU . . . . . sea sea sea sea sea sea sea FLAG IS WIN
        ROCK IS PUSH . . . . . sea sea sea sea sea sea sea SEA IS SINK
        . . . . . . . . sea sea sea sea sea sea sea sea sea sea
        . rock . rock . rock . . sea sea sea sea sea sea sea sea sea sea
        . . . . cat . . . sea sea sea sea sea sea sea sea sea flag
        . rock . rock . rock . . sea sea sea sea sea sea sea sea sea sea
        . . . . . . . . sea sea sea sea sea sea sea sea sea sea""".replace('\n', '/'));

    /** Its rocks can be pushed about in too many ways to prove a route shortest, and a win is soon found. */
    public static final Level ROCKY = Boards.level("""
        CAT IS YOU . . . . . . . FLAG IS WIN
        ROCK IS PUSH . . . . . . . SEA IS SINK
        . . . . . . . . sea sea sea sea sea
        . rock . rock . rock . . sea sea sea sea sea
        . . . . cat . . . sea sea sea sea sea
        . rock . rock . rock . . sea sea sea sea sea
        . . . . . . . . sea sea sea sea flag
        . rock . rock . rock . . sea sea sea sea sea
        . . . . . . . . sea sea sea sea sea""".replace('\n', '/'));

    /** The beach with a way round the sand, which takes four moves. */
    public static final Level BYPASS =
            Boards.frail("CAT IS YOU / SAND IS FRAIL / FLAG IS WIN / cat sand flag / . . .", "SAND", "MUD");

    private Worlds() {}

    /** Returns the beach with its win recorded. */
    public static Fixture won(String id) {
        return Recording.keep(draft(id), Route.parse("RR"));
    }

    /** Returns the beach with no route. */
    public static Fixture draft(String id) {
        return Fixture.of(BEACH).withId(id);
    }

    /** Returns the beach with a route, and nothing derived from it. */
    public static Fixture routed(String id, String route) {
        return draft(id).withExpected(new Expected(route, null, null, null));
    }

    /** Returns the beach with flag-1 off the grid. */
    public static Fixture broken(String id) {
        Level level = won(id).level();
        return won(id).withLevel(level.withThings(level.things().stream()
                .map(thing -> thing.id().equals("flag-1") ? thing.withCell(new Cell(9, 9)) : thing)
                .toList()));
    }

    /** Writes a world, making its folder if need be, and returns its path as an argument. */
    public static String write(Path file, Fixture... fixtures) {
        try {
            Files.createDirectories(file.getParent());
            WorldFile.write(World.of(List.of(fixtures)), file);
            return file.toString();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
