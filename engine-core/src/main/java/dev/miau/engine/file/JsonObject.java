package dev.miau.engine.file;

import dev.miau.engine.level.Extras;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object to be written: the model's values, merged with what its file had besides. */
final class JsonObject {
    /** A kept value, as compact JSON. */
    record Raw(String json) {}

    private final List<String> standardOrder;
    private final List<KeptFields.Field> kept;
    private final Map<String, @Nullable Object> values = new LinkedHashMap<>();

    JsonObject() {
        this(List.of(), Extras.NONE);
    }

    JsonObject(List<String> standardOrder, Extras extras) {
        this.standardOrder = standardOrder;
        kept = extras instanceof KeptFields it ? it.fields() : List.of();
    }

    /** Keys must be put in their standard order. */
    JsonObject put(String key, @Nullable Object value) {
        values.put(key, value);
        return this;
    }

    JsonObject putIfPresent(String key, @Nullable Object value) {
        return value == null ? this : put(key, value);
    }

    JsonObject putIfAny(String key, List<?> list) {
        return list.isEmpty() ? this : put(key, list);
    }

    /** Puts the usual value, unless the file had another. */
    JsonObject putUsual(String key, String usual) {
        boolean other = kept.stream().anyMatch(field -> field.key().equals(key) && field.json() != null);
        return other ? this : put(key, usual);
    }

    /** Returns the members in the file's order, with each new key after the key that it usually follows. */
    Map<String, @Nullable Object> members() {
        if (kept.isEmpty()) {
            return values;
        }
        Map<String, @Nullable Object> all = new LinkedHashMap<>();
        for (KeptFields.Field field : kept) {
            if (values.containsKey(field.key())) {
                all.put(field.key(), values.get(field.key()));
            } else if (field.json() != null) {
                all.put(field.key(), new Raw(field.json()));
            }
        }
        List<String> order = new ArrayList<>(all.keySet());
        values.keySet().stream()
                .filter(key -> !all.containsKey(key))
                .forEach(key -> order.add(placeFor(key, order), key));
        all.putAll(values);
        Map<String, @Nullable Object> ordered = new LinkedHashMap<>();
        order.forEach(key -> ordered.put(key, all.get(key)));
        return ordered;
    }

    private int placeFor(String key, List<String> order) {
        for (int earlier = standardOrder.indexOf(key) - 1; earlier >= 0; earlier--) {
            int place = order.indexOf(standardOrder.get(earlier));
            if (place >= 0) {
                return place + 1;
            }
        }
        return 0;
    }
}
