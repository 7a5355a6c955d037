package dev.miau.editor.ui.panels.ledger;

import dev.miau.editor.model.analysis.LevelReviews;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.text.FormableRule;
import dev.miau.editor.text.PossibleText;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Route;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import dev.miau.engine.solve.Mobility;
import dev.miau.engine.solve.PossibleRules;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What can happen to the rules of the level on show, from the static analysis and the search together. */
final class RulePossibilities {
    private final Workspace work;
    private final LevelReviews reviews;
    private Ledger start;
    private boolean hasYou;
    private Set<Rule> formedByRoute = Set.of();

    RulePossibilities(Workspace work, LevelReviews reviews) {
        this.work = work;
        this.reviews = reviews;
        start = work.position().ledger();
    }

    /** Brings it up to date, and returns something that changes whenever an answer does. */
    List<?> update() {
        start = work.playtest()
                .shown()
                .map(cursor -> cursor.timeline().start().ledger())
                .orElse(work.position().ledger());
        // With nothing to move, every rule is pinned, which tells an author nothing.
        hasYou = work.position().cells().nouns().stream().anyMatch(noun -> start.holds(noun, Property.YOU));
        reviews.current().ifPresent(review -> formedByRoute = review.formedByRoute());
        return List.of(possible(), work.mobility().current(), formedByRoute, isAtStart());
    }

    boolean holdsAtStart(Rule rule) {
        return start.holds(rule);
    }

    Predicate<Rule> mayHold() {
        return work.mobility()
                .current()
                .<Predicate<Rule>>map(mobility -> mobility::mayHold)
                .orElse(work.position().ledger()::holds);
    }

    /** Returns "pinned", "breakable in 3 moves" or "not known". It is empty in the middle of a game, which these moves are not counted from. */
    String firmness(Rule rule) {
        Mobility mobility = work.mobility().current().orElse(null);
        if (!isAtStart() || !hasYou) {
            return "";
        }
        return mobility != null && mobility.isPinned(rule)
                ? PossibleText.PINNED
                : possible().map(it -> PossibleText.firmness(rule, it)).orElse(PossibleText.NOT_KNOWN);
    }

    Optional<Route> routeToBreak(Rule rule) {
        return possible().map(it -> it.breaks().get(rule));
    }

    List<FormableRule> formable() {
        return possible().map(it -> FormableRule.list(start, it, formedByRoute)).orElse(List.of());
    }

    boolean isComplete() {
        return possible().filter(it -> it.limit().isEmpty()).isPresent();
    }

    private Optional<PossibleRules> possible() {
        return Optional.ofNullable(reviews.facts().possible());
    }

    private boolean isAtStart() {
        return work.playtest().shown().filter(cursor -> cursor.turn() > 0).isEmpty();
    }
}
