package dev.miau.editor.model.query;

import dev.miau.engine.level.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a query: terms that must all hold, of which OR joins neighbours into a choice. */
final class QueryParser {
    private static final List<String> FIELDS =
            List.of("id", "title", "notes", "word", "noun", "rule", "state", "depends");
    private static final String OR = "OR";
    private static final String NOT = "NOT";

    private final String query;
    private final List<QueryToken> tokens;
    private int next;

    QueryParser(String query) throws QueryException {
        this(query, QueryToken.split(query));
    }

    private QueryParser(String query, List<QueryToken> tokens) {
        this.query = query;
        this.tokens = tokens;
    }

    LevelQuery query() throws QueryException {
        List<LevelQuery> terms = new ArrayList<>();
        while (next < tokens.size()) {
            if (!terms.isEmpty()) {
                takeOperator(Words.AND);
            }
            List<LevelQuery> choices = new ArrayList<>();
            do {
                choices.add(signedTerm());
            } while (takeOperator(OR));
            terms.add(QueryTerms.any(choices));
        }
        return QueryTerms.all(terms);
    }

    private boolean takeOperator(String operator) throws QueryException {
        if (!plain(next).equals(operator)) {
            return false;
        }
        if (next + 1 == tokens.size()) {
            throw mistake(tokens.get(next), operator + " needs a term after it. For the word, write word:" + operator);
        }
        next++;
        return true;
    }

    private LevelQuery signedTerm() throws QueryException {
        // NOT is a noun in this game, and so can be the subject of a rule.
        boolean not = !plain(next + 1).equals(Words.IS) && takeOperator(NOT);
        QueryToken token = tokens.get(next);
        if (plain(next).equals(OR) && !plain(next + 1).equals(Words.IS)) {
            throw mistake(token, "OR needs a term before it. For the word, write word:OR");
        }
        LevelQuery term = token.field().isEmpty() ? bare(token) : field(token);
        return not == token.negated() ? term : QueryTerms.not(term);
    }

    private LevelQuery bare(QueryToken token) throws QueryException {
        int first = next;
        if (token.quoted()) {
            next++;
            return quoted(token);
        }
        Optional<LevelQuery> named = dependency();
        if (named.isEmpty()) {
            named = sentence(false);
        }
        if (named.isPresent()) {
            // In small letters it may as well be part of a title: "all is lost", "stack".
            String typed = texts(first, next, " ");
            return typed.equals(typed.toUpperCase(Locale.ROOT)) && next - first > 1
                    ? named.get()
                    : QueryTerms.any(List.of(named.get(), QueryTerms.bare(typed)));
        }
        if (token.text().startsWith("(") && !token.text().contains(")")) {
            throw mistake(
                    token,
                    "brackets do not group terms: OR joins the two beside it. Put text with a bracket in quotes");
        }
        next++;
        return QueryTerms.bare(token.text());
    }

    /** Quotes hold text, but a shell user may well put them round a rule too. */
    private LevelQuery quoted(QueryToken token) {
        LevelQuery text = QueryTerms.text(token.text(), false);
        QueryParser inside = inside(token);
        try {
            return inside.sentence(false)
                    .filter(any -> inside.next == inside.tokens.size())
                    .map(rule -> QueryTerms.any(List.of(rule, text)))
                    .orElse(text);
        } catch (QueryException noRule) {
            return text;
        }
    }

    private QueryParser inside(QueryToken quoted) {
        return new QueryParser(
                query,
                Stream.of(quoted.text().strip().split("\\s+", -1))
                        .map(part -> new QueryToken(quoted.offset(), false, "", part, false))
                        .toList());
    }

    private LevelQuery field(QueryToken token) throws QueryException {
        String text = token.text();
        if (!FIELDS.contains(token.field()) && text.isEmpty()) {
            // As in the title "Loss: pinched".
            next++;
            return QueryTerms.text(token.field() + ":", false);
        }
        if (!FIELDS.contains(token.field())) {
            throw mistake(
                    token,
                    "there is no field " + token.field() + ". The fields are " + String.join(", ", FIELDS)
                            + ". Put text with a colon in quotes");
        }
        if (text.isBlank()) {
            throw mistake(token, token.field() + ": needs a value, with no space before it");
        }
        if (token.field().equals("rule") || token.field().equals("depends")) {
            return phrase(token);
        }
        next++;
        return switch (token.field()) {
            case "id" -> QueryTerms.id(text);
            case "title" -> QueryTerms.title(text);
            case "notes" -> QueryTerms.notes(text);
            case "word" -> QueryTerms.word(name(token));
            case "noun" -> QueryTerms.noun(noun(token));
            default -> state(token);
        };
    }

    /** Reads a value that may run over several tokens, in quotes or not. */
    private LevelQuery phrase(QueryToken token) throws QueryException {
        if (token.quoted()) {
            QueryParser inside = inside(token);
            Optional<LevelQuery> term = inside.value(token.field()).filter(any -> inside.next == inside.tokens.size());
            next++;
            return term.orElseThrow(() -> wrongValue(token));
        }
        return value(token.field()).orElseThrow(() -> wrongValue(token));
    }

    private Optional<LevelQuery> value(String field) throws QueryException {
        return field.equals("rule") ? sentence(true) : dependency();
    }

    private QueryException wrongValue(QueryToken token) {
        return mistake(
                token,
                token.field().equals("rule")
                        ? "a rule reads like ROCK IS PUSH, with * for any word"
                        : "a level cannot depend on " + token.text() + ". It can on "
                                + Stream.of(Dependency.values())
                                        .map(Dependency::id)
                                        .collect(Collectors.joining(", ")));
    }

    private LevelQuery state(QueryToken token) throws QueryException {
        String name = token.text().toLowerCase(Locale.ROOT);
        if (!QueryTerms.STATES.contains(name)) {
            throw mistake(
                    token,
                    "there is no state " + token.text() + ". The states are " + String.join(", ", QueryTerms.STATES));
        }
        return QueryTerms.state(name);
    }

    /** Takes the name of a dependency, with hyphens or with spaces. */
    private Optional<LevelQuery> dependency() {
        for (int end = next + 1;
                end <= next + 3 && (end == next + 1 || !plain(end - 1).isEmpty());
                end++) {
            for (Dependency dependency : Dependency.values()) {
                if (dependency.id().equalsIgnoreCase(texts(next, end, "-"))) {
                    next = end;
                    return Optional.of(QueryTerms.depends(dependency));
                }
            }
        }
        return Optional.empty();
    }

    /** Takes a sentence as the game reads it. A side that is left out is any word. */
    private Optional<LevelQuery> sentence(boolean required) throws QueryException {
        List<QueryToken> subjects = new ArrayList<>();
        int is = next;
        if (!tokens.get(next).text().equalsIgnoreCase(Words.IS)) {
            subjects.add(tokens.get(is++));
            while (plain(is).equalsIgnoreCase(Words.AND)
                    && isSubject(tokens.get(is - 1).text())
                    && isSubject(plain(is + 1))) {
                subjects.add(tokens.get(is + 1));
                is += 2;
            }
            if (!plain(is).equalsIgnoreCase(Words.IS)) {
                return Optional.empty();
            }
        }
        List<QueryToken> predicates = new ArrayList<>();
        int end = is + 1;
        if (isPredicate(plain(end))) {
            predicates.add(tokens.get(end++));
            while (plain(end).equalsIgnoreCase(Words.AND)
                    && isPredicate(plain(end + 1))
                    && !List.of(NOT, OR).contains(plain(end + 1))
                    && !plain(end + 2).equalsIgnoreCase(Words.IS)) {
                predicates.add(tokens.get(end + 1));
                end += 2;
            }
        }
        boolean meant = required || tokens.get(is).text().equals(Words.IS);
        boolean whole = !predicates.isEmpty()
                && !subjects.isEmpty()
                && isSubject(subjects.get(0).text());
        if (end == next + 1 || !(meant || whole)) {
            return Optional.empty();
        }
        next = end;
        return Optional.of(rules(subjects, predicates));
    }

    private LevelQuery rules(List<QueryToken> subjects, List<QueryToken> predicates) throws QueryException {
        List<String> left = new ArrayList<>();
        for (QueryToken subject : subjects) {
            left.add(subject.text().equals(QueryTerms.ANY) ? QueryTerms.ANY : noun(subject));
        }
        List<String> right = predicates.isEmpty()
                ? List.of(QueryTerms.ANY)
                : predicates.stream().map(it -> Words.tidy(it.text())).toList();
        return QueryTerms.all((left.isEmpty() ? List.of(QueryTerms.ANY) : left)
                .stream()
                        .flatMap(subject -> right.stream().map(predicate -> QueryTerms.rule(subject, predicate)))
                        .toList());
    }

    private static boolean isPredicate(String text) {
        return text.equals(QueryTerms.ANY) || (Words.isWellSpelled(text) && !Words.isOperator(Words.tidy(text)));
    }

    private static boolean isSubject(String text) {
        return isPredicate(text) && Words.isNoun(Words.tidy(text));
    }

    private String name(QueryToken token) throws QueryException {
        String name = Words.tidy(token.text());
        if (!Words.isWellSpelled(name)) {
            throw mistake(token, token.text() + " is no word: a word has letters, digits, _ and -");
        }
        return name;
    }

    private String noun(QueryToken token) throws QueryException {
        String name = name(token);
        if (!Words.isNoun(name)) {
            throw mistake(token, name + " is no noun. For the word, write word:" + name);
        }
        return name;
    }

    /** Returns the text of a token that has no minus, field or quotes. Otherwise, and past the end, it is empty. */
    private String plain(int place) {
        return place < tokens.size() && tokens.get(place).isPlain()
                ? tokens.get(place).text()
                : "";
    }

    private String texts(int from, int to, String separator) {
        return tokens.subList(from, to).stream().map(QueryToken::text).collect(Collectors.joining(separator));
    }

    private QueryException mistake(QueryToken token, String cause) {
        return new QueryException(query, token.offset(), cause);
    }
}
