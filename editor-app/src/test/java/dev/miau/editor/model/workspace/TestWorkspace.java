package dev.miau.editor.model.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** A workspace with no window. The caller's thread is its UI thread. */
public final class TestWorkspace implements AutoCloseable {
    private final BlockingQueue<Runnable> ui = new LinkedBlockingQueue<>();
    private final Workspace work = Workspace.create(ui::add);

    public Workspace work() {
        return work;
    }

    /** Opens a world of one level. */
    public Workspace open(Fixture fixture) {
        work.document().open(World.of(List.of(fixture)));
        settle();
        return work;
    }

    /** Delivers the results of background jobs until there are none left. */
    public void settle() {
        try {
            for (int steps = 0; !work.workers().isIdle(); steps++) {
                assertThat(steps).as("the jobs come to an end").isLessThan(10_000);
                Objects.requireNonNull(ui.poll(1, TimeUnit.MINUTES), "a job never ended")
                        .run();
            }
        } catch (InterruptedException stopped) {
            throw new AssertionError(stopped);
        }
    }

    @Override
    public void close() {
        work.workers().close();
    }
}
