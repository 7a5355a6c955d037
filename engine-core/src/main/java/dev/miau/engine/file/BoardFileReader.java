package dev.miau.engine.file;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Mechanic;
import java.nio.CharBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file of text boards. That is one plain board, or worked examples: {@code == title}, perhaps
 * {@code leaves: {...}}, then {@code board:} with the rows below it. Their other entries are passed over.
 */
final class BoardFileReader {
    private static final Pattern BOARD = Pattern.compile("(?im)^[ \\t]*+board:[ \\t]*+$");
    private static final Pattern ENTRY = Pattern.compile("(?s)\\s*+(==|\\w++:)(.*)");

    private final String name;
    private final List<Converted> levels = new ArrayList<>();
    private final ImportBudget budget = new ImportBudget();
    private @Nullable String title;
    private List<Mechanic> mechanics = List.of();

    private BoardFileReader(String name) {
        this.name = name;
    }

    static List<Converted> read(CharBuffer text, String name) throws UnreadableException {
        if (BOARD.matcher(text).find()) {
            return new BoardFileReader(name).examples(text);
        }
        List<String> remarks = new ArrayList<>();
        Level level = TextBoard.parse(text, name, 1, remarks);
        if (level.title() != null) {
            remarks.add("\"" + Node.shorten(level.title()) + "\" was read as its title");
        }
        return List.of(converted(Fixture.of(level).withId(stem(name)), remarks));
    }

    private List<Converted> examples(CharBuffer text) throws UnreadableException {
        TextLines lines = new TextLines(text, 1);
        boolean more = lines.advance();
        while (more) {
            Matcher entry = ENTRY.matcher(lines.line());
            int number = lines.number();
            int start = lines.start();
            if (lines.line().length() > TextBoard.MOST_CHARACTERS) {
                throw new UnreadableException(name + ": line " + number + ": " + TextBoard.TOO_LONG);
            }
            do {
                more = lines.advance();
            } while (more && !ENTRY.matcher(lines.line()).matches());
            switch (entry.matches() ? entry.group(1).toLowerCase(Locale.ROOT) : "") {
                case "==" -> {
                    title = BoardTitle.text(entry.group().strip());
                    mechanics = List.of();
                }
                case "leaves:" -> mechanics = List.of(frail(entry.group(2), number));
                case "board:" -> board(text.subSequence(start + entry.end(1), lines.start()), number);
                default -> {}
            }
        }
        if (levels.isEmpty()) {
            throw new UnreadableException(name + ": there is no board in it");
        }
        return levels;
    }

    private void board(CharBuffer rows, int line) throws UnreadableException {
        String place = name + ": line " + line + ": ";
        if (rows.chars().allMatch(Character::isWhitespace)) {
            throw new UnreadableException(place + "there are no rows below board:");
        }
        List<String> remarks = new ArrayList<>();
        Level level = TextBoard.parse(rows, name, line, remarks).withMechanics(mechanics);
        Fixture fixture = Fixture.of(level)
                .withId(stem(name) + "-" + (levels.size() + 1))
                .withTitle(title != null ? title : level.title());
        Optional<String> limit = Limits.passedBy(fixture);
        if (limit.isPresent() || !budget.allows(level)) {
            throw new UnreadableException(place + limit.orElse(ImportBudget.SPENT));
        }
        if (levels.size() == Limits.LEVELS) {
            throw new UnreadableException(
                    place + String.format(Locale.ROOT, "past the limit of %,d levels a world", Limits.LEVELS));
        }
        levels.add(converted(fixture, remarks));
    }

    private Mechanic frail(String json, int line) throws UnreadableException {
        try {
            return new Mechanic.Frail(LevelReader.leaves(JsonSyntax.check(json.toCharArray())));
        } catch (Refusal refusal) {
            throw new UnreadableException(name + ": line " + line
                    + ": leaves must name each noun once, on one line, as in {\"SAND\": \"WATER\"}");
        }
    }

    private static Converted converted(Fixture fixture, List<String> remarks) {
        Level level = fixture.level();
        if (level.frail().isEmpty()
                && level.things().stream().anyMatch(thing -> thing.name().equals("FRAIL"))) {
            remarks.add("it uses FRAIL, which does nothing until you declare the frail mechanic");
        }
        return new Converted(fixture, remarks);
    }

    /** Returns the file's name, without its extension, as an id. */
    private static String stem(String name) {
        String file = name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
        String stem = file.replaceFirst("\\.[^.]*$", "").strip().replaceAll("\\s+", "-");
        return stem.isEmpty() ? "board" : stem;
    }
}
