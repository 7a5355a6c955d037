package dev.miau.editor.model.edits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Level;
import org.junit.jupiter.api.Test;

class NounRenameTest {
    private static final Level LEVEL = Boards.frail("SAND IS FRAIL / sand ice", "SAND", "MUD", "ICE", "SAND");

    @Test
    void objectsWordsAndLeavesAreRenamedAndIdsAreNot() {
        NounRename rename = new NounRename("SAND", "ASH");
        Level renamed = rename.apply(LEVEL);
        assertThat(Boards.text(renamed)).isEqualTo("ASH IS FRAIL / ash ice .");
        assertThat(MechanicEdits.leaves(renamed)).hasToString("{ASH=MUD, ICE=ASH}");
        assertThat(Boards.thing(renamed, "sand-1").name()).isEqualTo("ASH");
        assertThat(rename.warnings(LEVEL)).isEmpty();
        assertThat(new NounRename("SAND", "SAND").apply(LEVEL)).isEqualTo(LEVEL);
    }

    @Test
    void twoNounsThatBecomeOneKeepTheLeftoverThatTheWarningNames() {
        NounRename rename = new NounRename("ICE", "SAND");
        assertThat(rename.warnings(LEVEL))
                .containsExactly("SAND is already in this level, so the two nouns become one, which leaves MUD.");
        assertThat(MechanicEdits.leaves(rename.apply(LEVEL))).hasToString("{SAND=MUD}");
    }

    @Test
    void aChangeOfTheWinningTransformIsToldOnce() {
        assertThat(new NounRename("FLAG", "ZINC").warnings(Boards.level("ROCK IS FLAG+KEY")))
                .containsExactly(
                        "This changes which transform wins: ROCK would become KEY, where now it would become ZINC.");
        assertThat(new NounRename("A", "B").warnings(Boards.level("A AND B IS KEY / A IS B")))
                .containsExactly(
                        "B is already in this level, so the two nouns become one.",
                        "This changes which transform wins: B would stay as it is, where now it would become KEY.");
    }

    @Test
    void theLevelsOwnNounsAreOfferedFirst() {
        assertThat(Vocabulary.nouns(LEVEL))
                .startsWith("ICE", "MUD", "SAND")
                .contains("ROCK")
                .doesNotHaveDuplicates();
        assertThat(Vocabulary.words(LEVEL)).startsWith("IS", "AND", "YOU").contains("FRAIL", "MUD");
    }
}
