package dev.miau.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.testing.Boards;
import dev.miau.engine.testing.RandomLevels;
import dev.miau.engine.testing.Seeds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NearMissTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            . IS WIN                     | NO_SUBJECT ___ IS WIN from 0, gap 0
            . IS WIN AND ROCK            | NO_SUBJECT ___ IS WIN AND ROCK from 0, gap 0
            SHELL . WIN                  | NO_IS SHELL ___ WIN from 0, gap 1
            SHELL rock WIN               | NO_IS SHELL ___ WIN from 0, gap 1
            A AND B . WIN AND PUSH       | NO_IS A AND B ___ WIN AND PUSH from 0, gap 3
            SHELL IS .                   | NO_PREDICATE SHELL IS ___ from 0, gap 2
            KEY AND SHELL IS .           | NO_PREDICATE KEY AND SHELL IS ___ from 0, gap 4
            WIN IS PUSH                  | PROPERTY_AS_SUBJECT WIN IS PUSH from 0
            ROCK IS WIN IS PUSH          | PROPERTY_AS_SUBJECT WIN IS PUSH from 2
            WIN IS ROCK                  | BACKWARD WIN IS ROCK from 0
            WIN AND PUSH IS ROCK AND KEY | BACKWARD WIN AND PUSH IS ROCK AND KEY from 0
            ROCK IS WIN AND .            | DANGLING_AND WIN AND ___ from 2, gap 4
            . AND ROCK IS WIN            | DANGLING_AND ___ AND ROCK from 0, gap 0
            PUSH AND ROCK IS WIN         | DANGLING_AND PUSH AND ROCK from 0
            ROCK AND KEY                 | DANGLING_AND ROCK AND KEY from 0
            IS WIN                       | NO_SUBJECT ___ IS WIN from -1, gap -1
            SHELL IS                     | NO_PREDICATE SHELL IS ___ from 0, gap 2
            ROCK IS WIN AND              | DANGLING_AND WIN AND ___ from 2, gap 4
            AND ROCK IS WIN              | DANGLING_AND ___ AND ROCK from -1, gap -1
            ROCK+IS WIN                  | NO_SUBJECT ___ IS WIN from -1, gap -1
            ROCK AND+IS .                | NO_PREDICATE ROCK IS ___ from 0, gap 2
            PUSH+ROCK IS .               | NO_PREDICATE ROCK IS ___ from 0, gap 2
            PUSH+ROCK . WIN              | NO_IS ROCK ___ WIN from 0, gap 1
            WIN IS PUSH+ROCK             | BACKWARD WIN IS ROCK from 0
            KEY IS PUSH AND ROCK IS .    | NO_PREDICATE ROCK IS ___ from 4, gap 6
            PUSH AND ROCK IS .           | DANGLING_AND PUSH AND ROCK from 0; NO_PREDICATE ROCK IS ___ from 2, gap 4
            ROCK AND+IS FLAG             | ''
            ROCK AND FLAG+IS IS WIN      | ''
            ROCK IS WIN AND+FLAG PUSH    | ''
            ROCK . . WIN . IS . AND      | ''
            """)
    void eachKindIsFoundAcrossAndDown(String row, String expected) {
        assertThat(describe(Boards.level(row), Axis.HORIZONTAL)).isEqualTo(expected);
        assertThat(describe(Boards.level(row.split(" ")), Axis.VERTICAL)).isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CAT IS YOU / ROCK IS PUSH / FLAG IS WIN",
                "CAT IS YOU / . / FLAG IS WIN",
                "CAT IS YOU ROCK IS PUSH",
                "CAT IS ROCK . FLAG IS WIN",
                "CAT IS YOU / . ROCK IS PUSH / . . FLAG IS WIN",
                "CAT AND DOG IS YOU / . ROCK IS PUSH AND WIN",
                "CAT IS YOU / IS / WIN",
                ". ROCK / CAT IS YOU / . PUSH"
            })
    void sentencesThatMerelyStandTogetherMakeNone(String board) {
        Level level = Boards.level(board.split(" / "));
        assertThat(Ledger.of(level).sentences()).hasSizeGreaterThan(1);
        assertThat(find(level)).isEmpty();
    }

    @Test
    void wordsOffTheGridMakeNone() {
        assertThat(find(Boards.level(". . SHELL IS").withSize(2, 1))).isEmpty();
    }

    @Test
    void onRandomBoardsEachShowsWordsThatAreThereWhateverTheirIds() {
        Set<NearMiss.Kind> seen = EnumSet.noneOf(NearMiss.Kind.class);
        Seeds.forEach(2000, NearMissTest::randomBoard, (level, seed) -> {
            List<NearMiss> misses = find(level);
            assertThat(misses).doesNotHaveDuplicates();
            assertThat(misses).map(miss -> miss.span().start()).isSorted();
            for (NearMiss miss : misses) {
                seen.add(miss.kind());
                assertThat(miss.words()).hasSize(miss.span().length());
                for (int offset = 0; offset < miss.span().length(); offset++) {
                    Cell cell = miss.span().cell(offset);
                    String text = miss.words().get(offset);
                    assertThat(text.equals("___")).isEqualTo(cell.equals(miss.gap()));
                    assertThat(text.equals("___")
                                    || level.things().stream()
                                            .anyMatch(it -> it.isWord()
                                                    && it.cell().equals(cell)
                                                    && it.name().equals(text)))
                            .isTrue();
                }
            }
            List<Thing> shuffled = new ArrayList<>(level.things());
            Collections.shuffle(shuffled, new Random(seed));
            Iterator<Integer> ids = IntStream.range(0, shuffled.size()).iterator();
            shuffled.replaceAll(thing -> thing.withId("t" + ids.next()));
            assertThat(find(level.withThings(shuffled))).isEqualTo(misses);
        });
        assertThat(seen).containsExactly(NearMiss.Kind.values());
    }

    @Test
    void fillingTheGapGivesTheSentenceThatWasShown() {
        Seeds.forEach(1000, NearMissTest::randomBoard, (level, seed) -> {
            for (NearMiss miss : find(level)) {
                if (miss.gap() == null || !level.contains(miss.gap()) || miss.kind() == NearMiss.Kind.DANGLING_AND) {
                    continue;
                }
                String word = miss.kind() == NearMiss.Kind.NO_IS ? "IS" : "NEW";
                Ledger mended = Ledger.of(Boards.plus(level, new Thing("new", Thing.Kind.WORD, word, miss.gap())));
                assertThat(Ledger.of(Boards.level(miss.text().replace("___", word)))
                                .sentences())
                        .singleElement()
                        .matches(sentence ->
                                sentence.span().length() == miss.span().length());
                assertThat(mended.rules())
                        .containsAll(Ledger.of(Boards.level(miss.text().replace("___", word)))
                                .rules());
            }
        });
    }

    private static Level randomBoard(int seed) {
        return seed % 2 == 0 ? RandomLevels.wordy(seed) : RandomLevels.playable(seed);
    }

    private static List<NearMiss> find(Level level) {
        return NearMiss.find(level, Ledger.of(level));
    }

    private static String describe(Level line, Axis axis) {
        Function<Cell, Integer> place = cell -> axis == Axis.HORIZONTAL ? cell.x() : cell.y();
        List<NearMiss> misses = find(line);
        assertThat(misses).allMatch(miss -> miss.span().axis() == axis);
        return misses.stream()
                .map(miss -> miss.kind() + " " + miss.text() + " from "
                        + place.apply(miss.span().start())
                        + (miss.gap() == null ? "" : ", gap " + place.apply(miss.gap())))
                .collect(Collectors.joining("; "));
    }
}
