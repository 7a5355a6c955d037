package dev.miau.editor.text;

import dev.miau.engine.level.Property;
import dev.miau.engine.rules.Ledger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Spells out the chains of {@code leaves}. */
public final class LeavesText {
    private LeavesText() {}

    /** Returns a line such as "SAND → SHOAL → WATER, which is SINK" for each chain that these nouns begin. */
    public static List<String> chains(List<String> nouns, Map<String, String> leaves, Ledger ledger) {
        Set<String> leftovers = new HashSet<>(leaves.values());
        Set<String> told = new HashSet<>();
        List<String> lines = new ArrayList<>();
        // Chains are told from their heads. What is left after those lies on a loop.
        for (String noun :
                nouns.stream().sorted(Comparator.comparing(leftovers::contains)).toList()) {
            if (!told.contains(noun)) {
                lines.add(chain(noun, leaves, ledger, told));
            }
        }
        return lines;
    }

    private static String chain(String head, Map<String, String> leaves, Ledger ledger, Set<String> told) {
        List<String> links = new ArrayList<>();
        String noun = head;
        while (!links.contains(noun)
                && (links.isEmpty() || leaves.containsKey(noun) || ledger.holds(noun, Property.FRAIL))) {
            links.add(noun);
            told.add(noun);
            noun = leaves.get(noun);
            if (noun == null) {
                return String.join(" → ", links) + " → nothing";
            }
        }
        String last = noun;
        List<Property> properties = Stream.of(Property.values())
                .filter(property -> ledger.holds(last, property))
                .toList();
        String end = links.contains(last)
                ? ", and round again"
                : properties.isEmpty() ? "" : ", which is " + Phrases.list(properties);
        return String.join(" → ", links) + " → " + last + end;
    }
}
