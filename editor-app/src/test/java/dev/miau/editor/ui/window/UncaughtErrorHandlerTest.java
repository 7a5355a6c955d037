package dev.miau.editor.ui.window;

import static javafx.scene.input.KeyCode.F1;
import static javafx.scene.input.KeyCode.N;
import static javafx.scene.input.KeyCode.S;
import static javafx.scene.input.KeyCode.SHORTCUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.render.art.Theme;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.engine.file.WorldFile;
import dev.miau.engine.level.World;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Crashes, unexpected exceptions and damaged preferences, in the window. */
class UncaughtErrorHandlerTest extends QuestionTest {
    @Test
    void untitledWorkIsOfferedBackAfterACrashUntilItIsSaved() throws Exception {
        start(null);
        press(SHORTCUT, N);
        pick("object ROCK");
        click(2, 0);
        World lost = now().world();
        crash();

        start(null);
        assertThat(dialogText()).contains("Restore unsaved work on untitled.json?", "It had no file yet");
        answer("Later");
        menu(ActionId.RECOVER);
        answer("Restore");
        assertThat(now().world()).isEqualTo(lost);
        assertThat(title()).startsWith("untitled.json •");
        picks.add(folder.resolve("saved.json"));
        press(SHORTCUT, S);
        await(() -> copies().isEmpty());
        assertThat(WorldFile.read(folder.resolve("saved.json")).world()).isEqualTo(lost);
    }

    @Test
    void aDiscardedCopyIsGoneAndItsFileIsUntouched() throws Exception {
        Path file = open("cat . .");
        pick("object ROCK");
        click(2, 0);
        crash();

        start(file);
        assertThat(dialogText()).contains("It belongs to " + file);
        answer("Discard");
        assertBoard("cat . .");
        menu(ActionId.RECOVER);
        assertThat(text("#notice")).isEqualTo("There is no unsaved work to recover");
    }

    @Test
    void anUnexpectedExceptionIsShownAndLoggedAndTheWorldCanStillBeSaved() throws Exception {
        Path file = open("cat . .");
        pick("object ROCK");
        click(2, 0);
        onFx(() -> context().actions().on(ActionId.SHORTCUTS, () -> {
            throw new IllegalStateException("a planted fault");
        }));
        tap(F1);
        assertThat(dialogText())
                .contains(
                        "Your world is still open",
                        "a planted fault",
                        data().log().toString());
        answer("OK");
        assertThat(copies()).hasSize(1);
        press(SHORTCUT, S);
        assertThat(file).content().contains("ROCK");
        assertThat(data().log())
                .content()
                .contains("IllegalStateException: a planted fault", getClass().getName());
        Files.delete(data().log());
    }

    @Test
    void aFaultThatRecursIsShownAgainOnlyAfterAPause() throws Exception {
        open(". .");
        AtomicLong seconds = new AtomicLong();
        UncaughtErrorHandler errorHandler = new UncaughtErrorHandler(
                stage, folder.resolve("log"), () -> {}, () -> {}, () -> TimeUnit.SECONDS.toNanos(seconds.get()));
        Throwable fault = new IllegalStateException("again");
        List<Integer> shown = new ArrayList<>();
        for (int second : List.of(0, 1, 2, 3, 4, 30)) {
            seconds.set(second);
            errorHandler.uncaughtException(Thread.currentThread(), fault);
            settle();
            if (dialog().isPresent()) {
                shown.add(second);
                answer("OK");
            }
        }
        assertThat(shown).containsExactly(0, 30);
    }

    @Test
    void damagedPreferencesAndAnUnreadableFileStillGiveAWindow() throws Exception {
        Files.createDirectories(data().root());
        Files.writeString(data().preferences(), "{\"lightTheme\": true, \"wid\0\0\0");
        start(Files.writeString(folder.resolve("merged.json"), "[\n<<<<<<< ours\n"));
        assertThat(dialogText()).contains("merged.json: line 2, column 1: a git conflict marker");
        answer("OK");
        assertThat(fx(() -> context().settings().theme.get())).isEqualTo(Theme.DARK);
        assertThat(fx(() -> stage.getScene().getWidth())).isEqualTo(1440);
    }

    /** Waits for the copy that the editor makes by itself, and leaves it as a dead process would: with no lock held. */
    private void crash() throws IOException {
        await(() -> !copies().isEmpty());
        settle();
        close();
        Path held = copies().get(0);
        Path free = Files.createDirectory(held.resolveSibling("copy-left"));
        for (String name : List.of("world.json", "about.json")) {
            Files.move(held.resolve(name), free.resolve(name));
        }
    }

    private List<Path> copies() {
        File[] folders = data().recovery().toFile().listFiles(copy -> new File(copy, "world.json").exists());
        return folders == null
                ? List.of()
                : Stream.of(folders).map(File::toPath).toList();
    }
}
