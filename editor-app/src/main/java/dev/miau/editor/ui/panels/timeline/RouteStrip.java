package dev.miau.editor.ui.panels.timeline;

import dev.miau.editor.model.analysis.DeadEndSearch;
import dev.miau.editor.model.analysis.SearchServices;
import dev.miau.editor.model.playtest.PlayCursor;
import dev.miau.editor.model.playtest.RouteTimeline;
import dev.miau.editor.model.playtest.TurnCategory;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.controls.FxImages;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.editor.ui.input.HostEnvironment;
import dev.miau.editor.ui.input.ScrollSource;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** The moves of the route with their marks, and under them a bar of the whole. Click or drag either to go there. */
final class RouteStrip extends Region {
    private static final double PITCH = 30;
    private static final int TURNS_A_NOTCH = 3;
    private static final double CHIP = 26;
    private static final double MARKS_Y = 47;
    private static final double BAR_Y = 57;
    private static final double HEIGHT = 68;

    private final Workspace work;
    private final SearchServices searches;
    private final Settings settings;
    private final Canvas canvas = new Canvas();
    private final Redraw redraw = new Redraw(this::draw);
    private final Font small = Font.font("Inter", 10);
    private final Font signs = Font.font("Inter", 12);
    private final Font large = Font.font("Inter", 14);
    private int first;
    private int shownTurn = -1;
    private int hovered;
    private boolean onBar;

    /** The part of a turn that has been swiped past. */
    private double swiped;

    RouteStrip(Workspace work, SearchServices searches, Settings settings, HostEnvironment host) {
        this.work = work;
        this.searches = searches;
        this.settings = settings;
        Styles.named(this, "route-strip", "Timeline of the route");
        canvas.setManaged(false);
        getChildren().add(canvas);
        setMinSize(0, HEIGHT);
        setPrefHeight(HEIGHT);
        redraw.after(work.playtest().changed(), searches.deadEndFinder().changed());
        settings.onLookChange(redraw::start);
        setOnMousePressed(event -> {
            onBar = event.getY() >= BAR_Y - 3 && overflows();
            seek(event);
        });
        setOnMouseDragged(this::seek);
        setOnMouseReleased(event -> redraw.start());
        setOnMouseMoved(event -> {
            hovered = turnAt(event.getX());
            Tooltips.retip(this, describe());
        });
        ScrollSource.onScroll(this, host, this::scroll);
        Tooltips.tip(this, this::describe);
    }

    @Override
    protected void layoutChildren() {
        canvas.setWidth(getWidth());
        canvas.setHeight(HEIGHT);
        draw();
    }

    private static String symbol(TurnCategory mark) {
        return switch (mark) {
            case WIN -> "★";
            case LOSS -> "✗";
            case CRUMBLE -> "◆";
            case HANDOVER -> "◇";
            case TRANSFORM -> "▲";
            case RULE -> "§";
        };
    }

    /** The strip follows the fingers, and stops with them: it is short, and inertia would carry it to its end. */
    private void scroll(ScrollEvent event, ScrollSource.Kind kind) {
        double points =
                Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY()) ? event.getDeltaX() : event.getDeltaY();
        swiped += switch (kind) {
            case WHEEL -> Math.signum(points) * TURNS_A_NOTCH;
            case SWIPE -> points / PITCH;
            case INERTIA -> 0;
        };
        first -= (int) swiped;
        swiped %= 1;
        redraw.start();
    }

    private String describe() {
        Set<TurnCategory> marks = work.playtest()
                .playCursor()
                .map(playCursor -> playCursor.timeline().marks(hovered))
                .orElse(Set.of());
        String legend = Stream.of(TurnCategory.values())
                .map(mark -> symbol(mark) + " " + mark.label())
                .collect(Collectors.joining("   "));
        return marks.isEmpty()
                ? legend
                : "Turn " + hovered + ": "
                        + marks.stream()
                                .map(mark -> symbol(mark) + " " + mark.label())
                                .collect(Collectors.joining(", "));
    }

    private int moves() {
        return work.playtest()
                .playCursor()
                .map(playCursor -> playCursor.timeline().moves().size())
                .orElse(0);
    }

    private int deadEndTurn() {
        return searches.deadEndFinder()
                .deadEnd()
                .map(DeadEndSearch.DeadEnd::turn)
                .orElse(Integer.MAX_VALUE);
    }

    private int room() {
        return Math.max(1, (int) (getWidth() / PITCH));
    }

    private boolean overflows() {
        return moves() + 1 > room();
    }

    private int turnAt(double x) {
        return first + (int) Math.floor(x / PITCH);
    }

    private void seek(MouseEvent event) {
        int turn = Math.max(
                0,
                Math.min(
                        moves(), onBar ? (int) Math.round(event.getX() / getWidth() * moves()) : turnAt(event.getX())));
        if (moves() > 0 && (turn != shownTurn || event.getEventType().equals(MouseEvent.MOUSE_PRESSED))) {
            work.playtest().seek(turn);
        }
    }

    private void draw() {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        Theme theme = settings.theme.get();
        graphics.clearRect(0, 0, canvas.getWidth(), HEIGHT);
        graphics.setTextBaseline(VPos.CENTER);
        PlayCursor playCursor = work.playtest().playCursor().orElse(null);
        if (playCursor == null) {
            return;
        }
        int turn = work.playtest().isPlaying() ? playCursor.turn() : -1;
        if (turn != shownTurn && turn >= 0) {
            // Under a pointer the strip moves only at its ends, or the turn beneath it would run away.
            int margin = isPressed() && !onBar ? 0 : Math.min(3, room() / 3);
            first = Math.max(turn + margin + 1 - room(), Math.min(first, turn - margin));
        }
        shownTurn = turn;
        first = Math.max(0, Math.min(first, moves() + 1 - room()));
        graphics.setTextAlign(TextAlignment.CENTER);
        for (int number = first; number <= Math.min(moves(), first + room() - 1); number++) {
            drawTurn(graphics, theme, playCursor.timeline(), number, (number - first) * PITCH);
        }
        if (overflows()) {
            drawBar(graphics, theme, playCursor.timeline());
        }
    }

    private void drawTurn(GraphicsContext graphics, Theme theme, RouteTimeline timeline, int number, double x) {
        boolean current = number == shownTurn;
        boolean rejected = number == timeline.length() + 1;
        double middle = x + CHIP / 2;
        graphics.setGlobalAlpha(number > timeline.length() + 1 ? 0.4 : 1);
        graphics.setFill(FxImages.paint(current ? theme.accent() : rejected ? theme.danger() : theme.gridLine()));
        graphics.fillRoundRect(x, 0, CHIP, CHIP, 8, 8);
        if (number >= deadEndTurn()) {
            graphics.setStroke(FxImages.paint(theme.danger()));
            graphics.strokeRoundRect(x + 0.5, 0.5, CHIP - 1, CHIP - 1, 8, 8);
        }
        graphics.setFill(FxImages.paint(current || rejected ? theme.floor() : theme.text()));
        graphics.setFont(large);
        graphics.fillText(number == 0 ? "•" : Phrases.arrow(timeline.moves().get(number - 1)), middle, CHIP / 2);
        graphics.setFont(small);
        graphics.setFill(FxImages.paint(current ? theme.text() : theme.mutedText()));
        graphics.fillText(number == 0 ? "start" : String.valueOf(number), middle, CHIP + 9, PITCH - 2);
        List<TurnCategory> marks = List.copyOf(timeline.marks(number));
        double pitch = Math.min(12, CHIP / Math.max(1, marks.size()));
        graphics.setFont(marks.size() > 2 || rejected ? small : signs);
        for (int place = 0; place < marks.size(); place++) {
            graphics.setFill(FxImages.paint(color(marks.get(place), theme)));
            graphics.fillText(symbol(marks.get(place)), middle + (place - (marks.size() - 1) / 2.0) * pitch, MARKS_Y);
        }
        if (number == deadEndTurn()) {
            graphics.setFill(FxImages.paint(theme.danger()));
            graphics.fillRect(x + CHIP + 1, 0, 2, MARKS_Y + 6);
        }
        if (rejected) {
            graphics.setFill(FxImages.paint(theme.danger()));
            graphics.fillText("stops", middle, MARKS_Y);
        }
        graphics.setGlobalAlpha(1);
    }

    private void drawBar(GraphicsContext graphics, Theme theme, RouteTimeline timeline) {
        double perTurn = getWidth() / (moves() + 1);
        graphics.setFill(FxImages.paint(theme.gridLine()));
        graphics.fillRoundRect(0, BAR_Y + 2, getWidth(), 8, 8, 8);
        graphics.setFill(FxImages.paint(theme.outline()).deriveColor(0, 1, 1, 0.5));
        graphics.fillRoundRect(first * perTurn, BAR_Y + 2, Math.max(4, room() * perTurn), 8, 8, 8);
        int drawnTo = -2;
        for (int number = 1; number <= timeline.length(); number++) {
            int x = (int) ((number + 0.5) * perTurn);
            if ((x > drawnTo + 1 || number == timeline.length())
                    && !timeline.marks(number).isEmpty()) {
                graphics.setFill(
                        FxImages.paint(color(timeline.marks(number).iterator().next(), theme)));
                graphics.fillRect(x - 1, BAR_Y + 4, 2, 4);
                drawnTo = x;
            }
        }
        if (deadEndTurn() <= moves()) {
            graphics.setFill(FxImages.paint(theme.danger()));
            graphics.fillRect((deadEndTurn() + 0.5) * perTurn - 1, BAR_Y, 2, 12);
        }
        if (shownTurn >= 0) {
            graphics.setFill(FxImages.paint(theme.accent()));
            graphics.fillRoundRect(
                    Math.max(0, Math.min(getWidth() - 5, (shownTurn + 0.5) * perTurn - 2.5)), BAR_Y, 5, 12, 4, 4);
        }
    }

    private static java.awt.Color color(TurnCategory mark, Theme theme) {
        return switch (mark) {
            case WIN -> theme.success();
            case LOSS -> theme.danger();
            case CRUMBLE, HANDOVER -> theme.warning();
            case TRANSFORM, RULE -> theme.accent();
        };
    }
}
