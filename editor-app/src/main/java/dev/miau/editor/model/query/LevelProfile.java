package dev.miau.editor.model.query;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What a search needs to know of a level, beyond its text. It takes playing the level's routes to find out.
 *
 * @param state how it fares
 * @param words the texts of its words, alphabetically
 * @param nouns its nouns: of objects, on words and in {@code leaves}
 * @param rules those that hold at the start, or at some move of a stored route
 * @param ruleChanges how often a rule forms or breaks along {@code expectedRoute}
 * @param dependencies what it depends on, each with where that is first seen
 */
public record LevelProfile(
        LevelState state,
        List<String> words,
        Set<String> nouns,
        SeenRules rules,
        int ruleChanges,
        Map<Dependency, String> dependencies) {}
