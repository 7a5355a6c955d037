package dev.miau.engine.file;

import dev.miau.engine.level.Extras;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JSON object being read. Whatever is not taken from it is kept as its extras. */
final class Fields {
    private final Node object;
    private final Map<String, Node> members;
    private final Set<String> taken = new HashSet<>();

    Fields(Node object) {
        this.object = object;
        members = object.members();
    }

    Refusal refuse(String reason) {
        return object.refuse(reason);
    }

    /** Looks at a value without taking it. A null is as good as absent. */
    @Nullable
    Node peek(String key) {
        Node value = members.get(key);
        return value == null || value.isNull() ? null : value;
    }

    Node required(String key) {
        Node value = members.get(key);
        if (value == null) {
            throw refuse("\"" + key + "\" is missing");
        }
        taken.add(key);
        return value;
    }

    /** A null stays among the extras, so that it is written back as it came. */
    <T> @Nullable T optional(String key, Function<Node, T> reader) {
        return peek(key) == null ? null : reader.apply(required(key));
    }

    /** For a key that is always written, with a null or a default where the file has none. */
    <T> @Nullable T nullable(String key, Function<Node, T> reader) {
        taken.add(key);
        return optional(key, reader);
    }

    <T> List<T> listOrEmpty(String key, Function<Node, T> reader) {
        List<T> values = nullable(key, node -> node.list(reader));
        return values == null ? List.of() : values;
    }

    /** For a list that is written only when it has entries: an empty one stays among the extras. */
    <T> List<T> listIfAny(String key, Function<Node, T> reader) {
        List<T> values = listOrEmpty(key, reader);
        if (values.isEmpty()) {
            taken.remove(key);
        }
        return values;
    }

    /** For a value that may be wrong without making the file unreadable: one that the reader refuses stays among the extras. */
    <T> @Nullable T lenient(String key, Function<Node, T> reader) {
        try {
            return optional(key, reader);
        } catch (Refusal wrongType) {
            taken.remove(key);
            return null;
        }
    }

    /** Returns whether the key is there, even with a null. */
    boolean has(String key) {
        return members.containsKey(key);
    }

    /** Takes a key only if it has its usual value. Any other stays among the extras. */
    void takeIfUsual(String key, String usual) {
        Node value = peek(key);
        if (value != null && value.isString() && value.string().equals(usual)) {
            taken.add(key);
        }
    }

    Extras extras(List<String> standardOrder) {
        boolean standard = true;
        int last = -1;
        for (String key : members.keySet()) {
            int place = standardOrder.indexOf(key);
            standard &= taken.contains(key) && place > last;
            last = place;
        }
        if (standard) {
            return Extras.NONE;
        }
        List<KeptFields.Field> fields = new ArrayList<>(members.size());
        members.forEach(
                (key, value) -> fields.add(new KeptFields.Field(key, taken.contains(key) ? null : value.json())));
        return new KeptFields(List.copyOf(fields));
    }
}
