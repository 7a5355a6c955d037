package dev.miau.editor.ui.panels.ledger;

import dev.miau.editor.model.position.Position;
import dev.miau.editor.model.position.SentencePaths;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.controls.WordChip;
import dev.miau.engine.level.Thing;
import dev.miau.engine.rules.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.CubicCurve;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a sentence's diagram. Any word that fits reads on into any of the next cell, so the lines of both meet in
 * one point between them. The words that fit nothing hang below, with the reason.
 */
final class DiagramColumn extends Pane {
    private static final double HEAD = 17;
    private static final double PITCH = 22;
    private static final double CHIP = 19;
    private static final double APART = 9;
    private static final double REASON = 28;

    /** Hears what the author does to a word. */
    interface Listener {
        /** Takes null when the pointer leaves. */
        void point(@Nullable Thing word);

        void toggle(Thing word);
    }

    /** What a column shows, and the room that it needs. */
    record Words(Sentence sentence, int offset, List<Thing> misfits, double width) {
        static Words of(Sentence sentence, int offset, Position position) {
            List<Thing> all = position.wordsAt(sentence.span().cell(offset));
            Set<Thing> fitting = Set.copyOf(sentence.choices(offset));
            int letters =
                    all.stream().mapToInt(word -> word.name().length()).max().orElse(0);
            return new Words(
                    sentence,
                    offset,
                    all.stream().filter(word -> !fitting.contains(word)).toList(),
                    Math.min(130, Math.max(40, 16 + 8 * letters)));
        }

        /** Returns the height above the line on which the paths meet. */
        double above() {
            return HEAD + PITCH * sentence.choices(offset).size() / 2;
        }

        double below() {
            return above() - HEAD + (misfits.isEmpty() ? 0 : APART + PITCH * misfits.size() + REASON);
        }
    }

    private record Entry(Thing word, List<Node> parts) {}

    private final Words words;
    private final double width;
    private final List<Entry> entries = new ArrayList<>();

    DiagramColumn(Words words, double width, double middle, Listener listener) {
        this.words = words;
        this.width = width;
        Sentence sentence = words.sentence;
        place(
                Labels.label(sentence.span().cell(words.offset).toString(), "muted", "small", "centred"),
                width,
                0,
                HEAD - 2);
        double y = middle - (words.above() - HEAD);
        for (Thing word : sentence.choices(words.offset)) {
            List<Node> parts = new ArrayList<>();
            double level = y + CHIP / 2;
            if (words.offset > 0) {
                parts.add(line(0, middle - (PITCH - CHIP) / 2, (width - words.width) / 2, level));
            }
            if (words.offset < sentence.span().length() - 1) {
                parts.add(line(width, middle - (PITCH - CHIP) / 2, (width + words.width) / 2, level));
            }
            parts.add(place(fittingChip(word, listener), words.width, y, CHIP));
            entries.add(new Entry(word, parts));
            y += PITCH;
        }
        if (!words.misfits.isEmpty()) {
            hang(y + APART);
        }
    }

    void mark(SentencePaths narrowed, @Nullable SentencePaths pointed) {
        List<Thing> open = narrowed.choices(words.offset);
        List<Thing> lit = pointed == null ? List.of() : pointed.choices(words.offset);
        for (Entry entry : entries) {
            for (Node part : entry.parts) {
                Styles.state(part, "kept", narrowed.kept().contains(entry.word));
                Styles.state(part, "lit", lit.contains(entry.word));
                Styles.state(part, "off", !(pointed == null ? open : lit).contains(entry.word));
            }
        }
    }

    private WordChip fittingChip(Thing word, Listener listener) {
        WordChip chip = Styles.styled(new WordChip(word.name()), "fitting");
        chip.setAccessibleRole(AccessibleRole.TOGGLE_BUTTON);
        chip.setFocusTraversable(true);
        chip.hoverProperty().addListener((property, old, over) -> listener.point(over ? word : null));
        chip.focusVisibleProperty().addListener((property, old, focused) -> listener.point(focused ? word : null));
        chip.setOnMouseClicked(event -> listener.toggle(word));
        chip.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.SPACE || event.getCode() == KeyCode.ENTER) {
                listener.toggle(word);
                event.consume();
            }
        });
        return chip;
    }

    private void hang(double top) {
        double y = top;
        for (Thing word : words.misfits) {
            WordChip chip = place(Styles.styled(new WordChip(word.name()), "misfit"), words.width, y, CHIP);
            Tooltips.tip(
                    chip,
                    () -> words.sentence
                            .shorterReading(word)
                            .map(shorter -> "With " + word.name() + " the sentence is only "
                                    + WordText.quote(shorter.text()) + ", which adds no rule")
                            .orElse(word.name() + " is no part of this sentence"));
            y += PITCH;
        }
        place(Labels.paragraph("cell " + WordText.needs(words.sentence, words.offset), "reason"), width, y - 2, REASON);
    }

    private <T extends Region> T place(T node, double wide, double y, double high) {
        node.setMinSize(wide, high);
        node.setPrefSize(wide, high);
        node.setMaxSize(wide, high);
        node.relocate((width - wide) / 2, y);
        getChildren().add(node);
        return node;
    }

    private Node line(double x, double y, double toX, double toY) {
        double bend = (x + toX) / 2;
        CubicCurve line = Styles.styled(new CubicCurve(x, y, bend, y, bend, toY, toX, toY), "path");
        line.setManaged(false);
        getChildren().add(line);
        return line;
    }
}
