package dev.miau.engine.rules;

import dev.miau.engine.level.Thing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.PriorityQueue;

/** Lists a rule's sources in reading order, one at a time, by merging those of its sentences. */
final class SourceIterator implements Iterator<Source> {
    private final Rule rule;
    private final List<Sentence> sentences;
    private final PriorityQueue<Cursor> cursors = new PriorityQueue<>(
            Comparator.comparingLong(Cursor::key).thenComparingInt(cursor -> cursor.sentence.isOffset()));
    private int opened;

    /** Takes the sentences that give the rule, in their order. */
    SourceIterator(Rule rule, List<Sentence> sentences) {
        this.rule = rule;
        this.sentences = sentences;
    }

    @Override
    public boolean hasNext() {
        return !cursors.isEmpty() || opened < sentences.size();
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
        Span first = sentences.get(opened).span();
        while (opened < sentences.size() && sentences.get(opened).span().start().equals(first.start())) {
            cursors.add(new Cursor(sentences.get(opened++), rule));
        }
    }

    /** The twin words of one cell that spell the subject, or the predicate. */
    private record Twins(int offset, List<Thing> words) {}

    /** Walks the sources of one sentence: by subject cell, then predicate cell, then among twin words. */
    private static final class Cursor {
        private final Sentence sentence;
        private final List<Twins> subjects;
        private final List<Twins> predicates;
        private int cellPair;
        private int choice;

        Cursor(Sentence sentence, Rule rule) {
            this.sentence = sentence;
            subjects = find(rule.subject(), 0, sentence.isOffset());
            predicates = find(
                    rule.predicate(), sentence.isOffset() + 1, sentence.span().length());
        }

        long key() {
            return RuleIndex.key(sentence, subject().offset(), predicate().offset(), 0, 0);
        }

        Source source() {
            List<Thing> is = sentence.choices(sentence.isOffset());
            int width = predicate().words().size();
            return new Source(
                    sentence,
                    subject().words().get(choice / width / is.size()),
                    is.get(choice / width % is.size()),
                    predicate().words().get(choice % width));
        }

        long total() {
            return count(subjects) * sentence.choices(sentence.isOffset()).size() * count(predicates);
        }

        /** Returns how many sources the current pair of cells has. */
        int choices() {
            return subject().words().size()
                    * sentence.choices(sentence.isOffset()).size()
                    * predicate().words().size();
        }

        /** Steps on within the current pair of cells, or just past it. Returns whether any source is left. */
        boolean advance(int steps) {
            choice += steps;
            if (choice == choices()) {
                choice = 0;
                cellPair++;
            }
            return cellPair < subjects.size() * predicates.size();
        }

        private static long count(List<Twins> cells) {
            return cells.stream().mapToLong(twins -> twins.words().size()).sum();
        }

        private Twins subject() {
            return subjects.get(cellPair / predicates.size());
        }

        private Twins predicate() {
            return predicates.get(cellPair % predicates.size());
        }

        private List<Twins> find(String text, int fromOffset, int toOffset) {
            List<Twins> found = new ArrayList<>();
            for (int offset = fromOffset; offset < toOffset; offset += 2) {
                List<Thing> words = new ArrayList<>(0);
                for (Thing word : sentence.choices(offset)) {
                    if (word.name().equals(text)) {
                        words.add(word);
                    }
                }
                if (!words.isEmpty()) {
                    found.add(new Twins(offset, words));
                }
            }
            return found;
        }
    }
}
