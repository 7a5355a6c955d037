package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.persistence.Preferences;
import dev.miau.editor.persistence.Samples;
import dev.miau.editor.ui.actions.Act;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class WelcomeTest extends WindowTest {
    @Override
    void prepare(Preferences preferences) {
        preferences.set("searchAfterEdits", false);
    }

    @Test
    void theFirstStartIsOnFirstStepsWithTipsThatStayDismissed() {
        start(null);
        assertThat(now().world()).isEqualTo(Samples.FIRST_STEPS.read());
        assertThat(text("#tip")).contains("F5");
        click("#next-tip");
        assertThat(text("#tip")).contains("palette");
        click("#dismiss-tips");
        assertThat(nodes("#welcome")).isEmpty();
        close();
        start(null);
        assertThat(nodes("#welcome")).isEmpty();
        menu(Act.TIPS);
        assertThat(text("#tip")).contains("F5");
    }

    @Test
    void anAuthorsOwnFileOpensWithoutThem() throws IOException {
        open("CAT IS YOU");
        assertThat(nodes("#welcome")).isEmpty();
    }
}
