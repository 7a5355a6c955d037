package dev.miau.engine.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ByMoveTest {
    @Test
    void itDoesToFourCountsWhatWouldBeDoneToEach() {
        Random random = new Random(1);
        for (int round = 0; round < 2_000; round++) {
            int[] one = random.ints(4, 0, 2 * ByMove.NEVER).toArray();
            int[] other =
                    random.ints(4, 0, round % 2 == 0 ? 5 : 2 * ByMove.NEVER).toArray();
            assertThat(counts(ByMove.min(pack(one), pack(other)))).isEqualTo(each(one, other, Math::min));
            assertThat(counts(ByMove.max(pack(one), pack(other)))).isEqualTo(each(one, other, Math::max));
            assertThat(counts(pack(one) + pack(other))).isEqualTo(each(one, other, Integer::sum));
            assertThat(ByMove.least(pack(one)))
                    .isEqualTo(far(IntStream.of(one).min().orElseThrow()));
        }
    }

    @Test
    void movesAreBitsInTheOrderOfTheCounts() {
        assertThat(counts(ByMove.oneBut(0b0110))).containsExactly(1, 0, 0, 1);
        assertThat(counts(ByMove.only(2, 7))).containsExactly(0, 0, 7, 0);
        assertThat(counts(ByMove.only(1, Distances.FAR))).containsExactly(0, Distances.FAR, 0, 0);
    }

    private static long pack(int[] counts) {
        return ByMove.of(counts[0], counts[1], counts[2], counts[3]);
    }

    private static int[] counts(long packed) {
        return IntStream.range(0, 4).map(move -> ByMove.get(packed, move)).toArray();
    }

    private static int[] each(int[] one, int[] other, IntBinaryOperator operator) {
        return IntStream.range(0, 4)
                .map(move -> far(operator.applyAsInt(one[move], other[move])))
                .toArray();
    }

    private static int far(int count) {
        return count >= ByMove.NEVER ? Distances.FAR : count;
    }
}
