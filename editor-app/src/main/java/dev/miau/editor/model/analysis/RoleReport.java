package dev.miau.editor.model.analysis;

import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Thing;
import dev.miau.engine.level.Words;
import dev.miau.engine.repair.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * What each thing is for, arranged for the board and for the list.
 *
 * @param roles by thing
 * @param byCell the things of each cell: its words alphabetically, and then its objects
 * @param groups the rows of the list: the guards first, and what is needed last
 */
public record RoleReport(Map<Thing, Role> roles, Map<Cell, List<Thing>> byCell, List<Group> groups) {
    private static final List<Role.Kind> ORDER =
            List.of(Role.Kind.GUARD, Role.Kind.IDLE, Role.Kind.UNKNOWN, Role.Kind.NEEDED);

    /** One word, or the objects of one noun of which the same can be said. */
    public record Group(Role role, List<Thing> things) {}

    static RoleReport of(Map<Thing, Role> roles) {
        List<Thing> things = roles.keySet().stream()
                .sorted(Comparator.comparing((Thing thing) -> !thing.isWord())
                        .thenComparing(Thing::name, Words.ORDER)
                        .thenComparing(Thing::cell))
                .toList();
        Map<List<?>, Group> groups = new LinkedHashMap<>();
        for (Thing thing : things) {
            Role role = Objects.requireNonNull(roles.get(thing));
            groups.computeIfAbsent(
                            List.of(thing.isWord() ? thing : thing.name(), role),
                            any -> new Group(role, new ArrayList<>()))
                    .things()
                    .add(thing);
        }
        return new RoleReport(
                roles,
                things.stream().collect(Collectors.groupingBy(Thing::cell)),
                groups.values().stream()
                        .sorted(Comparator.comparingInt(group -> ORDER.indexOf(group.role.kind())))
                        .toList());
    }

    public Role of(Thing thing) {
        return Objects.requireNonNull(roles.get(thing));
    }

    public List<Thing> at(Cell cell) {
        return byCell.getOrDefault(cell, List.of());
    }

    public long count(Role.Kind kind) {
        return roles.values().stream().filter(role -> role.kind() == kind).count();
    }
}
