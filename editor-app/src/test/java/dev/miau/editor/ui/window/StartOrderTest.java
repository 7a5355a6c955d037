package dev.miau.editor.ui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.Main;
import dev.miau.editor.testing.ChildProcesses;
import java.io.BufferedReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** On a Mac, an AWT that starts before JavaFX costs the window its Dock icon and its focus. */
class StartOrderTest {
    @Test
    @Timeout(value = 3, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void java2dStartsAfterJavaFx(@TempDir Path folder) throws Exception {
        List<String> command = new ArrayList<>(ChildProcesses.java(Main.class));
        command.addAll(
                1,
                List.of(
                        "-Xlog:class+init=info",
                        "-Dglass.platform=Monocle",
                        "-Dmonocle.platform=Headless",
                        "-Dprism.order=sw"));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().put("MIAU_HOME", folder.toString());
        Process editor = builder.start();
        try (BufferedReader log = editor.inputReader()) {
            assertThat(log.lines()
                            .filter(line ->
                                    line.matches(".*Initializing '(com/sun/glass/ui/Screen|java/awt/Toolkit)'.*"))
                            .map(line -> line.contains("awt") ? "AWT" : "JavaFX")
                            .limit(2))
                    .containsExactly("JavaFX", "AWT");
        } finally {
            editor.destroyForcibly().waitFor();
        }
    }
}
