package dev.miau.editor.ui.panels.overview;

import dev.miau.editor.model.analysis.CheckSummary;
import dev.miau.editor.model.analysis.LevelReview;
import dev.miau.editor.model.overview.LevelColumn;
import dev.miau.editor.model.overview.LevelRow;
import dev.miau.editor.model.query.Dependency;
import dev.miau.editor.text.ClaimTally;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.text.WordText;
import dev.miau.editor.ui.controls.StatusLabels;
import dev.miau.editor.ui.controls.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import javafx.scene.control.Labeled;

/** Puts each fact about a level into a label, for the table and the tiles alike. */
final class LevelFacts {
    private static final List<String> GRADES = List.of("good", "doubtful", "bad");

    private LevelFacts() {}

    static void show(Labeled label, LevelColumn column, LevelRow row) {
        grade(label, "");
        switch (column) {
            case PLACE -> label.setText(Phrases.number(row.place() + 1));
            case ID -> label.setText(line(row.fixture().id()));
            case TITLE -> label.setText(line(row.title()));
            case SIZE -> label.setText(row.size());
            case STATE -> showState(label, row);
            case ROUTE -> label.setText(number(row.routeLength()));
            case SHORTEST_WIN -> showShortestWin(label, row);
            case CLAIMS -> showClaims(label, row.claims());
            case RULE_CHANGES -> label.setText(number(row.ruleChanges()));
            case MECHANICS -> label.setText(line(row.mechanics()));
            case DEPENDS ->
                label.setText(row.dependencies().keySet().stream()
                        .map(Dependency::label)
                        .collect(Collectors.joining(", ")));
        }
    }

    /** Returns all that is known of a level, for a tooltip. */
    static String details(LevelRow row) {
        List<String> lines = new ArrayList<>();
        lines.add(row.fixture().id() + (row.title().isEmpty() ? "" : " (" + row.title() + ")"));
        CheckSummary check = row.check();
        if (check != null) {
            lines.add(Phrases.capital(check.summary()) + (check.reason().isEmpty() ? "" : ": " + check.reason()));
            check.problems().stream()
                    .filter(problem -> problem.isError() && check.reason().isEmpty())
                    .findFirst()
                    .ifPresent(problem -> lines.add("Error: " + problem.message()));
        }
        lines.addAll(
                row.review() == null
                        ? List.of("No search has looked at it yet. Check does.")
                        : row.review().verdict().details());
        row.dependencies().forEach((dependency, seen) -> lines.add(Phrases.capital(dependency.label()) + ": " + seen));
        return lines.stream().map(LevelFacts::line).collect(Collectors.joining("\n"));
    }

    static String line(String text) {
        return Escapes.line(WordText.quote(text, 300).replace('\n', ' '));
    }

    private static void showState(Labeled label, LevelRow row) {
        row.trouble()
                .ifPresentOrElse(
                        verdict -> StatusLabels.show(label, verdict.grade(), verdict.text()),
                        () -> StatusLabels.showCheckSummary(label, row.check()));
    }

    private static void showShortestWin(Labeled label, LevelRow row) {
        LevelReview review = row.review();
        if (review == null) {
            boolean unplayable = row.check() != null && row.check().route() == CheckSummary.RouteState.UNPLAYABLE;
            label.setText(unplayable ? "" : "not checked");
        } else if (row.shortestWin().isPresent()) {
            label.setText((review.facts().isBestProven() ? "" : "≤ ") + number(row.shortestWin()));
        } else {
            label.setText(review.facts().isUnwinnable() ? "none" : "not known");
        }
    }

    private static void showClaims(Labeled label, ClaimTally claims) {
        String all = " of " + claims.all();
        if (claims.all() == 0) {
            label.setText("");
        } else if (claims.refuted() > 0) {
            label.setText("✗ " + claims.refuted() + all + " refuted");
            grade(label, "bad");
        } else if (claims.faulty() > 0) {
            label.setText("⚠ " + claims.faulty() + all + " faulty");
            grade(label, "doubtful");
        } else {
            boolean proven = claims.proven() == claims.all();
            label.setText((proven ? "✓ " : "") + claims.proven() + all + " proven");
            grade(label, proven ? "good" : "");
        }
    }

    private static String number(OptionalInt value) {
        return value.isPresent() ? Phrases.number(value.getAsInt()) : "";
    }

    private static void grade(Labeled label, String grade) {
        GRADES.forEach(each -> Styles.state(label, each, each.equals(grade)));
    }
}
