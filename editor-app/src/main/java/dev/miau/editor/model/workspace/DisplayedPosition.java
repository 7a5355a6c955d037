package dev.miau.editor.model.workspace;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.playtest.Playtest;
import dev.miau.editor.model.position.CellIndex;
import dev.miau.editor.model.position.ChangedRange;
import dev.miau.editor.model.position.ParsedRules;
import dev.miau.editor.model.position.Position;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Ledger;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The position that the board, the ledger and the inspector show: the level being edited, or a turn of its play. */
public final class DisplayedPosition {
    /** Reading more words than this could take longer than a frame or two, so it is done in the background. */
    private static final int MOST_WORDS_AT_ONCE = 30_000;

    private static final int MOST_STACKED_AT_ONCE = 100;

    private final Document document;
    private final Playtest playtest;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private Position position = Position.of(Level.empty("", 1, 1));
    private Ledger earlier = position.ledger();
    private @Nullable PlayCursor playCursor;
    private @Nullable Level level;
    private int key;
    private Document.@Nullable Gesture gesture;

    DisplayedPosition(Document document, Playtest playtest, Workers workers) {
        this.document = document;
        this.playtest = playtest;
        lane = workers.lane("read");
        document.changed().follow(this::update);
        playtest.changed().listen(this::update);
    }

    public Signal changed() {
        return changed;
    }

    /** Returns whether the position's ledger is a stand-in, while the level's own is read in the background. */
    public boolean isReading() {
        return lane.isBusy();
    }

    public Position position() {
        return position;
    }

    /** Returns the rules from before the last turn or edit, to tell which were just gained or lost. */
    public Ledger earlier() {
        return earlier;
    }

    private void update() {
        PlayCursor now = playtest.shown().orElse(null);
        Snapshot snapshot = document.now();
        if (Identity.same(now, playCursor) && Identity.same(snapshot.level(), level)) {
            return;
        }
        boolean edited = now == null && playCursor == null && key == snapshot.key();
        playCursor = now;
        level = snapshot.level();
        key = snapshot.key();
        if (now != null) {
            showPlay(now);
        } else {
            showLevel(snapshot.level(), edited);
        }
    }

    private void showPlay(PlayCursor now) {
        lane.cancel();
        Turn last = now.last();
        if (last != null && now.phase() != Phase.SETTLE) {
            position = Position.after(last, now.phase());
        } else {
            Level there = now.state().level().withThings(now.state().things());
            Ledger ledger = now.state().ledger();
            // A word can come near a sentence without changing the ledger.
            boolean same = Identity.same(ledger, position.ledger())
                    && sameWords(position.level().things(), there.things());
            position = new Position(
                    there, position.cells().after(there), same ? position.reading() : new ParsedRules(there, ledger));
        }
        earlier = last == null ? position.ledger() : last.before().ledger();
        changed.fire();
    }

    private void showLevel(Level next, boolean edited) {
        Position old = position;
        Document.Gesture current = document.lastGesture().orElse(null);
        // A gesture is compared with its start, so that half-typed words do not show as rules gained and lost.
        Ledger before = current != null && Identity.same(current, gesture) ? earlier : old.ledger();
        gesture = current;
        CellIndex cells = old.cells().after(next);
        boolean sameGrid = next.width() == old.level().width()
                && next.height() == old.level().height();
        if (edited && sameGrid && !lane.isBusy() && sameWords(old.level().things(), next.things())) {
            publish(new Position(next, cells, old.reading()), before);
            return;
        }
        Level words = next.withThings(cells.words());
        if (isQuickToRead(words.things(), cells)) {
            lane.cancel();
            ParsedRules reading = ParsedRules.of(words);
            publish(new Position(next, cells, reading), edited ? before : reading.ledger());
        } else {
            ParsedRules meanwhile = edited ? old.reading() : ParsedRules.of(next.withThings(List.of()));
            lane.run(
                    () -> ParsedRules.of(words),
                    reading -> publish(new Position(next, cells, reading), edited ? before : reading.ledger()));
            publish(new Position(next, cells, meanwhile), meanwhile.ledger());
        }
    }

    private void publish(Position next, Ledger before) {
        position = next;
        earlier = before;
        changed.fire();
    }

    /** Stacks of AND and IS are what makes reading slow: a row of them holds a sentence around every second cell. */
    private static boolean isQuickToRead(List<Thing> words, CellIndex cells) {
        int stacked = 0;
        for (Thing word : words) {
            stacked += Words.isOperator(word.name()) && hasOtherOperator(cells.at(word.cell()), word) ? 1 : 0;
        }
        return words.size() <= MOST_WORDS_AT_ONCE && stacked <= MOST_STACKED_AT_ONCE;
    }

    private static boolean hasOtherOperator(List<Thing> stack, Thing operator) {
        return stack.size() > 1
                && stack.stream()
                        .anyMatch(other -> other.isWord()
                                && Words.isOperator(other.name())
                                && !other.name().equals(operator.name()));
    }

    private static boolean sameWords(List<Thing> old, List<Thing> now) {
        ChangedRange splice = ChangedRange.between(old, now);
        Iterator<Thing> left =
                splice.middleOf(old).stream().filter(Thing::isWord).iterator();
        Iterator<Thing> right =
                splice.middleOf(now).stream().filter(Thing::isWord).iterator();
        while (left.hasNext() && right.hasNext()) {
            if (!Identity.same(left.next(), right.next())) {
                return false;
            }
        }
        return !left.hasNext() && !right.hasNext();
    }
}
