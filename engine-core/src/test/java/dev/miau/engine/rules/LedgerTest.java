package dev.miau.engine.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.State;
import dev.miau.engine.testing.Boards;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What random boards are too small to show, and what the naive reading has no word for. */
class LedgerTest {
    private static final Rule ROCK_IS_WIN = new Rule("ROCK", "WIN");

    @Test
    void aSentenceOf45CellsWithThreeChoicesEachIsCountedAndIndexed() {
        String row = "A+B+C AND+AND+AND ".repeat(11) + "A+B+C IS+IS+IS " + "X+Y+Z AND+AND+AND ".repeat(10) + "X+Y+Z";
        Ledger ledger = Ledger.of(Boards.level(row));
        assertThat(ledger.sentences()).hasSize(1);
        Sentence sentence = ledger.sentences().get(0);
        BigInteger count = BigInteger.valueOf(3).pow(45);
        assertThat(sentence.span().length()).isEqualTo(45);
        assertThat(sentence.alternatives()).isEqualTo(count);
        assertThat(ledger.rules()).hasSize(9).allMatch(rule -> ledger.sourceCount(rule) == 12 * 3 * 11);

        Random random = new Random(45);
        Stream.concat(
                        Stream.of(BigInteger.ZERO, count.subtract(BigInteger.ONE)),
                        Stream.generate(() -> new BigInteger(80, random).mod(count))
                                .limit(50))
                .forEach(index -> {
                    // In base 3, the digits of an index are its choices.
                    String digits = count.add(index).toString(3).substring(1);
                    assertThat(sentence.alternative(index))
                            .isEqualTo(IntStream.range(0, 45)
                                    .mapToObj(cell -> sentence.choices(cell).get(digits.charAt(cell) - '0'))
                                    .toList());
                });
        String stem = "A AND ".repeat(11) + "A IS " + "X AND ".repeat(10);
        assertThat(sentence.readings().limit(3)).containsExactly(stem + "X", stem + "Y", stem + "Z");
        assertThatThrownBy(() -> sentence.alternative(count)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThatThrownBy(() -> sentence.alternative(BigInteger.valueOf(-1)))
                .isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void moreSourcesThanAnIntHoldsAreCountedAndListedLazily() {
        String rocks = stack("ROCK", 64);
        String row = (rocks + " " + stack("AND", 32) + "+" + stack("IS", 32) + " ").repeat(127) + rocks;
        Ledger ledger = Ledger.of(Boards.level(row));
        Rule rule = new Rule("ROCK", "ROCK");
        // The IS of the nth joint has n cells of subjects, and the other nouns as predicates.
        long cellPairs = IntStream.rangeClosed(1, 127).map(n -> n * (128 - n)).sum();
        assertThat(ledger.sourceCount(rule)).isEqualTo(cellPairs * 64 * 32 * 64).isGreaterThan(Integer.MAX_VALUE);
        assertThat(ledger.sources(rule).limit(1000).map(Source::id))
                .hasSize(1000)
                .doesNotHaveDuplicates();
    }

    @Test
    void millionsOfSourcesAreListedToTheLast() {
        String row = (stack("ROCK", 20) + " AND ").repeat(49) + stack("ROCK", 20) + " IS+IS "
                + (stack("WIN", 20) + " AND ").repeat(49) + stack("WIN", 20);
        Ledger ledger = Ledger.of(Boards.level(row));
        assertThat(ledger.sourceCount(ROCK_IS_WIN)).isEqualTo(2_000_000);
        assertThat(ledger.sources(ROCK_IS_WIN).count()).isEqualTo(2_000_000);
    }

    @Test
    void readingOrderHoldsInTheFarCornerOfTheLargestGrid() {
        List<Thing> things = Boards.level("ROCK IS KEY", "IS", "FLAG IS WIN").things().stream()
                .map(word -> word.withCell(word.cell().plus(253, 253)))
                .toList();
        Ledger ledger =
                Ledger.of(Boards.plus(Boards.level("CAT IS YOU").withSize(256, 256), things.toArray(Thing[]::new)));
        assertThat(ledger.rules())
                .map(Rule::toString)
                .containsExactly("CAT IS YOU", "ROCK IS KEY", "ROCK IS FLAG", "FLAG IS WIN");
        assertThat(ledger.transformOf("ROCK")).contains(new Rule("ROCK", "KEY"));
    }

    @Test
    void stackedWordsGoByCharacterCode() {
        // In UTF-16 the last would come before the third.
        assertThat(Ledger.of(Boards.level("ROCK IS 𠀀+Ａ+É+Z")).rules())
                .map(Rule::predicate)
                .containsExactly("Z", "É", "Ａ", "𠀀");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ROCK IS WIN AND+FLAG PUSH         | FLAG: ROCK IS WIN at horizontal 0,0-2,0
            ROCK IS WIN+STOP AND PUSH+AND     | AND: ROCK IS [STOP+WIN] at horizontal 0,0-2,0
            KEY+WIN AND ROCK IS PUSH          | WIN: ROCK IS PUSH at horizontal 2,0-4,0
            KEY AND+YOU ROCK IS PUSH AND STOP | YOU: ROCK IS PUSH AND STOP at horizontal 2,0-6,0
            ROCK+WIN IS+AND PUSH+IS           | ''
            ROCK IS WIN AND PUSH              | ''
            """)
    void aWordThatCutsASentenceShortGivesAShorterReading(String row, String expected) {
        assertThat(Ledger.of(Boards.level(row))
                        .sentences()
                        .get(0)
                        .shorterReadings()
                        .map(it -> it.word().name() + ": " + it.text() + " at " + it.span())
                        .collect(Collectors.joining("; ")))
                .isEqualTo(expected);
    }

    @Test
    void aSourceKeepsItsIdWhileItsSentenceMovesOrGrows() {
        State start = State.start(Boards.level("cat ROCK IS WIN . AND PUSH", "CAT IS YOU"));
        State after = start.play(Move.RIGHT).after();
        assertThat(after.ledger().sentences(ROCK_IS_WIN).get(0).span()).hasToString("horizontal 2,0-6,0");
        assertThat(ids(after.ledger())).hasSize(1).isEqualTo(ids(start.ledger()));
    }

    @Test
    void sourcesHaveDifferentIdsWhateverTheirWordsAreCalled() {
        Level level = Boards.level("ROCK+ROCK IS+IS WIN");
        Iterator<String> names = List.of("a", "a|b", "b|c", "c", "d").iterator();
        assertThat(ids(Ledger.of(level.withThings(level.things().stream()
                        .map(it -> it.withId(names.next()))
                        .toList()))))
                .hasSize(4)
                .doesNotHaveDuplicates();
    }

    @Test
    void aRuleThatDoesNotHoldHasNothing() {
        Ledger ledger = Ledger.of(Boards.level("KEY IS KEY AND FLAG"));
        assertThat(ledger.indexOf(ROCK_IS_WIN)).isEqualTo(-1);
        assertThat(ledger.sourceCount(ROCK_IS_WIN)).isZero();
        assertThat(ledger.sources(ROCK_IS_WIN)).isEmpty();
        assertThat(ledger.transformOf("KEY")).isEmpty();
    }

    @Test
    void wordsOffTheGridAreNotRead() {
        assertThat(Ledger.of(Boards.level("ROCK IS WIN AND PUSH").withSize(4, 1))
                        .rules())
                .containsExactly(ROCK_IS_WIN);
    }

    private static List<String> ids(Ledger ledger) {
        return ledger.sources(ROCK_IS_WIN).map(Source::id).toList();
    }

    private static String stack(String word, int count) {
        return String.join("+", Collections.nCopies(count, word));
    }
}
