package dev.miau.editor.ui.panels.ledger;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.position.SentencePaths;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.engine.rules.Sentence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/** A sentence as a column for each cell, with lines for the paths that read. Only the columns in sight have nodes. */
final class SentenceDiagram extends ScrollPane {
    private static final double LEAST_GAP = 18;
    private static final double MOST_GAP = 56;

    private final Pane sheet = new Pane();
    private final Map<Integer, DiagramColumn> inSight = new HashMap<>();
    private final DiagramColumn.Listener listener;
    private List<DiagramColumn.Words> cells = List.of();
    private double[] edges = {0};
    private double middle;
    private @Nullable SentencePaths paths;
    private @Nullable SentencePaths lit;

    SentenceDiagram(DiagramColumn.Listener listener) {
        this.listener = listener;
        Styles.named(this, "diagram", "The sentence as a diagram");
        setContent(sheet);
        hvalueProperty().addListener((property, old, now) -> fill());
        viewportBoundsProperty().addListener((property, old, now) -> {
            if (old.getWidth() != now.getWidth()) {
                measure();
            }
        });
    }

    void show(Sentence sentence, Position position) {
        cells = IntStream.range(0, sentence.span().length())
                .mapToObj(offset -> DiagramColumn.Words.of(sentence, offset, position))
                .toList();
        paths = SentencePaths.of(sentence);
        lit = null;
        measure();
    }

    /** Takes the paths that the author has narrowed it to, and those to light, if any. */
    void mark(SentencePaths narrowed, @Nullable SentencePaths pointed) {
        paths = narrowed;
        lit = pointed;
        inSight.values().forEach(column -> column.mark(narrowed, pointed));
    }

    /** Spare width goes to the gaps, where the lines then fan out more gently. */
    private void measure() {
        double chips = cells.stream().mapToDouble(DiagramColumn.Words::width).sum();
        double gap = Math.floor(Math.max(
                LEAST_GAP,
                Math.min(MOST_GAP, (getViewportBounds().getWidth() - chips - 2) / Math.max(1, cells.size()))));
        edges = new double[cells.size() + 1];
        for (int offset = 0; offset < cells.size(); offset++) {
            edges[offset + 1] = edges[offset] + cells.get(offset).width() + gap;
        }
        middle = cells.stream().mapToDouble(DiagramColumn.Words::above).max().orElse(0);
        sheet.setPrefSize(
                edges[cells.size()],
                middle
                        + cells.stream()
                                .mapToDouble(DiagramColumn.Words::below)
                                .max()
                                .orElse(0));
        inSight.clear();
        sheet.getChildren().clear();
        fill();
    }

    private void fill() {
        double room = getViewportBounds().getWidth();
        double left = getHvalue() * Math.max(0, edges[cells.size()] - room);
        for (int offset = 0; offset < cells.size() && paths != null; offset++) {
            boolean shows = edges[offset + 1] > left && edges[offset] < left + room;
            if (shows && !inSight.containsKey(offset)) {
                DiagramColumn column =
                        new DiagramColumn(cells.get(offset), edges[offset + 1] - edges[offset], middle, listener);
                column.relocate(edges[offset], 0);
                column.mark(paths, lit);
                inSight.put(offset, column);
                sheet.getChildren()
                        .add(
                                (int) inSight.keySet().stream()
                                        .filter(other -> edges[other] < column.getLayoutX())
                                        .count(),
                                column);
            } else if (!shows) {
                sheet.getChildren().remove(inSight.remove(offset));
            }
        }
    }
}
