package dev.miau.player.page;

import dev.miau.engine.level.Level;
import dev.miau.engine.level.Property;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import java.util.List;
import java.util.TreeMap;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Lists the rules in force, and the words of each stack. */
final class RulesView {
    private static final int MOST_LISTED = 200;

    private RulesView() {}

    /** Picks out the rules that the earlier ledger lacks. */
    static void show(DrawnState position, Ledger earlier) {
        HTMLElement rules = Dom.byId("rules");
        rules.clear();
        List<Rule> all = position.state().ledger().rules();
        all.stream()
                .limit(MOST_LISTED)
                .forEach(rule -> rules.appendChild(
                        row(List.of(rule.subject(), Words.IS, rule.predicate()), earlier.holds(rule) ? "" : "new")));
        if (all.isEmpty() || all.size() > MOST_LISTED) {
            rules.appendChild(Dom.element(
                    "li",
                    "muted",
                    all.isEmpty() ? "No words make a rule now." : "and " + (all.size() - MOST_LISTED) + " more"));
        }
        HTMLElement stacks = Dom.byId("stacks");
        stacks.clear();
        new TreeMap<>(position.cells())
                .values().stream()
                        .map(things -> things.stream()
                                .filter(Thing::isWord)
                                .map(Thing::name)
                                .toList())
                        .filter(words -> words.size() > 1)
                        .limit(MOST_LISTED)
                        .forEach(words -> stacks.appendChild(row(words, "")));
        Dom.toggle(Dom.byId("stacks-part"), "hidden", !stacks.hasChildNodes());
    }

    /** Explains the properties that a level has words for. */
    static void explain(Level level) {
        HTMLElement meanings = Dom.byId("meanings");
        meanings.clear();
        for (Property property : Property.values()) {
            if (level.things().stream().anyMatch(thing -> thing.name().equals(property.name()))) {
                meanings.appendChild(row(List.of(property.name()), ""))
                        .appendChild(Dom.element("span", "muted", Messages.meaning(property)));
            }
        }
    }

    private static HTMLElement row(List<String> words, String style) {
        HTMLElement row = Dom.element("li", style, "");
        for (String word : words) {
            row.appendChild(Dom.element("span", "word " + Palette.styleOf(word), word));
            row.appendChild(HTMLDocument.current().createTextNode(" "));
        }
        return row;
    }
}
