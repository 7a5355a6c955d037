package dev.miau.editor.persistence;

import dev.miau.editor.model.workspace.TestWorkspace;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.engine.level.Prose;
import dev.miau.engine.level.World;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** An editor with no window. The caller's thread is its UI thread, and its questions are answered from a script. */
final class HeadlessEditor implements FilePrompts, AutoCloseable {
    private final TestWorkspace workspace = new TestWorkspace();
    private final Deque<Object> answers = new ArrayDeque<>();

    final Workspace work = workspace.work();
    final FileController fileController = new FileController(work, this);
    final FileWatch watch = new FileWatch(work, fileController);
    final Autosave autosave;
    final List<String> asked = new ArrayList<>();
    final List<String> notices = new ArrayList<>();

    HeadlessEditor(Path recovery) {
        autosave = new Autosave(work, fileController, recovery);
        work.notices().listen(notice -> notices.add(notice.text()));
    }

    HeadlessEditor open(Path file) {
        fileController.open(file);
        return settle();
    }

    /** Makes an edit: the level's notes become this text. */
    HeadlessEditor note(String text) {
        work.document().edit("Note", now -> now.withFixture(now.fixture().withProse(new Prose(null, text, null))));
        return this;
    }

    /** An answer that is a {@link Runnable} runs while the question is open, before the answer after it is given. */
    HeadlessEditor answering(Object... script) {
        answers.addAll(List.of(script));
        return this;
    }

    HeadlessEditor save() {
        fileController.save(() -> {});
        return settle();
    }

    /** Does what the editor does every second. */
    HeadlessEditor tick() {
        autosave.tick();
        watch.look();
        return settle();
    }

    World world() {
        return work.now().world();
    }

    String notes() {
        return notesOf(world());
    }

    static String notesOf(World world) {
        return world.fixtures().get(0).prose().notes();
    }

    HeadlessEditor settle() {
        workspace.settle();
        return this;
    }

    @Override
    public Unsaved unsaved(String name) {
        return answer("unsaved " + name, Unsaved.class);
    }

    @Override
    public Optional<Path> whereToSave(WorldSource origin) {
        return answer("where", Object.class) instanceof Path path ? Optional.of(path) : Optional.empty();
    }

    @Override
    public boolean dropComments(String name) {
        return answer("comments", Boolean.class);
    }

    @Override
    public Clash changedOnDisk(String name) {
        return answer("clash", Clash.class);
    }

    @Override
    public boolean saveFailed(String message) {
        return answer(message, Boolean.class);
    }

    @Override
    public void cannotOpen(String message) {
        asked.add(message);
    }

    @Override
    public void close() {
        work.workers().close();
    }

    private <T> T answer(String question, Class<T> type) {
        asked.add(question);
        while (answers.peek() instanceof Runnable meanwhile) {
            answers.pop();
            meanwhile.run();
        }
        if (answers.isEmpty()) {
            throw new AssertionError("an unexpected question, the last of " + asked);
        }
        return type.cast(answers.pop());
    }
}
