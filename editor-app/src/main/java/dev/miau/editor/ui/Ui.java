package dev.miau.editor.ui;

import dev.miau.editor.art.Surfaces;
import dev.miau.editor.document.Health;
import dev.miau.editor.explain.Phrases;
import dev.miau.editor.search.Standing;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.util.Duration;
import org.controlsfx.control.SegmentedButton;
import org.controlsfx.control.textfield.CustomTextField;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls, made the same way everywhere. */
public final class Ui {
    private static final String TIP = "miau.tip";
    private static final int WIDEST_TIP = 420;

    private Ui() {}

    public static Label label(String text, String... styles) {
        return styled(new Label(text), styles);
    }

    /** Returns a label that takes as many lines as it needs. */
    public static Label paragraph(String text, String... styles) {
        Label label = label(text, styles);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Returns what an empty panel says. */
    public static Label hint(String text) {
        return paragraph(text, "hint");
    }

    public static Label heading(String text) {
        return rigid(label(text, "heading"));
    }

    public static FontIcon icon(Feather icon) {
        return new FontIcon(icon);
    }

    public static Button button(String text, Runnable work) {
        Button button = rigid(new Button(text));
        button.setMnemonicParsing(false);
        button.setOnAction(event -> work.run());
        return button;
    }

    public static Button button(Feather icon, String name, Runnable work) {
        Button button = styled(button("", work), "icon-button", "flat");
        button.setGraphic(icon(icon));
        button.setAccessibleText(name);
        tip(button, () -> name);
        return button;
    }

    public static TextField field(String id, String name, String prompt) {
        TextField field = named(new TextField(), id, name);
        field.setPromptText(prompt);
        return field;
    }

    /** Returns a field with a magnifying glass. */
    public static TextField search(String id, String name, String prompt) {
        CustomTextField field = named(new CustomTextField(), id, name);
        field.setPromptText(prompt);
        field.setPrefColumnCount(4);
        field.setLeft(icon(Feather.SEARCH));
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                field.clear();
            }
        });
        return field;
    }

    /** Joins buttons of which exactly one is down: at first, the first. */
    public static SegmentedButton choice(ToggleButton... buttons) {
        SegmentedButton choice = rigid(new SegmentedButton(buttons));
        buttons[0].setSelected(true);
        for (ToggleButton button : buttons) {
            button.setOnAction(event -> button.setSelected(true));
        }
        return choice;
    }

    /** Scrolls a list only as far as it takes to show a row. */
    public static void reveal(ListView<?> list, int index) {
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow && flow.getFirstVisibleCell() != null) {
            flow.scrollTo(index);
        }
    }

    /** Scrolls a pane only as far as it takes to show a child of its content. */
    public static void reveal(ScrollPane pane, Node child) {
        // New children have no place until they are styled and laid out.
        if (pane.isNeedsLayout()) {
            pane.applyCss();
            pane.layout();
        }
        double room = pane.getViewportBounds().getHeight();
        double hidden = pane.getContent().getLayoutBounds().getHeight() - room;
        if (hidden > 0 && room > 0) {
            Bounds place = child.getBoundsInParent();
            pane.setVvalue(
                    Math.min(place.getMinY(), Math.max(pane.getVvalue() * hidden, place.getMaxY() - room)) / hidden);
        }
    }

    /** Shows how a level fares, by a sign as well as a colour. */
    public static void showHealth(Label label, @Nullable Health health) {
        if (health == null) {
            label.setText("checking…");
            List.of("good", "doubtful", "bad").forEach(grade -> state(label, grade, false));
            return;
        }
        Health.RouteState route = health.route();
        boolean startError =
                health.errors() > 0 && (route == Health.RouteState.NONE || route == Health.RouteState.HOLDS);
        boolean bad = startError || route == Health.RouteState.BREAKS || route == Health.RouteState.UNPLAYABLE;
        boolean good = !bad && route == Health.RouteState.HOLDS;
        boolean doubtful = route == Health.RouteState.CHANGED;
        label.setText((bad ? "✗ " : good ? "✓ " : doubtful ? "⚠ " : "")
                + (startError ? Phrases.count(health.errors(), "error") + "; " : "")
                + health.summary());
        state(label, "good", good);
        state(label, "doubtful", doubtful);
        state(label, "bad", bad);
    }

    /** Shows what is known of a level's shortest win, or hides the label. */
    public static void showStanding(Label label, Optional<Standing> standing) {
        Standing.Grade grade = standing.map(Standing::grade).orElse(Standing.Grade.OPEN);
        show(label, standing.isPresent());
        label.setText((grade == Standing.Grade.SHORTCUT ? "⚠ " : grade == Standing.Grade.HOPELESS ? "✗ " : "")
                + standing.map(Standing::text).orElse(""));
        state(label, "doubtful", grade == Standing.Grade.SHORTCUT);
        state(label, "bad", grade == Standing.Grade.HOPELESS);
    }

    /** Gives a node its id, and the name that a screen reader says. */
    public static <T extends Node> T named(T node, String id, String name) {
        node.setId(id);
        node.setAccessibleText(name);
        return node;
    }

    public static HBox row(Node... children) {
        return styled(new HBox(children), "row");
    }

    public static VBox column(Node... children) {
        return styled(new VBox(children), "column");
    }

    public static Region spacer() {
        return grow(new Region());
    }

    /** Lets a node take the spare room of its row or column, and give room up. */
    public static <T extends Region> T grow(T node) {
        HBox.setHgrow(node, Priority.ALWAYS);
        VBox.setVgrow(node, Priority.ALWAYS);
        node.setMinWidth(0);
        node.setMaxWidth(Double.MAX_VALUE);
        return node;
    }

    /** Keeps a node from being squeezed. */
    public static <T extends Region> T rigid(T node) {
        node.setMinWidth(Region.USE_PREF_SIZE);
        return node;
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    public static <T extends Node> T styled(T node, String... styles) {
        node.getStyleClass().addAll(styles);
        return node;
    }

    public static void state(Node node, String pseudoClass, boolean active) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), active);
    }

    /** Shows a node, or takes it out of the layout. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Gives a node a tooltip. Each is a window, so it is made only when the pointer first comes. */
    public static void tip(Node node, Supplier<String> text) {
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            Tooltip tip = (Tooltip) node.getProperties().computeIfAbsent(TIP, key -> newTip());
            tip.setText(text.get());
            if (tip.getText().isEmpty()) {
                Tooltip.uninstall(node, tip);
            } else {
                Tooltip.install(node, tip);
            }
        });
    }

    /** Changes the text of a tooltip that may be showing. */
    public static void retip(Node node, String text) {
        if (node.getProperties().get(TIP) instanceof Tooltip tip) {
            tip.setText(text);
        }
    }

    public static Color paint(java.awt.Color color) {
        return Color.rgb(color.getRed(), color.getGreen(), color.getBlue());
    }

    public static Image image(BufferedImage picture) {
        WritableImage image = new WritableImage(picture.getWidth(), picture.getHeight());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        picture.getWidth(),
                        picture.getHeight(),
                        PixelFormat.getIntArgbPreInstance(),
                        Surfaces.pixels(picture),
                        0,
                        picture.getWidth());
        return image;
    }

    public static void copy(String text) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
    }

    private static Tooltip newTip() {
        Tooltip tip = new Tooltip();
        tip.setShowDelay(Duration.millis(450));
        tip.setShowDuration(Duration.INDEFINITE);
        tip.setWrapText(true);
        tip.setMaxWidth(WIDEST_TIP);
        // A tooltip would otherwise swallow the Esc that hides it.
        tip.setConsumeAutoHidingEvents(false);
        tip.setHideOnEscape(false);
        return tip;
    }
}
