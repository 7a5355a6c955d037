package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.playtest.RouteTimeline;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.render.export.Frame;
import dev.miau.editor.render.export.GifAnimator;
import dev.miau.editor.render.export.ImageFormat;
import dev.miau.editor.render.export.ImageLayout;
import dev.miau.editor.render.export.PngEncoder;
import dev.miau.editor.render.export.RouteFrames;
import dev.miau.editor.text.Phrases;
import dev.miau.engine.level.Fixture;
import dev.miau.engine.level.Route;
import dev.miau.engine.play.Phase;
import dev.miau.engine.play.Turn;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/**
 * What the window showed when the author asked for an image. Immutable, so it can be drawn on any thread.
 *
 * @param fixture the level that the timeline played
 * @param still makes the frame that was on the board
 * @param turn that frame's turn, or 0 while editing
 * @param route the moves on the timeline, as far as they can be played
 */
record ImageSubject(Fixture fixture, Supplier<Frame> still, int turn, Route route) {
    static ImageSubject of(Workspace work) {
        Fixture fixture = work.now().fixture();
        RouteTimeline timeline =
                work.playtest().playCursor().map(PlayCursor::timeline).orElse(null);
        Route route = new Route(timeline == null ? List.of() : timeline.moves().subList(0, timeline.length()));
        PlayCursor shown = work.playtest().shown().orElse(null);
        if (shown == null) {
            // Just after an edit the timeline is still on the level as it was, and the new one may not be playable.
            Fixture played = timeline == null ? fixture : fixture.withLevel(timeline.level());
            return new ImageSubject(played, () -> Frame.of(fixture), 0, route);
        }
        Turn last = shown.last();
        return new ImageSubject(
                fixture,
                () -> last == null || shown.phase() == Phase.SETTLE
                        ? Frame.of(fixture, shown.state(), route.length())
                        : Frame.during(fixture, last, shown.phase()),
                shown.turn(),
                route);
    }

    /** Returns the frame that stands for the file: for a GIF, its last. */
    Frame preview(ImageFormat format) {
        if (format == ImageFormat.PNG) {
            return still.get();
        }
        RouteFrames routeFrames = new RouteFrames(fixture, route);
        return routeFrames.frame(routeFrames.turns());
    }

    byte[] encode(ImageFormat format, ImageLayout sheet, IntConsumer progress) {
        if (format == ImageFormat.PNG) {
            return PngEncoder.of(still.get(), sheet);
        }
        RouteFrames routeFrames = new RouteFrames(fixture, route);
        return GifAnimator.of(routeFrames, routeFrames.turns(), sheet, progress);
    }

    String describe(ImageFormat format, ImageLayout sheet) {
        String size = sheet.width() + " × " + sheet.height() + " pixels";
        if (format == ImageFormat.PNG) {
            return "A PNG of " + (turn == 0 ? "the start" : "turn " + Phrases.number(turn)) + ", " + size + "."
                    + (route.length() == 0 ? " For a GIF, play some moves first." : "");
        }
        long seconds = Math.round(GifAnimator.length(route.length()).toMillis() / 1000.0);
        return "A GIF of the " + Phrases.count(route.length(), "move") + " on the timeline, " + size
                + ". It loops every " + Phrases.count(seconds, "second") + ", and ends like this.";
    }

    String fileName(ImageFormat format) {
        return fixture.id() + (format == ImageFormat.PNG && turn > 0 ? "-turn-" + turn : "") + format.extension();
    }
}
