package dev.miau.editor.model.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.miau.editor.model.document.RefusedEditException;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.testing.Boards;
import org.junit.jupiter.api.Test;

class MechanicEditsTest {
    private static final Snapshot SCENE = Scenes.of(Boards.frail("sand", "SAND", "MUD", "ICE", "SEA"));

    @Test
    void frailIsDeclaredOnceAndCanBeTakenBack() {
        assertThat(MechanicEdits.declareFrail(SCENE, true)).isEqualTo(SCENE);
        Snapshot without = MechanicEdits.declareFrail(SCENE, false);
        assertThat(without.level().mechanics()).isEmpty();
        assertThat(leaves(MechanicEdits.setLeftover(without, "A", "B"))).isEqualTo("{A=B}");
    }

    @Test
    void entriesKeepTheirPlaces() {
        assertThat(leaves(MechanicEdits.setLeftover(SCENE, "SAND", "DUST"))).isEqualTo("{SAND=DUST, ICE=SEA}");
        assertThat(leaves(MechanicEdits.setLeftover(SCENE, "SAND", null))).isEqualTo("{ICE=SEA}");
        assertThat(leaves(MechanicEdits.changeNoun(SCENE, "SAND", "LOG"))).isEqualTo("{LOG=MUD, ICE=SEA}");
        assertThatThrownBy(() -> MechanicEdits.changeNoun(SCENE, "SAND", "ICE"))
                .isInstanceOf(RefusedEditException.class)
                .hasMessage("ICE already leaves SEA");
    }

    private static String leaves(Snapshot scene) {
        return MechanicEdits.leaves(scene.level()).toString();
    }
}
