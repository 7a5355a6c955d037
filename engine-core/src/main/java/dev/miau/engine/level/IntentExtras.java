package dev.miau.engine.level;

import java.util.List;
import java.util.Map;

/** A fixture's intent travels in its extras, so that a program which copies a fixture by its six parts still keeps it. */
record IntentExtras(Intent intent, Extras rest) implements Extras {
    @Override
    public Map<String, String> unknownFields() {
        return rest.unknownFields();
    }

    @Override
    public Extras without(String key) {
        return new IntentExtras(intent, rest.without(key));
    }

    @Override
    public List<String> mergeConflicts() {
        return rest.mergeConflicts();
    }
}
