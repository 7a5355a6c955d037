package dev.miau.editor.ui.panels.palette;

import dev.miau.editor.concurrent.Workers;
import dev.miau.editor.model.document.Identity;
import dev.miau.editor.model.document.Snapshot;
import dev.miau.editor.model.edits.NounRename;
import dev.miau.editor.model.edits.Stamp;
import dev.miau.editor.model.edits.Vocabulary;
import dev.miau.editor.model.tools.ToolSettings;
import dev.miau.editor.model.workspace.Workspace;
import dev.miau.editor.render.art.AppearanceResolver;
import dev.miau.editor.render.art.CellPainter;
import dev.miau.editor.render.art.NounArt;
import dev.miau.editor.render.art.SpriteCatalog;
import dev.miau.editor.render.art.Theme;
import dev.miau.editor.text.Phrases;
import dev.miau.editor.ui.actions.ActionId;
import dev.miau.editor.ui.actions.ActionRegistry;
import dev.miau.editor.ui.controls.FxImages;
import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Layouts;
import dev.miau.editor.ui.controls.Redraw;
import dev.miau.editor.ui.controls.Scrolling;
import dev.miau.editor.ui.controls.Settings;
import dev.miau.editor.ui.controls.Styles;
import dev.miau.editor.ui.controls.TextFields;
import dev.miau.editor.ui.controls.Tooltips;
import dev.miau.engine.level.Level;
import dev.miau.engine.level.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Tiles for every known object and word, and a search that also makes new nouns. */
public final class PaletteView extends VBox {
    private static final int TILE = 38;
    private static final int MOST_TILES = 120;

    private final Workspace work;
    private final ToolSettings toolSettings;
    private final ActionRegistry actions;
    private final Settings settings;
    private final TextField search =
            TextFields.search("palette-search", "Search the palette", "Search, or a new noun…");
    private final FlowPane objects = Styles.styled(new FlowPane(), "tiles");
    private final FlowPane words = Styles.styled(new FlowPane(), "tiles");
    private final ScrollPane objectSection = section(objects);
    private final ScrollPane wordSection = section(words);
    private final Label help = Labels.paragraph("", "muted", "small");
    private final Map<Stamp, ImageView> pictures = new HashMap<>();
    private final Workers.Lane painter;
    private final Workers.Lane scanner;

    /** Nouns keep their place once they are here, so that tiles do not move under the pointer. */
    private final Set<String> nouns = new LinkedHashSet<>(SpriteCatalog.nouns());

    private List<Stamp> listed = List.of();
    private @Nullable Level scanned;
    private int key;

    public PaletteView(Workspace work, ToolSettings toolSettings, ActionRegistry actions, Settings settings) {
        this.work = work;
        this.toolSettings = toolSettings;
        this.actions = actions;
        this.settings = settings;
        painter = work.workers().lane("palette");
        scanner = work.workers().lane("nouns");
        Styles.styled(this, "panel");
        getChildren()
                .addAll(search, help, Labels.heading("OBJECTS"), objectSection, Labels.heading("WORDS"), wordSection);
        search.textProperty().addListener((property, old, text) -> list());
        search.setOnAction(event -> best().ifPresent(this::pick));
        actions.on(ActionId.SEARCH_PALETTE, search::requestFocus);
        toolSettings.changed().listen(this::markChosen);
        new Redraw(this::revealChosen).after(toolSettings.changed());
        work.document().changed().follow(this::findNouns);
        settings.onLookChange(() -> paint(listed));
        settings.art.addListener((property, old, art) -> {
            nouns.addAll(art.nouns());
            list();
        });
        list();
    }

    private static ScrollPane section(FlowPane tiles) {
        ScrollPane pane = Layouts.grow(Scrolling.scrolling(tiles));
        pane.setPrefHeight(TILE);
        pane.setMinHeight(TILE);
        return pane;
    }

    private void findNouns() {
        Snapshot now = work.now();
        if (!Identity.same(now.level(), scanned)) {
            boolean sameLevel = key == now.key();
            scanned = now.level();
            key = now.key();
            scanner.runAfter(sameLevel ? 300 : 0, () -> NounRename.nouns(now.level()), found -> {
                nouns.removeIf(noun -> !found.contains(noun)
                        && !SpriteCatalog.nouns().contains(noun)
                        && !settings.art.get().nouns().contains(noun)
                        && !noun.equals(toolSettings.stamp().name()));
                nouns.addAll(found);
                list();
            });
        }
    }

    private void list() {
        String typed = Words.tidy(search.getText());
        Optional<String> fault =
                typed.isEmpty() ? Optional.empty() : Stamp.word(typed).fault();
        List<String> vocabulary = Stream.of(
                        Vocabulary.fixed().stream(),
                        nouns.stream(),
                        Stream.of(typed).filter(it -> !it.isEmpty() && fault.isEmpty()))
                .flatMap(Function.identity())
                .distinct()
                .filter(name -> name.contains(typed))
                .sorted(Comparator.comparing(name -> !name.startsWith(typed)))
                .limit(MOST_TILES)
                .toList();
        List<Stamp> stamps = Stream.concat(
                        vocabulary.stream().filter(Words::isNoun).map(Stamp::object),
                        vocabulary.stream().map(Stamp::word))
                .toList();
        if (!stamps.equals(listed)) {
            listed = stamps;
            pictures.keySet().retainAll(new HashSet<>(stamps));
            List<Stamp> unpainted = stamps.stream()
                    .filter(stamp ->
                            !pictures.containsKey(stamp) || pictures.get(stamp).getImage() == null)
                    .toList();
            objects.getChildren()
                    .setAll(stamps.stream()
                            .filter(stamp -> !stamp.isWord())
                            .map(this::tile)
                            .toList());
            words.getChildren()
                    .setAll(stamps.stream()
                            .filter(Stamp::isWord)
                            .map(this::tile)
                            .toList());
            paint(unpainted);
            markChosen();
        }
        Layouts.show(help, !typed.isEmpty());
        help.setText(fault.orElseGet(() -> best().map(
                        stamp -> "Enter takes the " + stamp + (stamp.isWord() ? "" : ". Type in capitals for the word"))
                .orElse("")));
    }

    /** As in a text board, capitals mean a word and small letters an object. */
    private Optional<Stamp> best() {
        String typed = Words.tidy(search.getText());
        boolean capitals = search.getText().strip().equals(typed);
        return listed.stream()
                .filter(Stamp::isWord)
                .map(Stamp::name)
                .min(Comparator.comparing(
                        (String name) -> !name.equals(typed) || (Words.isNoun(name) && !nouns.contains(name))))
                .filter(name -> !typed.isEmpty())
                .map(name -> name.startsWith(typed) ? name : typed)
                .map(name -> capitals || !Words.isNoun(name) ? Stamp.word(name) : Stamp.object(name));
    }

    private Node tile(Stamp stamp) {
        ImageView picture = pictures.computeIfAbsent(stamp, it -> new ImageView());
        picture.setFitWidth(TILE);
        picture.setFitHeight(TILE);
        StackPane tile = Styles.styled(new StackPane(picture), "palette-tile");
        tile.setUserData(stamp);
        tile.setAccessibleRole(AccessibleRole.BUTTON);
        tile.setAccessibleText(stamp.toString());
        tile.setOnMousePressed(event -> pick(stamp));
        tile.setOnContextMenuRequested(event -> {
            if (!stamp.isWord()) {
                new ContextMenu(actions.item(ActionId.CHOOSE_LOOK))
                        .show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
            }
        });
        Tooltips.tip(tile, () -> Phrases.capital(stamp.toString()));
        return tile;
    }

    private void pick(Stamp stamp) {
        if (Words.isNoun(stamp.name())) {
            nouns.add(stamp.name());
        }
        work.playtest().setPlaying(false);
        toolSettings.pick(stamp);
        search.clear();
        actions.run(ActionId.GO_TO_BOARD);
    }

    private void markChosen() {
        Stream.concat(objects.getChildren().stream(), words.getChildren().stream())
                .forEach(tile ->
                        Styles.state(tile, "chosen", toolSettings.stamp().equals(tile.getUserData())));
    }

    /** What is picked from the board or by a search may be far down its section. */
    private void revealChosen() {
        Stamp chosen = toolSettings.stamp();
        (chosen.isWord() ? words : objects)
                .getChildren().stream()
                        .filter(tile -> chosen.equals(tile.getUserData()))
                        .findFirst()
                        .ifPresent(tile -> Scrolling.reveal(chosen.isWord() ? wordSection : objectSection, tile));
    }

    private void paint(List<Stamp> stamps) {
        int pixels = (int) Math.round(TILE * settings.scale.get());
        Theme theme = settings.theme.get();
        NounArt art = settings.art.get();
        painter.queue(
                () -> stamps.stream()
                        .collect(Collectors.toMap(
                                Function.identity(),
                                stamp -> FxImages.image(CellPainter.paint(
                                        AppearanceResolver.plain(stamp.kind(), stamp.name()), pixels, theme, art)))),
                images -> images.forEach((stamp, image) ->
                        Optional.ofNullable(pictures.get(stamp)).ifPresent(view -> view.setImage(image))));
    }
}
