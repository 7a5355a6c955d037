package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.persistence.SampleWorld;
import dev.miau.editor.ui.actions.ActionId;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class TipBarTest extends WindowTest {
    @Override
    void prepare(Preferences preferences) {
        preferences.set("searchAfterEdits", false);
    }

    @Test
    void theFirstStartIsOnFirstStepsWithTipsThatStayDismissed() {
        start(null);
        assertThat(now().world()).isEqualTo(SampleWorld.FIRST_STEPS.read());
        assertThat(text("#tip")).contains("F5");
        click("#next-tip");
        assertThat(text("#tip")).contains("palette");
        click("#dismiss-tips");
        assertThat(nodes("#welcome")).isEmpty();
        close();
        start(null);
        assertThat(nodes("#welcome")).isEmpty();
        menu(ActionId.TIPS);
        assertThat(text("#tip")).contains("F5");
    }

    @Test
    void anAuthorsOwnFileOpensWithoutThem() throws IOException {
        open("CAT IS YOU");
        assertThat(nodes("#welcome")).isEmpty();
    }

    @Test
    void theFirstTipNamesWhatIsOnTheBoard() throws IOException {
        open("ROCK IS YOU", "rock . .");
        menu(ActionId.TIPS);
        assertThat(text("#tip")).contains("walk ROCK");
        click("#add-level");
        assertThat(text("#tip")).doesNotContain("cat", "walk");
        click("#start-with-cat");
        assertThat(text("#tip")).contains("walk the cat");
        assertThat(rows("#ledger")).singleElement().asString().contains("MIAU IS YOU", "1 object");
    }
}
