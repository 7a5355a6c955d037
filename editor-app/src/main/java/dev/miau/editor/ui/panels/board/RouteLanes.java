package dev.miau.editor.ui.panels.board;

import dev.miau.editor.model.playtest.RouteTimeline.Step;
import dev.miau.engine.level.Cell;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** Lays a route out as lines on which no two steps coincide: each straight run takes a lane that is free along its row or column. */
final class RouteLanes {
    /** In cells, between lanes. Where a row has many, they close up. */
    private static final double WIDEST_PITCH = 0.24;

    private static final double ROOM_FOR_LANES = 0.78;

    /** A step as it is drawn, in cells. It starts where the walker's last one ended. */
    record Stroke(int turn, List<Point2D> points, boolean endsRun) {
        Point2D end() {
            return points.get(points.size() - 1);
        }

        /** Returns where its last straight part begins. */
        Point2D beforeEnd() {
            return points.get(points.size() - 2);
        }
    }

    private record Line(boolean across, int index) {}

    private record Run(List<Step> steps, Line line, int low, int high, int lane) {}

    private final Map<Line, List<Run>> byLine = new HashMap<>();

    private RouteLanes() {}

    static List<Stroke> of(List<Step> steps) {
        RouteLanes lanes = new RouteLanes();
        List<List<Run>> walkers = steps.stream()
                .collect(Collectors.groupingBy(Step::id, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(lanes::runs)
                .toList();
        return walkers.stream().flatMap(runs -> lanes.strokes(runs).stream()).toList();
    }

    private List<Run> runs(List<Step> steps) {
        List<Run> runs = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= steps.size(); next++) {
            if (next == steps.size()
                    || !steps.get(next).from().equals(steps.get(next - 1).to())
                    || !direction(steps.get(next)).equals(direction(steps.get(first)))) {
                runs.add(run(steps.subList(first, next)));
                first = next;
            }
        }
        return runs;
    }

    private Run run(List<Step> steps) {
        Cell from = steps.get(0).from();
        Cell to = steps.get(steps.size() - 1).to();
        boolean across = from.y() == to.y();
        int low = across ? Math.min(from.x(), to.x()) : Math.min(from.y(), to.y());
        int high = low + steps.size();
        Line line = new Line(across, across ? from.y() : from.x());
        List<Run> others = byLine.computeIfAbsent(line, any -> new ArrayList<>());
        Set<Integer> taken = others.stream()
                .filter(other -> other.low <= high && other.high >= low)
                .map(Run::lane)
                .collect(Collectors.toSet());
        Run run = new Run(
                steps,
                line,
                low,
                high,
                IntStream.iterate(0, lane -> lane + 1)
                        .filter(lane -> !taken.contains(lane))
                        .findFirst()
                        .orElseThrow());
        others.add(run);
        return run;
    }

    private List<Stroke> strokes(List<Run> runs) {
        List<Stroke> strokes = new ArrayList<>();
        for (int place = 0; place < runs.size(); place++) {
            Run run = runs.get(place);
            Run earlier = place > 0 && joins(runs.get(place - 1), run) ? runs.get(place - 1) : null;
            Run later = place + 1 < runs.size() && joins(run, runs.get(place + 1)) ? runs.get(place + 1) : null;
            for (Step step : run.steps) {
                boolean first = step.equals(run.steps.get(0));
                boolean last = step.equals(run.steps.get(run.steps.size() - 1));
                List<Point2D> points = new ArrayList<>();
                if (first && earlier != null && earlier.line.across == run.line.across) {
                    points.add(point(step.from(), earlier, null));
                }
                points.add(point(step.from(), run, first ? earlier : null));
                points.add(point(step.to(), run, last ? later : null));
                strokes.add(new Stroke(step.turn(), points, last));
            }
        }
        return strokes;
    }

    /** Returns where a run passes a cell, or where it meets there the run that it turns from or into. */
    private Point2D point(Cell cell, Run run, @Nullable Run corner) {
        double own = offset(run);
        double other = corner != null && corner.line.across != run.line.across ? offset(corner) : 0;
        return new Point2D(
                cell.x() + 0.5 + (run.line.across ? other : own), cell.y() + 0.5 + (run.line.across ? own : other));
    }

    private double offset(Run run) {
        int last = Objects.requireNonNull(byLine.get(run.line)).stream()
                .mapToInt(Run::lane)
                .max()
                .orElse(0);
        return (run.lane - last / 2.0) * Math.min(WIDEST_PITCH, ROOM_FOR_LANES / Math.max(1, last));
    }

    private static boolean joins(Run one, Run next) {
        return one.steps.get(one.steps.size() - 1).to().equals(next.steps.get(0).from());
    }

    private static Cell direction(Step step) {
        return step.to().plus(-step.from().x(), -step.from().y());
    }
}
