package dev.miau.engine.repair;

import dev.miau.engine.internal.search.StaticFacts;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Thing;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells with no search that an edit changes no game, which on a large level no search could prove. */
final class Irrelevance {
    private final Fixture fixture;
    private final StaticFacts facts;
    private final Set<String> words;
    private final boolean claimsTransforms;

    Irrelevance(Fixture fixture) {
        this.fixture = fixture;
        facts = new StaticFacts(fixture.level(), false);
        words = fixture.level().things().stream()
                .filter(Thing::isWord)
                .map(Thing::name)
                .collect(Collectors.toSet());
        claimsTransforms = fixture.intent().claims().stream()
                .anyMatch(claim -> claim.event().equals("transformed"));
    }

    boolean isDecoration(Thing thing) {
        return !thing.isWord() && !words.contains(thing.name());
    }

    /** Takes an edit that adds and removes things, and trims the outermost rows and columns. False means only that it is not known. */
    boolean isProven(Edit edit) {
        List<Step> changes = edit.steps().stream()
                .filter(step -> !(step instanceof Step.Trim))
                .toList();
        List<Thing> felt = Stream.concat(edit.taken().stream(), edit.placed().stream())
                .filter(thing -> !(isDecoration(thing) && facts.isFirm(thing.cell())))
                .toList();
        // An object out of reach can still be transformed, and a claim may count that.
        if (felt.stream().anyMatch(thing -> thing.isWord() || claimsTransforms || !facts.isUntouched(thing.cell()))) {
            return false;
        }
        StaticFacts after = felt.isEmpty() ? facts : new StaticFacts(new Edit(changes).levelOf(fixture), false);
        return felt.stream().allMatch(thing -> after.isUntouched(thing.cell()))
                && trimmedCells(edit).allMatch(after::isUntouched);
    }

    private Stream<Cell> trimmedCells(Edit edit) {
        Level level = fixture.level();
        return Stream.concat(
                edit.rows().stream()
                        .flatMap(y -> IntStream.range(0, level.width()).mapToObj(x -> new Cell(x, y))),
                edit.columns().stream()
                        .flatMap(x -> IntStream.range(0, level.height()).mapToObj(y -> new Cell(x, y))));
    }
}
