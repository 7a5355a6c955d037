package dev.miau.editor.model.analysis;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.BoundLevel;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.check.Checker;
import dev.miau.engine.check.Verdict;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Verifies many levels one after another, and gives each the small searches for its shortest win and its claims. What
 * it finds goes to {@link LevelReviews}, and stays there if the check is cancelled.
 */
public final class BatchCheck {
    /** What a level's check came to. */
    private enum Result {
        FAILS("failing verify"),
        TROUBLE("with a shortcut, a refuted claim or no win"),
        PROVEN("proven"),
        DRAFT("winnable with no route yet"),
        OPEN("not settled");

        private final String text;

        Result(String text) {
            this.text = text;
        }
    }

    private record Checked(SearchFacts facts, Result result) {}

    private final Document document;
    private final SearchRunner solvers;
    private final LevelReviews reviews;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private final Deque<Integer> waiting = new ArrayDeque<>();
    private final Map<Result, Integer> tally = new EnumMap<>(Result.class);
    private Checker checker = new Checker(World.of(List.of()));
    private @Nullable World world;
    private int total;
    private int done;
    private String current = "";
    private String ending = "";

    BatchCheck(Document document, Workers workers, SearchRunner solvers, LevelReviews reviews) {
        this.document = document;
        this.solvers = solvers;
        this.reviews = reviews;
        lane = workers.lane("batch check");
        document.memory().ranShort().listen(this::cancel);
        document.opened().listen(this::dismiss);
    }

    public Signal changed() {
        return changed;
    }

    public boolean isRunning() {
        return lane.isBusy();
    }

    /** Returns how much is done, from 0 to 1. */
    public double share() {
        return (double) done / Math.max(1, total);
    }

    /** Returns what is being checked, or how the last check ended, or nothing. */
    public String text() {
        return isRunning()
                ? "Checking " + Phrases.number(done + 1) + " of " + Phrases.number(total) + ": " + current
                : ending;
    }

    public void start(List<Integer> keys) {
        dismiss();
        waiting.addAll(keys);
        total = keys.size();
        checkNext();
    }

    public void cancel() {
        if (isRunning()) {
            finish("Cancelled after " + Phrases.number(done) + " of " + Phrases.count(total, "level"));
        }
    }

    /** Forgets how the last check ended. */
    public void dismiss() {
        tally.clear();
        done = 0;
        finish("");
    }

    private void checkNext() {
        Snapshot now = document.now();
        while (!waiting.isEmpty() && !now.keys().contains(waiting.element())) {
            waiting.remove();
            total--;
        }
        if (waiting.isEmpty()) {
            finish("Checked " + Phrases.count(done, "level"));
            return;
        }
        if (!Identity.same(world, now.world())) {
            world = now.world();
            checker = new Checker(now.world());
        }
        BoundLevel level = new BoundLevel(document, waiting.element());
        Fixture fixture = level.fixture().orElseThrow();
        SearchFacts known = reviews.facts(now.keys().indexOf(level.key()));
        Checker ofWorld = checker;
        current = fixture.id();
        lane.run(() -> check(ofWorld, fixture, known), checked -> {
            // A level that was edited meanwhile is checked again.
            if (Identity.same(fixture, level.fixture().orElse(null))) {
                reviews.learn(waiting.remove(), fixture.level(), checked.facts());
                tally.merge(checked.result(), 1, Integer::sum);
                done++;
            }
            checkNext();
        });
        changed.fire();
    }

    private Checked check(Checker ofWorld, Fixture fixture, SearchFacts known) {
        Verdict verified = ofWorld.verify(fixture, turn -> Workers.checkCancelled());
        if (verified.whyUnplayable().isPresent()) {
            return new Checked(SearchFacts.NONE, Result.FAILS);
        }
        SearchFacts facts = known.plus(BackgroundSearcher.shortestWin(solvers, fixture, known));
        Workers.checkCancelled();
        facts = facts.plus(BackgroundSearcher.claims(solvers, fixture, facts));
        if (!verified.ok()) {
            return new Checked(facts, Result.FAILS);
        }
        LevelVerdict verdict = Reviewer.review(fixture, facts, List.of()).verdict();
        boolean draft = fixture.expected().route() == null && facts.best() != null;
        return new Checked(
                facts,
                verdict.isTrouble()
                        ? Result.TROUBLE
                        : verdict.grade() == LevelVerdict.Grade.PROVEN
                                ? Result.PROVEN
                                : draft ? Result.DRAFT : Result.OPEN);
    }

    private void finish(String how) {
        lane.cancel();
        waiting.clear();
        world = null;
        ending = how
                + tally.entrySet().stream()
                        .map(entry -> Phrases.number(entry.getValue()) + " " + entry.getKey().text)
                        .collect(Collectors.joining(" · ", tally.isEmpty() ? "" : ": ", ""));
        changed.fire();
    }
}
