package dev.miau.editor.model.playtest;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Document;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Notices;
import dev.miau.editor.model.document.Signal;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.engine.check.Checker;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Limits;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.OtherRoute;
import dev.miau.engine.level.Route;
import dev.miau.engine.level.World;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.Turn;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Plays the level on show, without changing it. The timeline holds the stored route until the author plays something
 * else, and is played afresh in the background after each edit. Commands given meanwhile wait their turn.
 */
public final class Playtest {
    private static final int PAUSE_MILLIS = 60;

    private record Loaded(@Nullable RouteTimeline timeline, String whyNot) {}

    private final Document document;
    private final Notices notices;
    private final Workers.Lane lane;
    private final Signal changed = new Signal();
    private final Deque<Consumer<PlayCursor>> waiting = new ArrayDeque<>();

    private boolean playing;
    private @Nullable PlayCursor playCursor;
    private @Nullable Fixture loaded;
    private int key;

    /** The author's own moves, or null to follow the stored route. */
    private @Nullable List<Move> own;

    /** Outlasts an edit that cuts the timeline short, so that undoing the edit brings the author back. */
    private int wantedTurn;

    public Playtest(Document document, Notices notices, Workers workers) {
        this.document = document;
        this.notices = notices;
        lane = workers.lane("play");
        document.changed().follow(this::followDocument);
    }

    public Signal changed() {
        return changed;
    }

    public boolean isPlaying() {
        return playing;
    }

    /** Returns where the playtest stands, which for a moment after an edit is still on the level as it was. */
    public Optional<PlayCursor> playCursor() {
        return Optional.ofNullable(playCursor);
    }

    /** Returns the place in the route that the board shows: none while editing. */
    public Optional<PlayCursor> shown() {
        return playCursor()
                .filter(it -> playing
                        && Identity.same(it.timeline().level(), document.now().level()));
    }

    /** Returns whether commands are waiting for the timeline. */
    public boolean isCatchingUp() {
        return playing && lane.isBusy();
    }

    /** Returns whether the timeline holds something other than the stored route. */
    public boolean isBranched() {
        return own != null && !own.equals(stored(document.now().fixture()));
    }

    /** Returns the place in {@code otherRoutes} of the route that the timeline holds, if it is one of them. */
    public OptionalInt otherRoute() {
        List<OtherRoute> routes = document.now().fixture().intent().otherRoutes();
        if (own == null || routes.isEmpty() || !isBranched()) {
            return OptionalInt.empty();
        }
        String letters = new Route(own).toString();
        return IntStream.range(0, routes.size())
                .filter(place -> routes.get(place).route().equals(letters))
                .findFirst();
    }

    public void setPlaying(boolean play) {
        if (playing != play) {
            playing = play;
            if (play && (playCursor == null || lane.isBusy())) {
                reload(0);
            }
            changed.fire();
        }
    }

    public void move(Move move) {
        command(now -> {
            Turn turn = now.state().play(move);
            RouteTimeline timeline = now.timeline();
            if (!turn.accepted()) {
                show(now.rejecting(turn));
            } else if (now.turn() == Limits.MOVES) {
                notices.warn("The limit is " + Phrases.count(Limits.MOVES, "move") + " a route");
            } else {
                if (now.turn() == timeline.length() || timeline.moves().get(now.turn()) != move) {
                    timeline.branch(turn);
                }
                own = timeline.moves();
                show(PlayCursor.reachedBy(timeline, turn));
            }
        });
    }

    public void back() {
        command(now -> show(PlayCursor.at(now.timeline(), Math.max(0, now.turn() - 1))));
    }

    public void forward() {
        command(now -> show(
                now.turn() < now.timeline().length()
                        ? PlayCursor.reachedBy(
                                now.timeline(),
                                now.state().play(now.timeline().moves().get(now.turn())))
                        : now.rejecting(now.timeline().rejectedMove().orElse(null))));
    }

    /** Goes to a turn. Past the end of a broken route, it shows the move that is rejected. */
    public void seek(int turn) {
        command(now -> {
            RouteTimeline timeline = now.timeline();
            PlayCursor there = PlayCursor.at(timeline, Math.max(0, Math.min(turn, timeline.length())));
            show(
                    turn > timeline.length()
                            ? there.rejecting(timeline.rejectedMove().orElse(null))
                            : there);
        });
    }

    public void showPhase(Phase phase) {
        command(now -> show(now.last() == null ? now : now.inPhase(phase)));
    }

    /** Goes one phase on or back, into the next or the previous turn where need be. */
    public void stepPhase(boolean onward) {
        command(now -> {
            List<Phase> phases = List.of(Phase.values());
            int place = phases.indexOf(now.phase()) + (onward ? 1 : -1);
            if (place == phases.size() && now.turn() < now.timeline().length()) {
                show(PlayCursor.at(now.timeline(), now.turn() + 1).inPhase(Phase.MOVE));
            } else if (place < 0) {
                show(PlayCursor.at(now.timeline(), now.turn() - 1));
            } else if (place < phases.size() && now.last() != null) {
                show(now.inPhase(phases.get(place)));
            }
        });
    }

    /** Puts another route on the timeline, or with null the stored one, and goes to a turn of it. */
    public void load(@Nullable Route route, int turn) {
        own = route == null ? null : route.moves();
        playing = true;
        waiting.clear();
        reload(0);
        seek(turn);
    }

    /** Lets the timeline follow the stored route through its next change, unless it holds other moves. */
    public void followStored() {
        if (!isBranched()) {
            own = null;
        }
    }

    /** Starts playing if need be, and runs the command once the timeline is up to date. */
    public void command(Consumer<PlayCursor> command) {
        setPlaying(true);
        if (playCursor == null || lane.isBusy()) {
            waiting.add(command);
        } else {
            command.accept(playCursor);
        }
    }

    private void show(PlayCursor next) {
        playCursor = next;
        wantedTurn = next.turn();
        changed.fire();
    }

    private void followDocument() {
        Snapshot now = document.now();
        if (now.key() != key) {
            key = now.key();
            own = null;
            playCursor = null;
            wantedTurn = 0;
            waiting.clear();
            reload(0);
            changed.fire();
        } else if (!Identity.same(loaded, now.fixture())) {
            reload(playing ? 0 : PAUSE_MILLIS);
        }
    }

    private void reload(int pause) {
        Fixture fixture = document.now().fixture();
        World world = document.now().world();
        loaded = fixture;
        Route route = new Route(own != null ? own : stored(fixture));
        boolean skipsRejected = otherRoute().isPresent();
        if (route.length() == 0 && !playing) {
            lane.cancel();
            arrive(new Loaded(null, ""));
            return;
        }
        lane.runAfter(
                pause,
                () -> new Checker(world)
                        .inspect(fixture)
                        .whyUnplayable()
                        .map(problem -> new Loaded(null, problem.message()))
                        .orElseGet(() -> new Loaded(new RouteTimeline(fixture.level(), route, skipsRejected), "")),
                this::arrive);
    }

    private void arrive(Loaded result) {
        RouteTimeline timeline = result.timeline();
        playCursor = timeline == null ? null : PlayCursor.at(timeline, Math.min(wantedTurn, timeline.length()));
        if (playCursor != null && wantedTurn > playCursor.turn()) {
            playCursor =
                    playCursor.rejecting(playCursor.timeline().rejectedMove().orElse(null));
        }
        if (playCursor == null) {
            waiting.clear();
            if (playing) {
                playing = false;
                notices.warn(WordText.quote(Phrases.name(document.now().fixture()), 40) + " cannot be played: "
                        + result.whyNot());
            }
        }
        changed.fire();
        while (playCursor != null && !lane.isBusy() && !waiting.isEmpty()) {
            waiting.remove().accept(playCursor);
        }
    }

    private static List<Move> stored(Fixture fixture) {
        try {
            return Route.parse(Objects.requireNonNullElse(fixture.expected().route(), ""))
                    .moves();
        } catch (IllegalArgumentException badLetter) {
            return List.of();
        }
    }
}
