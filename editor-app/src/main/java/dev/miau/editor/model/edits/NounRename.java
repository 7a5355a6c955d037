package dev.miau.editor.model.edits;

import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Problem;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Outcome;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Words;
import dev.miau.engine.level.World;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Rule;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gives a noun another name on objects, on words, in {@code leaves}, in claims and in what the route is expected to do. Ids stay as they are. */
public record NounRename(String from, String to) {
    /** Returns every noun of a level, alphabetically. */
    public static NavigableSet<String> nouns(Level level) {
        Set<String> names = new HashSet<>(MechanicEdits.leaves(level).keySet());
        names.addAll(MechanicEdits.leaves(level).values());
        level.things().forEach(thing -> names.add(thing.name()));
        return names.stream().filter(Words::isNoun).collect(Collectors.toCollection(() -> new TreeSet<>(Words.ORDER)));
    }

    /** May play the route, and so take long. */
    public Fixture apply(Fixture fixture) {
        Fixture renamed = IntentEdits.renameNoun(fixture, from, to)
                .withLevel(apply(fixture.level()))
                .withExpected(ExpectedRenames.ofNoun(fixture.expected(), from, to));
        Outcome pinned = renamed.expected().outcome();
        String route = fixture.expected().route();
        if (pinned == null || route == null || !holds(fixture) || holds(renamed)) {
            return renamed;
        }
        // The words of a stack are read alphabetically, so a new name can change the order of rules and nothing else.
        Outcome played = Objects.requireNonNull(
                Recording.keep(renamed, Route.parse(route)).expected().outcome());
        Outcome reordered = new Outcome(
                pinned.status(),
                inOrderOf(played.rules(), pinned.rules(), rules -> rules),
                pinned.nouns(),
                inOrderOf(played.events(), pinned.events(), NounRename::eventsByTurn),
                pinned.extras());
        if (Objects.equals(reordered.rules(), played.rules())) {
            reordered = reordered.withParse(played.parse());
        }
        Expected old = renamed.expected();
        return renamed.withExpected(new Expected(route, old.steps(), old.observations(), reordered));
    }

    private static boolean holds(Fixture fixture) {
        return new Checker(World.of(List.of(fixture)))
                .verify(fixture).problems().stream()
                        .noneMatch(problem -> problem.preventsPlay() || problem.kind() == Problem.Kind.OUTCOME_DIFFERS);
    }

    /** Returns what was played if it has the same parts as what is pinned. Any other difference is the author's to judge. */
    private static <T> @Nullable List<T> inOrderOf(
            @Nullable List<T> played, @Nullable List<T> pinned, Function<List<T>, List<?>> parts) {
        return played != null
                        && pinned != null
                        && Set.copyOf(parts.apply(played)).equals(Set.copyOf(parts.apply(pinned)))
                ? played
                : pinned;
    }

    private static List<?> eventsByTurn(List<Outcome.TurnEvents> turns) {
        return turns.stream()
                .map(turn -> List.of(
                        turn.afterTurn(), Set.copyOf(turn.withoutExtras().events())))
                .toList();
    }

    public Level apply(Level level) {
        Map<String, String> old = MechanicEdits.leaves(level);
        Map<String, String> leaves = new LinkedHashMap<>();
        old.forEach((noun, leftover) -> {
            if (!noun.equals(from) || from.equals(to) || !old.containsKey(to)) {
                leaves.put(renamed(noun), renamed(leftover));
            }
        });
        return MechanicEdits.withLeaves(level, leaves)
                .withThings(level.things().stream()
                        .map(thing -> thing.name().equals(from) ? thing.withName(to) : thing)
                        .toList());
    }

    /** Returns what the author should know before renaming. */
    public List<String> warnings(Level level) {
        List<String> warnings = new ArrayList<>();
        NavigableSet<String> nouns = nouns(level);
        if (!from.equals(to) && nouns.contains(to)) {
            Map<String, String> leaves = MechanicEdits.leaves(level);
            warnings.add(to + " is already in this level, so the two nouns become one"
                    + (leaves.containsKey(from) && leaves.containsKey(to)
                            ? ", which leaves " + renamed(leaves.getOrDefault(to, ""))
                            : "")
                    + ".");
        }
        Ledger before = Ledger.of(level);
        Ledger after = Ledger.of(apply(level));
        for (String noun : nouns) {
            String name = renamed(noun);
            String was = before.transformOf(noun)
                    .map(rule -> renamed(rule.predicate()))
                    .orElse(name);
            String now = after.transformOf(name).map(Rule::predicate).orElse(name);
            if (!was.equals(now)) {
                warnings.add("This changes which transform wins: " + name + " would " + fate(name, now)
                        + ", where now it would " + fate(name, was) + ".");
            }
        }
        return warnings.stream().distinct().toList();
    }

    private static String fate(String noun, String becomes) {
        return noun.equals(becomes) ? "stay as it is" : "become " + becomes;
    }

    private String renamed(String noun) {
        return noun.equals(from) ? to : noun;
    }
}
