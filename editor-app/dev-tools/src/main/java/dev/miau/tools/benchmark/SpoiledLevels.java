package dev.miau.tools.benchmark;

import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Recording;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.World;
import dev.miau.engine.rules.Ledger;
import dev.miau.engine.rules.Sentence;
import dev.miau.engine.rules.Span;
import dev.miau.engine.solve.Audit;
import dev.miau.engine.solve.Solver;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;

/** Spoils sound levels with one seeded edit, after which the route still wins and the audit finds something. */
final class SpoiledLevels {
    private static final int ATTEMPTS = 3000;
    private static final int FARTHEST = 3;
    private static final Solver AUDITOR = new Solver().withMaxStates(3_000);

    private SpoiledLevels() {}

    /** Returns nothing if no edit that was tried spoils the level. */
    static Optional<Fixture> spoil(Fixture fixture, Random random) {
        Route route = Route.parse(Objects.requireNonNull(fixture.expected().route()));
        int audits = 0;
        for (int attempt = 0; attempt < ATTEMPTS && audits < 40; attempt++) {
            Level level = edited(fixture.level(), random);
            if (level.things().stream().allMatch(thing -> level.contains(thing.cell()))
                    && LevelCopies.wins(level, route)) {
                Fixture spoiled = Recording.keep(fixture.withLevel(level), route);
                if (new Checker(World.of(List.of(spoiled))).verify(spoiled).ok()) {
                    audits++;
                    Audit audit = AUDITOR.audit(spoiled);
                    if (audit.hasShortcut() || audit.refutesClaim()) {
                        return Optional.of(spoiled);
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Removes an object, or moves a thing or a sentence. */
    private static Level edited(Level level, Random random) {
        Thing thing = level.things().get(random.nextInt(level.things().size()));
        int kind = random.nextInt(3);
        if (kind == 0 && !thing.isWord()) {
            return level.withThings(level.things().stream()
                    .filter(other -> !other.equals(thing))
                    .toList());
        }
        List<Sentence> sentences = Ledger.of(level).sentences();
        Span span = kind == 1 ? sentences.get(random.nextInt(sentences.size())).span() : null;
        int dx = random.nextInt(-FARTHEST, FARTHEST + 1);
        int dy = random.nextInt(-FARTHEST, FARTHEST + 1);
        return level.withThings(level.things().stream()
                .map(other -> (span == null ? other.equals(thing) : other.isWord() && span.contains(other.cell()))
                        ? other.withCell(other.cell().plus(dx, dy))
                        : other)
                .toList());
    }
}
