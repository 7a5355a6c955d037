package dev.miau.engine.rules;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Lists a rule's sources in reading order, one at a time, by merging those of its sentences. */
final class SourceIterator implements Iterator<Source> {
    private final Rule rule;
    private final Iterator<Sentence> sentences;
    private final PriorityQueue<Cursor> cursors =
            new PriorityQueue<>(Comparator.comparingLong((Cursor cursor) -> cursor.key)
                    .thenComparingInt(cursor -> cursor.sentence.isOffset()));
    private @Nullable Sentence unopened;

    /** Takes the sentences that give the rule, in their order. */
    SourceIterator(Rule rule, Iterator<Sentence> sentences) {
        this.rule = rule;
        this.sentences = sentences;
        unopened = sentences.hasNext() ? sentences.next() : null;
    }

    @Override
    public boolean hasNext() {
        return !cursors.isEmpty() || unopened != null;
    }

    @Override
    public Source next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        if (cursors.isEmpty()) {
            openSentencesOfNextCell();
        }
        Cursor cursor = cursors.remove();
        Source source = cursor.source();
        if (cursor.advance(1)) {
            cursors.add(cursor);
        }
        return source;
    }

    /** Passes over sources: the sentences of a first cell at once where it can, and else a pair of cells at once. */
    void skip(long count) {
        long left = count;
        while (left > 0 && hasNext()) {
            if (cursors.isEmpty()) {
                openSentencesOfNextCell();
                long all = cursors.stream().mapToLong(Cursor::total).sum();
                if (all <= left) {
                    left -= all;
                    cursors.clear();
                    continue;
                }
            }
            Cursor cursor = cursors.remove();
            int step = (int) Math.min(left, cursor.choices() - cursor.choice);
            left -= step;
            if (cursor.advance(step)) {
                cursors.add(cursor);
            }
        }
    }

    /** Only sentences with the same first cell have sources that interleave. */
    private void openSentencesOfNextCell() {
        Cell first = Objects.requireNonNull(unopened).span().start();
        while (unopened != null && unopened.span().start().equals(first)) {
            cursors.add(new Cursor(unopened, rule));
            unopened = sentences.hasNext() ? sentences.next() : null;
        }
    }

    /**
     * Walks the sources of one sentence: by subject cell, then predicate cell, then among twin words. Hundreds may be
     * opened for one source, so it looks at no cell before it must.
     */
    private static final class Cursor {
        private final Sentence sentence;
        private final Rule rule;
        private int subject;
        private int predicate;
        private long key;
        private int choice;

        Cursor(Sentence sentence, Rule rule) {
            this.sentence = sentence;
            this.rule = rule;
            goTo(nextSubject(0), nextPredicate(sentence.isOffset()));
        }

        Source source() {
            List<Thing> is = sentence.choices(sentence.isOffset());
            List<Thing> predicates = twins(predicate, rule.predicate());
            int width = predicates.size();
            return new Source(
                    sentence,
                    twins(subject, rule.subject()).get(choice / width / is.size()),
                    is.get(choice / width % is.size()),
                    predicates.get(choice % width));
        }

        long total() {
            long subjects = 0;
            for (int offset = nextSubject(0); offset >= 0; offset = nextSubject(offset + 1)) {
                subjects += twins(offset, rule.subject()).size();
            }
            long predicates = 0;
            for (int offset = nextPredicate(sentence.isOffset()); offset >= 0; offset = nextPredicate(offset + 1)) {
                predicates += twins(offset, rule.predicate()).size();
            }
            return subjects * sentence.choices(sentence.isOffset()).size() * predicates;
        }

        /** Returns how many sources the current pair of cells has. */
        int choices() {
            return twins(subject, rule.subject()).size()
                    * sentence.choices(sentence.isOffset()).size()
                    * twins(predicate, rule.predicate()).size();
        }

        /** Steps on within the current pair of cells, or just past it. Returns whether any source is left. */
        boolean advance(int steps) {
            choice += steps;
            if (choice == choices()) {
                int next = nextPredicate(predicate + 1);
                goTo(
                        next >= 0 ? subject : nextSubject(subject + 1),
                        next >= 0 ? next : nextPredicate(sentence.isOffset()));
            }
            return subject >= 0;
        }

        private void goTo(int subjectOffset, int predicateOffset) {
            subject = subjectOffset;
            predicate = predicateOffset;
            choice = 0;
            key = RuleIndex.key(sentence, subject, predicate, 0, 0);
        }

        private int nextSubject(int from) {
            return sentence.find(rule.subject(), from, sentence.isOffset());
        }

        private int nextPredicate(int from) {
            return sentence.find(rule.predicate(), from, sentence.span().length());
        }

        /** Returns the words of a cell that have this text. They are sorted, and so stand together. */
        private List<Thing> twins(int offset, String text) {
            List<Thing> words = sentence.choices(offset);
            int from = 0;
            while (!words.get(from).name().equals(text)) {
                from++;
            }
            int to = from + 1;
            while (to < words.size() && words.get(to).name().equals(text)) {
                to++;
            }
            return words.subList(from, to);
        }
    }
}
