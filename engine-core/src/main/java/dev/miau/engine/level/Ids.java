package dev.miau.engine.level;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Hands out new ids in the usual form, {@code water-19} or {@code word-is-5}, counting on from those in use. */
public final class Ids {
    private static final int MOST_DIGITS = 18;

    private final Map<String, Long> highest = new HashMap<>();
    private final List<String> unread = new ArrayList<>();

    /** Starts after the ids of these things. */
    public Ids(Iterable<Thing> things) {
        things.forEach(thing -> unread.add(thing.id()));
    }

    /** Returns an id that none of the things has, and that this object has not returned before. */
    public String next(Thing.Kind kind, String name) {
        String stem = (kind == Thing.Kind.WORD ? "word-" : "") + name.toLowerCase(Locale.ROOT);
        if (!highest.containsKey(stem)) {
            read(stem);
        }
        return stem + "-" + highest.merge(stem, 1L, Long::sum);
    }

    /** Most callers want one stem, and finding its ids is far quicker than taking every id apart. */
    private void read(String stem) {
        boolean first = highest.isEmpty();
        String prefix = stem + "-";
        for (String id : unread) {
            if (!first || id.startsWith(prefix)) {
                reserve(id);
            }
        }
        if (!first) {
            unread.clear();
        }
    }

    private void reserve(String id) {
        int digits = id.length();
        while (digits > 0 && id.charAt(digits - 1) >= '0' && id.charAt(digits - 1) <= '9') {
            digits--;
        }
        int count = id.length() - digits;
        if (count > 0 && count <= MOST_DIGITS && digits > 0 && id.charAt(digits - 1) == '-') {
            highest.merge(id.substring(0, digits - 1), Long.parseLong(id, digits, id.length(), 10), Math::max);
        }
    }
}
