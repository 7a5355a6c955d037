package dev.miau.engine.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class IdsTest {
    @Test
    void eachStemCountsOnFromItsHighestId() {
        Ids ids = after("wall-7", "wall-2", "word-wall-4", "wallet-30", "key");
        assertThat(ids.next(Thing.Kind.OBJECT, "WALL")).isEqualTo("wall-8");
        assertThat(ids.next(Thing.Kind.WORD, "WALL")).isEqualTo("word-wall-5");
        assertThat(ids.next(Thing.Kind.OBJECT, "KEY")).isEqualTo("key-1");
        assertThat(ids.next(Thing.Kind.OBJECT, "WALL")).isEqualTo("wall-9");
    }

    @Test
    void stemsThatBeginAlikeGetTheSameIdsInAnyOrder() {
        List<String> names = new ArrayList<>(List.of("A", "A-1", "A-B", "AB", "B"));
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            Collections.shuffle(names, random);
            Ids ids = after("a-12", "a-50", "a-1-3", "a-b-6", "ab-9");
            assertThat(names.stream().map(name -> ids.next(Thing.Kind.OBJECT, name)))
                    .containsExactlyInAnyOrder("a-51", "a-1-4", "a-b-7", "ab-10", "b-1");
        }
    }

    private static Ids after(String... used) {
        return new Ids(Stream.of(used)
                .map(id -> new Thing(id, Thing.Kind.OBJECT, "ROCK", new Cell(0, 0)))
                .toList());
    }
}
