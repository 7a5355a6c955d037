package dev.miau.editor.compare;

import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The three-way merge of a world.
 *
 * @param world the result, with our side of each conflict, or what survives of a deletion
 * @param reports one for each level that is not simply as ours has it
 */
public record WorldMerge(World world, List<Report> reports) {
    /** Where a level of the result is from. */
    public enum Origin {
        OURS,
        THEIRS,
        BOTH,
        /** Theirs deleted it. */
        NEITHER
    }

    /** What became of one level. */
    public record Report(String level, Origin origin, List<String> conflicts, List<String> remarks) {}

    /** A level as one of the files has it. */
    private record Version(Fixture fixture, boolean namesEveryThing) {}

    /** Throws an {@link UnmergeableException} if a level would be past a limit. */
    public static WorldMerge of(WorldFile base, WorldFile ours, WorldFile theirs) {
        Map<Keyed.Key, Version> old = versions(base);
        Map<Keyed.Key, Version> mine = versions(ours);
        Map<Keyed.Key, Version> other = versions(theirs);
        Set<String> ids = Stream.of(base, ours, theirs)
                .flatMap(file -> file.world().fixtures().stream())
                .map(Fixture::id)
                .collect(Collectors.toCollection(HashSet::new));
        Builder merge = new Builder(ids);
        Set<Keyed.Key> lostMoves =
                Keyed.isReordered(old.keySet(), mine.keySet()) && Keyed.isReordered(mine.keySet(), other.keySet())
                        ? Keyed.moved(old.keySet(), other.keySet())
                        : Set.of();
        for (Keyed.Key key : Keyed.order(old.keySet(), mine.keySet(), other.keySet())) {
            merge.level(old.get(key), mine.get(key), other.get(key));
            if (lostMoves.contains(key) && mine.containsKey(key)) {
                merge.remark(
                        key.name().toString(), "both sides reordered the levels, and this one is where ours has it");
            }
        }
        World.Shape shape = ours.world().shape() == base.world().shape()
                ? theirs.world().shape()
                : ours.world().shape();
        return new WorldMerge(new World(merge.fixtures, shape), merge.reports);
    }

    public long conflicts() {
        return reports.stream().mapToLong(report -> report.conflicts.size()).sum();
    }

    private static Map<Keyed.Key, Version> versions(WorldFile file) {
        List<Fixture> fixtures = file.world().fixtures();
        return Keyed.by(
                IntStream.range(0, fixtures.size())
                        .mapToObj(place -> new Version(fixtures.get(place), file.namesEveryThing(place)))
                        .toList(),
                version -> version.fixture.id());
    }

    private static final class Builder {
        private final List<Fixture> fixtures = new ArrayList<>();
        private final List<Report> reports = new ArrayList<>();
        private final Set<String> ids;

        Builder(Set<String> ids) {
            this.ids = ids;
        }

        void level(@Nullable Version base, @Nullable Version ours, @Nullable Version theirs) {
            if (ours == null || theirs == null) {
                oneSide(
                        base,
                        Objects.requireNonNull(ours == null ? theirs : ours).fixture,
                        ours == null ? Side.THEIRS : Side.OURS);
            } else if (base != null && base.fixture.equals(ours.fixture) && !base.fixture.equals(theirs.fixture)) {
                add(theirs.fixture, Origin.THEIRS, List.of(), List.of());
            } else if (LevelDiff.isSame(ours.fixture, theirs.fixture)
                    || (base != null && LevelDiff.isSame(base.fixture, theirs.fixture))) {
                fixtures.add(ours.fixture);
            } else if (base == null) {
                bothAdded(ours.fixture, theirs.fixture);
            } else if (LevelDiff.isSame(base.fixture, ours.fixture)) {
                add(theirs.fixture, Origin.THEIRS, List.of(), List.of());
            } else {
                LevelMerge merge = LevelMerge.of(base.fixture, matched(ours, base), matched(theirs, base));
                add(merge.fixture(), Origin.BOTH, merge.conflicts(), merge.remarks());
            }
        }

        void remark(String level, String text) {
            Report last =
                    !reports.isEmpty() && reports.get(reports.size() - 1).level.equals(level)
                            ? reports.remove(reports.size() - 1)
                            : new Report(level, Origin.OURS, List.of(), List.of());
            reports.add(new Report(
                    level,
                    last.origin,
                    last.conflicts,
                    Stream.concat(last.remarks.stream(), Stream.of(text)).toList()));
        }

        private void oneSide(@Nullable Version base, Fixture kept, Side keeper) {
            Origin origin = keeper == Side.OURS ? Origin.OURS : Origin.THEIRS;
            if (base == null && keeper == Side.OURS) {
                fixtures.add(kept);
            } else if (base == null) {
                add(kept, origin, List.of(), List.of());
            } else if (!LevelDiff.isSame(base.fixture, kept)) {
                List<Conflict> deletion = List.of(Conflict.ofDeletion(keeper == Side.OURS ? Side.THEIRS : Side.OURS));
                add(Conflict.add(kept, deletion), origin, deletion, List.of());
            } else if (keeper == Side.OURS) {
                reports.add(new Report(kept.id(), Origin.NEITHER, List.of(), List.of()));
            }
        }

        private void bothAdded(Fixture ours, Fixture theirs) {
            int number = 2;
            while (!ids.add(theirs.id() + "-" + number)) {
                number++;
            }
            fixtures.add(ours);
            add(
                    theirs.withId(theirs.id() + "-" + number),
                    Origin.THEIRS,
                    List.of(),
                    List.of("both sides added a level " + theirs.id() + ", so theirs has a new id"));
        }

        private void add(Fixture fixture, Origin origin, List<Conflict> conflicts, List<String> remarks) {
            fixtures.add(fixture);
            reports.add(new Report(
                    fixture.id(),
                    origin,
                    conflicts.stream().map(Conflict::about).toList(),
                    remarks));
        }

        private static Fixture matched(Version side, Version base) {
            return side.namesEveryThing && base.namesEveryThing
                    ? side.fixture
                    : UnnamedThings.matched(side.fixture, base.fixture);
        }
    }
}
