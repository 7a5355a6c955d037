package dev.miau.engine.rules;

import dev.miau.engine.level.Thing;

/** Three words on the board that give a rule, and the sentence that they stand in. */
public record Source(Sentence sentence, Thing subject, Thing is, Thing predicate) {
    /** Returns an id that stays the same for as long as the same three words form the rule. */
    public String id() {
        return escape(subject.id()) + "|" + escape(is.id()) + "|" + escape(predicate.id());
    }

    private static String escape(String id) {
        return id.replace("\\", "\\\\").replace("|", "\\|");
    }
}
