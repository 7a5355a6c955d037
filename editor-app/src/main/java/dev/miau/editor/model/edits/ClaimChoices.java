package dev.miau.editor.model.edits;

import dev.miau.editor.text.EventText;
import dev.miau.engine.level.Claim;
import dev.miau.engine.level.Thing;
import dev.miau.engine.play.Event;
import dev.miau.engine.play.Turn;
import dev.miau.engine.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The claims that an author may want to make of a rule, an event or a thing. */
public final class ClaimChoices {
    private ClaimChoices() {}

    /** Takes whether the rule holds at the start of the level. */
    public static List<Claim> of(Rule rule, boolean holdsAtStart) {
        return alwaysOrNever(
                Claim.of(holdsAtStart ? "ruleRemoved" : "ruleAdded").with(Claim.Field.RULE, rule.toString()));
    }

    public static List<Claim> of(Thing thing) {
        return alwaysOrNever(Claim.of("moved").with(Claim.Field.ID, thing.id()));
    }

    /** Offers the event by its nouns, and by the very thing. */
    public static List<Claim> of(Event event, Turn turn) {
        Claim general = general(event, turn);
        List<Claim> choices = new ArrayList<>(alwaysOrNever(general));
        EventText.subject(event)
                .ifPresent(id ->
                        choices.addAll(alwaysOrNever(Claim.of(general.event()).with(Claim.Field.ID, id))));
        return choices;
    }

    /** Returns the claim that every win has such an event, whichever thing of that name it happens to. */
    public static Claim general(Event event, Turn turn) {
        if (event instanceof Event.RuleAdded it) {
            return Claim.of("ruleAdded").with(Claim.Field.RULE, it.rule().toString());
        }
        if (event instanceof Event.RuleRemoved it) {
            return Claim.of("ruleRemoved").with(Claim.Field.RULE, it.rule().toString());
        }
        if (event instanceof Event.Transformed it) {
            return Claim.of("transformed").with(Claim.Field.NOUN, it.from()).with(Claim.Field.TO, it.to());
        }
        if (event instanceof Event.Crumbled it) {
            return Claim.of("crumbled").with(Claim.Field.NOUN, it.from());
        }
        if (event instanceof Event.Won) {
            List<Rule> rules = event.cause().rules();
            return Claim.of("won")
                    .with(Claim.Field.NOUN, rules.get(0).subject())
                    .with(Claim.Field.BY, rules.get(1).subject());
        }
        if (event instanceof Event.Handover || event instanceof Event.Defeated) {
            return Claim.of(event instanceof Event.Handover ? "handover" : "defeated")
                    .with(Claim.Field.NOUN, event.cause().rules().get(0).subject());
        }
        String id = EventText.subject(event).orElseThrow();
        Thing thing = turn.before().things().stream()
                .filter(it -> it.id().equals(id))
                .findFirst()
                .orElseThrow();
        String name = thing.name();
        for (Event earlier : turn.events().subList(0, turn.events().indexOf(event))) {
            if (earlier instanceof Event.Transformed it && it.id().equals(id)) {
                name = it.to();
            } else if (earlier instanceof Event.Crumbled it && it.id().equals(id)) {
                name = Objects.requireNonNull(it.to());
            }
        }
        return Claim.of(event instanceof Event.Moved ? "moved" : "sunk")
                .with(thing.isWord() ? Claim.Field.WORD : Claim.Field.NOUN, name);
    }

    private static List<Claim> alwaysOrNever(Claim always) {
        return List.of(always, always.withBounds(null, 0));
    }
}
