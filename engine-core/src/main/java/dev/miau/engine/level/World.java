package dev.miau.engine.level;

import java.util.List;
import java.util.Optional;

/**
 * The contents of one file.
 *
 * @param fixtures its levels, in order
 * @param shape the shape that the file came in; it is written in that shape for as long as that can hold it
 */
public record World(List<Fixture> fixtures, Shape shape) {
    /** What stands at the top of a file. */
    public enum Shape {
        /** An array of fixtures. */
        ARRAY,
        /** One fixture. */
        FIXTURE,
        /** One bare level. */
        LEVEL
    }

    /** Copies the list. */
    public World {
        fixtures = List.copyOf(fixtures);
    }

    /** Returns a world of the usual shape, an array. */
    public static World of(List<Fixture> fixtures) {
        return new World(fixtures, Shape.ARRAY);
    }

    /** Returns the first fixture with this id. */
    public Optional<Fixture> fixture(String id) {
        return fixtures.stream().filter(fixture -> fixture.id().equals(id)).findFirst();
    }

    /** Returns this world with other fixtures. */
    public World withFixtures(List<Fixture> newFixtures) {
        return new World(newFixtures, shape);
    }
}
