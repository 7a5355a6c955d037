package dev.miau.editor.model.overview;

import dev.miau.editor.model.query.Dependency;
import dev.miau.editor.model.query.LevelState;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Level;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** The facts that the overview shows of each level, and sorts by. */
public enum LevelColumn {
    PLACE("#"),
    ID("Id"),
    TITLE("Title"),
    SIZE("Size"),
    STATE("State"),
    ROUTE("Route"),
    SHORTEST_WIN("Shortest win"),
    CLAIMS("Claims"),
    RULE_CHANGES("Rule changes"),
    MECHANICS("Mechanics"),
    DEPENDS("Depends on");

    private static final int LONGEST_KEY = 200;

    private final String label;

    LevelColumn(String label) {
        this.label = label;
    }

    /** What a level is sorted by: the number, and then the text. */
    record SortKey(long number, String text) {
        static final Comparator<SortKey> ORDER =
                Comparator.comparingLong(SortKey::number).thenComparing(SortKey::text);
    }

    public String label() {
        return label;
    }

    /** Returns whether its values come from playing the routes, and so arrive bit by bit. */
    boolean needsCheck() {
        return this == STATE || this == RULE_CHANGES || this == DEPENDS;
    }

    /** Returns nothing for a level with no value here, which goes last in either direction. */
    Optional<SortKey> sortKey(LevelRow row) {
        Level level = row.fixture().level();
        return switch (this) {
            case PLACE -> number(row.place());
            case ID -> text(row.fixture().id());
            case TITLE -> text(Phrases.name(row.fixture()));
            case SIZE -> number((long) level.width() * level.height());
            case STATE ->
                Optional.ofNullable(row.check())
                        .flatMap(check -> number(rank(row, check.profile().state())));
            case ROUTE -> number(row.routeLength());
            case SHORTEST_WIN -> number(row.shortestWin());
            case CLAIMS -> number(row.fixture().intent().claims().size()).filter(key -> key.number() > 0);
            case RULE_CHANGES -> number(row.ruleChanges());
            case MECHANICS -> text(row.mechanics());
            case DEPENDS ->
                text(row.dependencies().keySet().stream().map(Dependency::id).collect(Collectors.joining(" ")));
        };
    }

    /** What a search found wrong comes after what fails verify, and before what is well. */
    private static int rank(LevelRow row, LevelState state) {
        return switch (state) {
            case ERROR -> 0;
            case BREAKS -> 1;
            case CHANGED -> 2;
            case DRAFT, HOLDS -> row.trouble().isPresent() ? 3 : state == LevelState.DRAFT ? 4 : 5;
        };
    }

    private static Optional<SortKey> number(long value) {
        return Optional.of(new SortKey(value, ""));
    }

    private static Optional<SortKey> number(OptionalInt value) {
        return value.isPresent() ? number(value.getAsInt()) : Optional.empty();
    }

    /** Each run of digits gets its length in front, so that level-9 comes before level-10. */
    private static Optional<SortKey> text(String value) {
        String small = value.substring(0, Math.min(LONGEST_KEY, value.length())).toLowerCase(Locale.ROOT);
        StringBuilder key = new StringBuilder();
        int at = 0;
        while (at < small.length()) {
            int end = at;
            while (end < small.length() && small.charAt(end) >= '0' && small.charAt(end) <= '9') {
                end++;
            }
            while (at + 1 < end && small.charAt(at) == '0') {
                at++;
            }
            if (end > at) {
                key.append('0').append((char) (end - at));
            }
            end = Math.max(end, at + 1);
            key.append(small, at, end);
            at = end;
        }
        return value.isEmpty() ? Optional.empty() : Optional.of(new SortKey(0, key.toString()));
    }
}
