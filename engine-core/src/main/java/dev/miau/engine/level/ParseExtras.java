package dev.miau.engine.level;

import java.util.Map;

/** A pinned parse travels in its outcome's extras, so that a program which copies an outcome by its five parts still keeps it. */
record ParseExtras(Parse parse, Extras rest) implements Extras {
    @Override
    public Map<String, String> unknownFields() {
        return rest.unknownFields();
    }

    @Override
    public Extras without(String key) {
        return new ParseExtras(parse, rest.without(key));
    }
}
