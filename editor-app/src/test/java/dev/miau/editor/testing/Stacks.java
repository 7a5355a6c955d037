package dev.miau.editor.testing;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Levels that are within the limits, and whose sentences and sources multiply. */
public final class Stacks {
    private Stacks() {}

    /** Returns a level with IS, AND and so many of the nouns in every cell. */
    public static Level everywhere(int width, int height, int nounsInCell, int nouns) {
        List<Thing> things = new ArrayList<>();
        Random random = new Random(1);
        List<String> names = IntStream.range(0, nouns)
                .mapToObj(number -> number == 0 ? "ROCK" : "N" + number)
                .collect(Collectors.toCollection(ArrayList::new));
        for (int place = 0; place < width * height; place++) {
            Cell cell = new Cell(place % width, place / width);
            Collections.shuffle(names, random);
            Stream.concat(Stream.of("IS", "AND"), names.stream().limit(nounsInCell))
                    .forEach(name -> things.add(new Thing("w" + things.size(), Thing.Kind.WORD, name, cell)));
        }
        return Level.empty("a", width, height).withThings(things);
    }
}
