package dev.miau.editor.ui.controls;

import dev.miau.editor.model.document.Notices;
import dev.miau.editor.model.edits.Arrival;
import dev.miau.editor.text.Escapes;
import dev.miau.editor.text.WordText;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ListView;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** Tells the author of more than a notice can hold. */
public final class Remarks {
    private Remarks() {}

    /** Shows nothing if there are no remarks. */
    public static void show(Window owner, String title, String summary, List<String> remarks) {
        if (remarks.isEmpty()) {
            return;
        }
        ListView<String> list = list("import-remarks", "Remarks");
        list.getItems().setAll(remarks);
        list.setPrefSize(720, 30 * Math.min(10, remarks.size() + 1) + 4);
        Dialogs.unexpected(Dialogs.of(
                        owner,
                        title,
                        Layouts.column(Labels.paragraph(Escapes.line(summary), "dialog-title"), list),
                        ButtonType.OK))
                .show();
    }

    /** Tells of levels that joined a world: in a notice, and in a dialog too if that cannot say it all. */
    public static void tellArrival(
            Window owner, Notices notices, String summary, Arrival arrival, List<String> remarks) {
        notices.tell(summary + arrival.renamedNote());
        if (!remarks.isEmpty() || arrival.renamed().size() > 2) {
            show(
                    owner,
                    "Miau Editor",
                    summary,
                    Stream.concat(
                                    arrival.renamed().stream().map(pair -> "Renamed, as the id was taken: " + pair),
                                    remarks.stream())
                            .toList());
        }
    }

    private static ListView<String> list(String id, String name) {
        ListView<String> list = Layouts.grow(Styles.named(Styles.styled(new ListView<>(), "lines"), id, name));
        list.setCellFactory(view -> new WrappingCell<>() {
            @Override
            protected void updateItem(@Nullable String remark, boolean empty) {
                super.updateItem(remark, empty);
                setText(remark == null ? null : Escapes.line(WordText.quote(remark, 240)));
            }
        });
        return list;
    }
}
