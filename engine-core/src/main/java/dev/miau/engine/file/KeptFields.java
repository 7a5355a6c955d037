package dev.miau.engine.file;

import dev.miau.engine.level.Extras;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The keys of a JSON object in the file's order, with the values that the model does not hold. */
record KeptFields(List<Field> fields) implements Extras {
    /** A key, with its value as compact JSON, or null where the model holds the value. */
    record Field(String key, @Nullable String json) {}

    @Override
    public Map<String, String> unknownFields() {
        Map<String, String> unknown = new LinkedHashMap<>();
        for (Field field : fields) {
            if (field.json() != null && !field.json().equals("null")) {
                unknown.put(field.key(), field.json());
            }
        }
        return unknown;
    }

    @Override
    public Extras without(String key) {
        return new KeptFields(fields.stream()
                .map(field -> field.key().equals(key) ? new Field(key, null) : field)
                .toList());
    }

    /** Authors may use the name for something else, so it counts only in our shape. */
    @Override
    public List<String> mergeConflicts() {
        String json = unknownFields().get("mergeConflicts");
        Node list = json == null ? null : JsonSyntax.check(json.toCharArray());
        if (list == null || !list.isArray() || list.anyElement(entry -> !isConflict(entry))) {
            return List.of();
        }
        return list.list(
                entry -> Objects.requireNonNull(entry.members().get("conflict")).string());
    }

    private static boolean isConflict(Node entry) {
        Map<String, Node> members = entry.isObject() ? entry.members() : Map.of();
        Node about = members.get("conflict");
        return about != null && about.isString() && members.containsKey("ours") && members.containsKey("theirs");
    }
}
