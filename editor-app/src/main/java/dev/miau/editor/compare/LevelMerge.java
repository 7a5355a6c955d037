package dev.miau.editor.compare;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.check.Verdict;
import dev.miau.engine.level.Expected;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Observation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The merge of one level that both sides changed.
 *
 * @param fixture the result, with our side of each conflict
 * @param conflicts those that it has gained
 * @param remarks what was decided that the author may want to check
 */
record LevelMerge(Fixture fixture, List<Conflict> conflicts, List<String> remarks) {
    private static final List<String> CLAIM_MATCH = List.of("event", "rule", "id", "word", "noun", "to", "by");

    static LevelMerge of(Fixture base, Fixture ours, Fixture theirs) {
        ThingMerge last = new ThingMerge(base.level(), ours.level(), theirs.level(), LineMap.Guess.LAST);
        LevelMerge merge = checked(base, ours, theirs, last);
        if (Stream.of(ours, theirs)
                .allMatch(side -> side.level().width() == base.level().width()
                        && side.level().height() == base.level().height())) {
            return merge;
        }
        ThingMerge first = new ThingMerge(base.level(), ours.level(), theirs.level(), LineMap.Guess.FIRST);
        if (first.things().equals(last.things())) {
            return merge;
        }
        LevelMerge other = checked(base, ours, theirs, first);
        boolean better = other.conflicts.size() < merge.conflicts.size();
        Set<JsonNode> otherwise = (better ? last : first).things().valueStream().collect(Collectors.toSet());
        List<String> guessed = (better ? first : last)
                .things()
                .valueStream()
                .filter(thing -> !otherwise.contains(thing))
                .map(thing -> Conflict.thing(thing).orElseThrow())
                .map(thing -> ChangeText.name(thing) + " at " + thing.cell())
                .toList();
        LevelMerge chosen = better ? other : merge;
        return guessed.isEmpty()
                ? chosen
                : new LevelMerge(
                        chosen.fixture,
                        chosen.conflicts,
                        Stream.concat(
                                        chosen.remarks.stream(),
                                        Stream.of(
                                                "nothing shows which of several empty rows or columns was inserted or deleted, so check "
                                                        + Phrases.list(guessed)))
                                .toList());
    }

    private static LevelMerge checked(Fixture base, Fixture ours, Fixture theirs, ThingMerge things) {
        List<Conflict> conflicts = new ArrayList<>(things.conflicts());
        ObjectNode tree = fields(
                FixtureJson.withoutThings(base),
                FixtureJson.withoutThings(ours),
                withNewIds(FixtureJson.withoutThings(theirs), things.newIds()),
                conflicts);
        ((ObjectNode) tree.path("level"))
                .put("width", things.width())
                .put("height", things.height())
                .set("objects", things.things());
        Fixture merged = derived(FixtureJson.toFixture(tree), base, ours, theirs);
        Verdict verdict = RouteResults.verify(merged);
        if (conflicts.isEmpty()
                && !verdict.ok()
                && RouteResults.verify(ours).ok()
                && RouteResults.verify(theirs).ok()) {
            conflicts.add(Conflict.ofFailure(verdict.problems().get(0).message(), ours, theirs, merged));
            return new LevelMerge(Conflict.add(ours, conflicts), conflicts, List.of());
        }
        List<String> renamed = things.newIds().entrySet().stream()
                .map(it -> it.getKey() + " → " + it.getValue())
                .toList();
        List<String> remarks = new ArrayList<>();
        if (!renamed.isEmpty()) {
            remarks.add("things that theirs added have new ids: " + Phrases.list(renamed));
        }
        if (!things.newStacks().isEmpty()) {
            remarks.add("both sides put something at " + Phrases.list(things.newStacks())
                    + ", so check what is now stacked there");
        }
        return new LevelMerge(Conflict.add(merged, conflicts), conflicts, remarks);
    }

    /** Merges all but the grid and the things. */
    private static ObjectNode fields(ObjectNode base, ObjectNode ours, ObjectNode theirs, List<Conflict> conflicts) {
        List<ObjectNode> all = List.of(base, ours, theirs);
        all.forEach(side -> ((ObjectNode) side.path("level")).put("width", 1).put("height", 1));
        results(all);
        lists(base).forEach((path, key) -> mergeList(all, path, key, conflicts));
        ValueMerge values = new ValueMerge(Side.OURS);
        ObjectNode merged = values.merge(base, ours, theirs).deepCopy();
        for (ValueMerge.Clash clash : values.clashes()) {
            if (clash.ours().isMissingNode()) {
                FixtureJson.set(merged, clash.path(), clash.theirs());
            }
            // The title is written twice, and is one conflict.
            if (!clash.path().equals(List.of("level", "title"))
                    || !values.clashes()
                            .contains(new ValueMerge.Clash(List.of("title"), clash.ours(), clash.theirs()))) {
                conflicts.add(Conflict.ofValue(
                        ChangeText.clash(clash.path(), clash), clash.path(), clash.ours(), clash.theirs()));
            }
        }
        return merged;
    }

    /** What follows from the route is never a conflict, since it is derived again. How a pinned route must end goes with the route. */
    private static void results(List<ObjectNode> all) {
        List<JsonNode> routes =
                all.stream().map(side -> side.path("expectedRoute")).toList();
        boolean ourRoute = !routes.get(0).equals(routes.get(1));
        boolean theirRoute = !ourRoute && !routes.get(0).equals(routes.get(2));
        JsonNode status = all.get(theirRoute ? 2 : 1).path("expectedOutcome").path("status");
        for (String key : FixtureJson.DERIVED) {
            JsonNode value = new ValueMerge(theirRoute ? Side.THEIRS : Side.OURS)
                    .merge(
                            all.get(0).path(key),
                            all.get(1).path(key),
                            all.get(2).path(key));
            if ((ourRoute || theirRoute) && value.has("status") && !status.isMissingNode()) {
                value = ((ObjectNode) value).deepCopy().set("status", status);
            }
            agree(all, List.of(key), value);
        }
    }

    /** Returns the lists that are merged entry by entry, each with what tells its entries apart. Any other list is one value. */
    private static Map<List<String>, Function<JsonNode, Object>> lists(JsonNode base) {
        Set<JsonNode> names = base.path("otherRoutes")
                .valueStream()
                .map(route -> route.path("name"))
                .filter(JsonNode::isTextual)
                .collect(Collectors.toSet());
        Map<List<String>, Function<JsonNode, Object>> lists = new LinkedHashMap<>();
        lists.put(List.of("level", "mechanics"), mechanic -> mechanic.path("type"));
        lists.put(
                List.of("intent"),
                claim -> claim.has("event")
                        ? CLAIM_MATCH.stream().map(claim::path).toList()
                        : claim);
        // Two authors may each keep another route under the name that the editor suggests.
        lists.put(
                List.of("otherRoutes"),
                route -> names.contains(route.path("name"))
                        ? List.of(route.path("name"))
                        : route.has("route") ? route.path("route") : route);
        Stream.of("acceptedWarnings", "exercises", Conflict.FIELD)
                .forEach(key -> lists.put(List.of(key), entry -> entry));
        return lists;
    }

    private static void mergeList(
            List<ObjectNode> all, List<String> path, Function<JsonNode, Object> key, List<Conflict> conflicts) {
        List<JsonNode> lists =
                all.stream().map(side -> FixtureJson.at(side, path)).toList();
        if (Set.copyOf(lists).size() < lists.size()
                || !lists.stream().allMatch(list -> list.isArray() || list.isMissingNode())) {
            return;
        }
        ValueMerge forUs = new ValueMerge(Side.OURS);
        JsonNode ours = forUs.mergeList(lists.get(0), lists.get(1), lists.get(2), key);
        JsonNode theirs = new ValueMerge(Side.THEIRS).mergeList(lists.get(0), lists.get(1), lists.get(2), key);
        if (!forUs.clashes().isEmpty()) {
            conflicts.add(
                    Conflict.ofValue(ChangeText.clash(path, forUs.clashes().get(0)), path, ours, theirs));
        }
        agree(all, path, forUs.clashes().stream().allMatch(clash -> clash.ours().isMissingNode()) ? theirs : ours);
    }

    /** Gives all three versions a value that has been merged already. */
    private static void agree(List<ObjectNode> all, List<String> path, JsonNode value) {
        boolean oursHasIt = !FixtureJson.at(all.get(1), path).isMissingNode();
        // A side that lacks the key is left so, since adding it would put it out of its place.
        all.stream()
                .filter(side -> !FixtureJson.at(side, path).isMissingNode())
                .forEach(side -> FixtureJson.set(side, path, value));
        FixtureJson.set(all.get(0), path, FixtureJson.at(all.get(oursHasIt ? 2 : 1), path));
    }

    private static ObjectNode withNewIds(ObjectNode theirs, Map<String, String> newIds) {
        for (JsonNode claim : theirs.path("intent")) {
            String id = newIds.get(claim.path("id").asText());
            if (id != null && claim.has("event")) {
                ((ObjectNode) claim).put("id", id);
            }
        }
        return theirs;
    }

    /** An observation that comes out as either side has it keeps that side's unknown fields. */
    private static Fixture derived(Fixture merged, Fixture base, Fixture ours, Fixture theirs) {
        Fixture fresh = RouteResults.derive(merged);
        Expected expected = fresh.expected();
        if (expected.observations() == null) {
            return fresh;
        }
        Set<Observation> old =
                Set.copyOf(Objects.requireNonNullElse(base.expected().observations(), List.of()));
        Map<Observation, Observation> changed = new HashMap<>();
        Stream.of(theirs, ours)
                .flatMap(side ->
                        Objects.requireNonNullElse(side.expected().observations(), List.<Observation>of()).stream())
                .filter(turn -> !old.contains(turn))
                .forEach(turn -> changed.put(turn.withoutExtras(), turn));
        return fresh.withExpected(new Expected(
                expected.route(),
                expected.steps(),
                expected.observations().stream()
                        .map(turn -> changed.getOrDefault(turn.withoutExtras(), turn))
                        .toList(),
                expected.outcome()));
    }
}
