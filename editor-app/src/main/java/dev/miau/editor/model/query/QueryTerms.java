package dev.miau.editor.model.query;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Words;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Stream;

/** What each kind of term asks of a level. */
final class QueryTerms {
    static final String ANY = "*";
    static final List<String> STATES = List.of("holds", "draft", "changed", "breaks", "error", "ok", "failed");

    private QueryTerms() {}

    static LevelQuery all(List<LevelQuery> terms) {
        return (fixture, profile) -> terms.stream().allMatch(term -> term.matches(fixture, profile));
    }

    static LevelQuery any(List<LevelQuery> terms) {
        return (fixture, profile) -> terms.stream().anyMatch(term -> term.matches(fixture, profile));
    }

    static LevelQuery not(LevelQuery term) {
        return (fixture, profile) -> !term.matches(fixture, profile);
    }

    static LevelQuery id(String text) {
        return containing(text, false, fixture -> Stream.of(fixture.id()));
    }

    static LevelQuery title(String text) {
        return containing(text, false, QueryTerms::titles);
    }

    static LevelQuery notes(String text) {
        return containing(text, false, QueryTerms::prose);
    }

    /** Looks in the id, the title and the notes. */
    static LevelQuery text(String text, boolean exactCase) {
        return containing(
                text,
                exactCase,
                fixture -> Stream.concat(Stream.of(fixture.id()), Stream.concat(titles(fixture), prose(fixture))));
    }

    static LevelQuery word(String word) {
        return (fixture, profile) -> profile.words().contains(word);
    }

    static LevelQuery noun(String noun) {
        return (fixture, profile) -> profile.nouns().contains(noun);
    }

    static LevelQuery rule(String subject, String predicate) {
        return (fixture, profile) ->
                profile.rules().has(subject.equals(ANY) ? null : subject, predicate.equals(ANY) ? null : predicate);
    }

    static LevelQuery state(String name) {
        return (fixture, profile) ->
                name.equals(profile.state().id()) || name.equals(profile.state().fails() ? "failed" : "ok");
    }

    static LevelQuery depends(Dependency dependency) {
        return (fixture, profile) -> profile.dependencies().containsKey(dependency);
    }

    /** Capitals mean a word of the game, so KEKE does not find every id that starts with keke. */
    static LevelQuery bare(String typed) {
        String name = Words.tidy(typed);
        String small = typed.toLowerCase(Locale.ROOT);
        boolean capitals = typed.equals(typed.toUpperCase(Locale.ROOT)) && !typed.equals(small);
        if (capitals && !Words.isNoun(name)) {
            return word(name);
        }
        return any(List.of(word(name), noun(name), state(typed), text(typed, capitals)));
    }

    private static LevelQuery containing(String text, boolean exactCase, Function<Fixture, Stream<String>> places) {
        String wanted = fold(text, exactCase);
        return (fixture, profile) ->
                places.apply(fixture).anyMatch(place -> fold(place, exactCase).contains(wanted));
    }

    private static String fold(String text, boolean exactCase) {
        return Normalizer.normalize(exactCase ? text : text.toUpperCase(Locale.ROOT), Normalizer.Form.NFC);
    }

    private static Stream<String> titles(Fixture fixture) {
        return Stream.ofNullable(
                fixture.title() != null ? fixture.title() : fixture.level().title());
    }

    private static Stream<String> prose(Fixture fixture) {
        return Stream.concat(
                Stream.ofNullable(fixture.prose().notes()),
                Stream.ofNullable(fixture.prose().exercises()).flatMap(List::stream));
    }
}
