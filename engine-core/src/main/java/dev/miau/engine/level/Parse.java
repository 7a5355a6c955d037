package dev.miau.engine.level;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a board reads, as {@code expectedOutcome.parse} pins it. Every count is exact, and the lists stop at the limits below.
 * A part that the file leaves out is null, and is not checked.
 *
 * @param rules the rules in reading order, with their sources
 * @param sentences the sentences in their order, with their alternatives
 * @param extras what else its file said
 */
public record Parse(
        @Nullable List<PinnedRule> rules, @Nullable List<PinnedSentence> sentences, Extras extras) {
    /** The most rules, and the most sentences, that are pinned. */
    public static final int MOST_ENTRIES = 1000;

    /** The most sources of a rule, and the most readings of a sentence. */
    public static final int MOST_IN_ENTRY = 100;

    /** The most sources, and the most readings, of all entries together. */
    public static final int MOST_IN_ALL = 2000;

    /** Copies the lists. */
    public Parse {
        rules = rules == null ? null : List.copyOf(rules);
        sentences = sentences == null ? null : List.copyOf(sentences);
    }

    /** A rule, such as {@code ROCK IS PUSH}, with the number of its sources and the first of them. */
    public record PinnedRule(String text, long sourceCount, List<PinnedSource> sources, Extras extras) {
        /** Copies the list. */
        public PinnedRule {
            sources = List.copyOf(sources);
        }
    }

    /** A source's id, and the axis and ends of its sentence. */
    public record PinnedSource(String id, String axis, Cell start, Cell end, Extras extras) {}

    /** A sentence's axis and ends, with the number of its alternatives and their first different texts. */
    public record PinnedSentence(
            String axis, Cell start, Cell end, BigInteger alternatives, List<String> readings, Extras extras) {
        /** Copies the list. */
        public PinnedSentence {
            readings = List.copyOf(readings);
        }
    }
}
