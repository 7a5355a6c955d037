package dev.miau.editor.ui.panels.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.miau.editor.model.playtest.RouteTimeline;
import dev.miau.editor.testing.Boards;
import dev.miau.engine.level.Cell;
import dev.miau.engine.level.Move;
import dev.miau.engine.level.Route;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import org.junit.jupiter.api.Test;

class RouteLanesTest {
    @Test
    void noTwoStepsShareALineAndTheLineNeverBreaks() {
        Random random = new Random(1);
        for (int round = 0; round < 50; round++) {
            Route route = new Route(
                    random.ints(60, 0, 4).mapToObj(move -> Move.values()[move]).toList());
            RouteTimeline timeline = new RouteTimeline(
                    Boards.level("CAT IS YOU . / . . . . / . cat . . / . . . . / . . . ."), route, true);
            List<RouteTimeline.Step> steps = timeline.steps(0, timeline.length());
            List<RouteLanes.Stroke> strokes = RouteLanes.of(steps);
            assertThat(strokes)
                    .map(RouteLanes.Stroke::turn)
                    .isEqualTo(
                            IntStream.rangeClosed(1, timeline.length()).boxed().toList());
            Set<List<?>> lanes = new HashSet<>();
            for (int place = 0; place < strokes.size(); place++) {
                RouteTimeline.Step step = steps.get(place);
                Point2D end = strokes.get(place).end();
                assertThat(new Cell((int) end.getX(), (int) end.getY())).isEqualTo(step.to());
                assertThat(lanes.add(List.of(
                                Set.of(step.from(), step.to()),
                                step.from().y() == step.to().y() ? end.getY() : end.getX())))
                        .isTrue();
                assertThat(place + 1 == strokes.size()
                                || strokes.get(place + 1).points().get(0).equals(end))
                        .isTrue();
            }
        }
    }
}
