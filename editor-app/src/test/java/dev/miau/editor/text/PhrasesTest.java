package dev.miau.editor.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PhrasesTest {
    @Test
    void listsAreCutShort() {
        assertThat(IntStream.of(0, 1, 2, 4, 1004)
                        .mapToObj(size ->
                                Phrases.list(IntStream.range(0, size).boxed().toList())))
                .containsExactly("", "0", "0 and 1", "0, 1, 2 and 3", "0, 1, 2, 3 and 1,000 more");
    }

    @Test
    void numbersRunTogether() {
        assertThat(Stream.of(
                                List.<Integer>of(),
                                List.of(2),
                                List.of(2, 3, 4),
                                List.of(2, 5),
                                List.of(1, 2, 3, 5),
                                List.of(1, 3, 5, 7))
                        .map(sorted -> Phrases.numbers(sorted, 3)))
                .containsExactly("…", "2", "2–4", "2, 5", "1–3, 5", "1, 3, 5…");
    }
}
