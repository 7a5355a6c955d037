package dev.miau.editor.ui.panels.filemenu;

import dev.miau.editor.persistence.FilePrompts;
import dev.miau.editor.persistence.WorldSource;
import dev.miau.editor.ui.controls.Dialogs;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import javafx.scene.control.ButtonType;
import javafx.stage.Window;

/** Asks the questions of opening and saving in dialogs. */
public final class FilePromptDialogs implements FilePrompts {
    private final Window owner;
    private final FilePicker picker;

    public FilePromptDialogs(Window owner, FilePicker picker) {
        this.owner = owner;
        this.picker = picker;
    }

    @Override
    public Unsaved unsaved(String name) {
        ButtonType save = Dialogs.confirm("Save");
        ButtonType discard = Dialogs.other("Don't save");
        ButtonType answer = Dialogs.ask(
                owner,
                "Save your changes to " + name + "?",
                "They are lost if you don't.",
                save,
                discard,
                ButtonType.CANCEL);
        return Map.of(save, Unsaved.SAVE, discard, Unsaved.DISCARD).getOrDefault(answer, Unsaved.CANCEL);
    }

    @Override
    public Optional<Path> whereToSave(WorldSource origin) {
        return picker.pick(owner, FilePicker.Purpose.SAVE, origin.path(), origin.name());
    }

    @Override
    public boolean dropComments(String name) {
        ButtonType save = Dialogs.other("Save without them");
        return Dialogs.interrupt(
                        owner,
                        name + " has comments",
                        "Saving writes standard JSON, which has none, so they will be dropped. To keep what they say, cancel and copy it into a level's notes.",
                        ButtonType.CANCEL,
                        save)
                .equals(save);
    }

    @Override
    public Clash changedOnDisk(String name) {
        ButtonType overwrite = Dialogs.other("Overwrite");
        ButtonType reload = Dialogs.other("Reload");
        ButtonType saveAs = Dialogs.other("Save as…");
        String title = name + " was changed by another program";
        ButtonType answer = Dialogs.interrupt(
                owner,
                title,
                "Overwriting it loses those changes. Reloading puts them in place of yours, which Undo can bring back.",
                ButtonType.CANCEL,
                overwrite,
                reload,
                saveAs);
        return Map.of(overwrite, Clash.OVERWRITE, reload, Clash.RELOAD, saveAs, Clash.SAVE_AS)
                .getOrDefault(answer, Clash.CANCEL);
    }

    @Override
    public boolean saveFailed(String message) {
        ButtonType saveAs = Dialogs.confirm("Save as…");
        return Dialogs.interrupt(
                        owner,
                        "The world was not saved",
                        message + "\n\nThe file is as it was, and your work is still open.",
                        saveAs,
                        ButtonType.CANCEL)
                .equals(saveAs);
    }

    @Override
    public void cannotOpen(String message) {
        Dialogs.tell(owner, "The file cannot be opened", message);
    }
}
