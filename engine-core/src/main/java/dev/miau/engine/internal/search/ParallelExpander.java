package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Expands a batch of nodes on several threads. A batch is cut into the same blocks whatever their number, and each
 * block has its own output, so threads change the time that a search takes and nothing else.
 */
final class ParallelExpander implements AutoCloseable {
    static final int BLOCK = 8;

    /** A thread is worth waking for this much {@link Successors#work}. */
    private static final int WORK_A_THREAD = 600;

    private final int threads;
    private final Supplier<Expander> newExpander;
    private final List<Expander> expanders = new ArrayList<>();
    private final List<Successors> outputs = new ArrayList<>();
    private @Nullable ExecutorService pool;

    ParallelExpander(int threads, Expander own, Supplier<Expander> newExpander) {
        this.threads = threads;
        this.newExpander = newExpander;
        expanders.add(own);
    }

    /** Returns the expander of the calling thread. */
    Expander own() {
        return expanders.get(0);
    }

    /** Returns the successors of each block, which hold until the next call. */
    List<Successors> expand(IntList batch, Expander.Pass pass) {
        int blocks = (batch.size() + BLOCK - 1) / BLOCK;
        while (outputs.size() < blocks) {
            outputs.add(new Successors());
        }
        int wanted = (int) Math.min(
                Math.min(JitWarmUp.threads(threads), blocks), (long) blocks * outputs.get(0).work / WORK_A_THREAD);
        Job job = new Job(batch, pass, blocks);
        for (int i = 1; i < wanted; i++) {
            if (i == expanders.size()) {
                expanders.add(newExpander.get());
            }
            Expander helper = expanders.get(i);
            pool().execute(() -> job.work(helper));
        }
        job.work(expanders.get(0));
        job.await();
        return outputs.subList(0, blocks);
    }

    @Override
    public void close() {
        if (pool != null) {
            pool.shutdown();
        }
    }

    /** One batch. It waits for its blocks and not for its threads, since on a busy machine a thread may wake after all are done. */
    private final class Job {
        private final IntList batch;
        private final Expander.Pass pass;
        private final int blocks;
        private final AtomicInteger next = new AtomicInteger();
        private final AtomicInteger unfinished;
        private final CompletableFuture<Void> end = new CompletableFuture<>();
        private volatile @Nullable Throwable failure;

        Job(IntList batch, Expander.Pass pass, int blocks) {
            this.batch = batch;
            this.pass = pass;
            this.blocks = blocks;
            unfinished = new AtomicInteger(blocks);
        }

        void work(Expander expander) {
            for (int block = next.getAndIncrement(); block < blocks; block = next.getAndIncrement()) {
                try {
                    Successors out = outputs.get(block);
                    out.clear();
                    int last = Math.min(batch.size(), (block + 1) * BLOCK) - 1;
                    for (int i = block * BLOCK; i <= last && failure == null; i++) {
                        expander.expand(batch.get(i), pass, out);
                    }
                } catch (RuntimeException | Error thrown) {
                    failure = thrown;
                }
                if (unfinished.decrementAndGet() == 0) {
                    end.complete(null);
                }
            }
        }

        void await() {
            if (blocks > 0) {
                end.join();
            }
            if (failure instanceof Error error) {
                throw error;
            }
            if (failure instanceof RuntimeException exception) {
                throw exception;
            }
        }
    }

    private ExecutorService pool() {
        if (pool == null) {
            pool = Executors.newCachedThreadPool(task -> {
                Thread thread = new Thread(task, "miau-search");
                thread.setDaemon(true);
                return thread;
            });
        }
        return pool;
    }
}
