package dev.miau.engine.internal.search;

import dev.miau.engine.internal.board.IntList;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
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
        AtomicInteger next = new AtomicInteger();
        int wanted = (int) Math.min(Math.min(threads, blocks), (long) blocks * outputs.get(0).work / WORK_A_THREAD);
        List<CompletableFuture<Void>> helping = new ArrayList<>();
        for (int i = 1; i < wanted; i++) {
            if (i == expanders.size()) {
                expanders.add(newExpander.get());
            }
            Expander helper = expanders.get(i);
            helping.add(CompletableFuture.runAsync(() -> work(helper, batch, next, pass), pool()));
        }
        work(expanders.get(0), batch, next, pass);
        for (CompletableFuture<Void> helper : helping) {
            await(helper);
        }
        return outputs.subList(0, blocks);
    }

    @Override
    public void close() {
        if (pool != null) {
            pool.shutdown();
        }
    }

    private void work(Expander expander, IntList batch, AtomicInteger next, Expander.Pass pass) {
        for (int block = next.getAndIncrement(); block * BLOCK < batch.size(); block = next.getAndIncrement()) {
            Successors out = outputs.get(block);
            out.clear();
            int end = Math.min(batch.size(), (block + 1) * BLOCK);
            for (int i = block * BLOCK; i < end; i++) {
                expander.expand(batch.get(i), pass, out);
            }
        }
    }

    private static void await(CompletableFuture<Void> helper) {
        try {
            helper.join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw failure;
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
