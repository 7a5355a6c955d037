package dev.miau.editor.ui.actions;

import dev.miau.editor.ui.controls.Labels;
import dev.miau.editor.ui.controls.Tooltips;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Says what each {@link ActionId} does and when it can, and makes the controls that run it. */
public final class ActionRegistry {
    private final Map<ActionId, Binding> bindings = new EnumMap<>(ActionId.class);
    private final Map<ActionId, Binding> inOverview = new EnumMap<>(ActionId.class);
    private final Keymap keymap;
    private BooleanSupplier overviewOpen = () -> false;
    private Runnable beforeEach = () -> {};

    public ActionRegistry(Keymap keymap) {
        this.keymap = keymap;
    }

    /** What one action does. Its controls follow its conditions at each {@link #refresh}. */
    public static final class Binding {
        private final BooleanProperty disabled = new SimpleBooleanProperty();
        private final BooleanProperty ticked = new SimpleBooleanProperty();
        private final StringProperty text = new SimpleStringProperty();
        private @Nullable Runnable work;
        private Runnable before = () -> {};
        private BooleanSupplier enabled = () -> true;
        private @Nullable BooleanSupplier checked;
        private Supplier<String> label;

        private Binding(ActionId act) {
            label = act::label;
            text.set(act.label());
        }

        public Binding when(BooleanSupplier condition) {
            enabled = condition;
            return this;
        }

        public Binding checked(BooleanSupplier condition) {
            checked = condition;
            return this;
        }

        public Binding named(Supplier<String> name) {
            label = name;
            return this;
        }

        private void show(Binding inForce) {
            disabled.set(!inForce.enabled.getAsBoolean());
            ticked.set(inForce.checked != null && inForce.checked.getAsBoolean());
            text.set(inForce.label.get());
        }
    }

    public Binding on(ActionId act, Runnable work) {
        Binding binding = binding(act);
        binding.work = work;
        return binding;
    }

    /** Says what an action does instead while the overview is open. Its conditions and name stay, unless they are set too. */
    public Binding inOverview(ActionId act, Runnable work) {
        Binding usual = binding(act);
        Binding instead = new Binding(act)
                .when(() -> usual.enabled.getAsBoolean())
                .checked(() -> usual.checked != null && usual.checked.getAsBoolean())
                .named(() -> usual.label.get());
        instead.work = work;
        inOverview.put(act, instead);
        return instead;
    }

    public void followOverview(BooleanSupplier isOpen) {
        overviewOpen = isOpen;
    }

    /** Sets what happens before any action, such as taking in a half-typed field. */
    public void beforeEach(Runnable work) {
        beforeEach = work;
    }

    /** Sets what happens before one action does its work, such as unfolding its panel. */
    public void before(ActionId act, Runnable work) {
        binding(act).before = work;
    }

    public boolean isChecked(ActionId act) {
        BooleanSupplier checked = binding(act).checked;
        return checked != null && checked.getAsBoolean();
    }

    public boolean isBound(ActionId act) {
        return binding(act).work != null;
    }

    public boolean isEnabled(ActionId act) {
        return inForce(act).enabled.getAsBoolean();
    }

    public String label(ActionId act) {
        return inForce(act).label.get();
    }

    public void run(ActionId act) {
        beforeEach.run();
        if (isEnabled(act)) {
            inForce(act).before.run();
            Objects.requireNonNull(inForce(act).work, act.name()).run();
        }
        refresh();
    }

    public void refresh() {
        bindings.forEach((act, binding) -> binding.show(inForce(act)));
    }

    public Button button(ActionId act, String text) {
        return wire(new Button(text), act);
    }

    public Button button(ActionId act, Feather icon) {
        Button button = wire(new Button(null, Labels.icon(icon)), act);
        button.getStyleClass().add("icon-button");
        return button;
    }

    public ToggleButton toggle(ActionId act, String text) {
        ToggleButton button = wire(new ToggleButton(text), act);
        follow(act, button.selectedProperty());
        button.setOnAction(event -> {
            run(act);
            button.setSelected(binding(act).ticked.get());
        });
        return button;
    }

    public ToggleButton toggle(ActionId act, String text, Feather icon) {
        ToggleButton button = toggle(act, text);
        button.setGraphic(Labels.icon(icon));
        return button;
    }

    public MenuItem item(ActionId act) {
        Binding binding = binding(act);
        MenuItem item = binding.checked == null ? new MenuItem() : new CheckMenuItem();
        item.setId(act.id() + "-item");
        item.setMnemonicParsing(false);
        item.textProperty().bind(binding.text);
        item.disableProperty().bind(binding.disabled);
        item.setOnAction(event -> {
            run(act);
            if (item instanceof CheckMenuItem check) {
                check.setSelected(binding.ticked.get());
            }
        });
        if (item instanceof CheckMenuItem check) {
            follow(act, check.selectedProperty());
        }
        return item;
    }

    private void follow(ActionId act, BooleanProperty selected) {
        selected.set(binding(act).ticked.get());
        binding(act).ticked.addListener((property, old, now) -> selected.set(now));
    }

    private <T extends ButtonBase> T wire(T button, ActionId act) {
        button.setId(act.id());
        button.setOnAction(event -> run(act));
        button.disableProperty().bind(binding(act).disabled);
        button.setAccessibleText(act.label());
        button.setMinWidth(Region.USE_PREF_SIZE);
        // The keys stay with the board. Every action is in a menu too, for those without a pointer.
        button.setFocusTraversable(false);
        Tooltips.tip(button, () -> keymap.withKey(label(act), act));
        return button;
    }

    private Binding inForce(ActionId act) {
        return overviewOpen.getAsBoolean() ? inOverview.getOrDefault(act, binding(act)) : binding(act);
    }

    private Binding binding(ActionId act) {
        return bindings.computeIfAbsent(act, Binding::new);
    }
}
