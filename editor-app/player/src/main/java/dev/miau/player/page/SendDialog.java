package dev.miau.player.page;

import dev.miau.player.RecordFormat;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.html.HTMLTextAreaElement;

/** Hands the tester their record, as a file or as text. The page itself sends nothing. */
final class SendDialog {
    private final Recorder recorder;
    private final List<WorldData.LevelData> levels;
    private final HTMLInputElement name = (HTMLInputElement) Dom.byId("tester");
    private final HTMLTextAreaElement text = (HTMLTextAreaElement) Dom.byId("record-text");

    SendDialog(Recorder recorder, WorldData world) {
        this.recorder = recorder;
        levels = Dom.list(world.getLevels());
        name.setAttribute("maxlength", String.valueOf(RecordFormat.LONGEST_NAME));
        Dom.on(name, "input", () -> {
            recorder.setTester(name.getValue());
            fillText();
        });

        Dom.onClick("save-record", () -> {
            String tester = recorder.tester().strip();
            // The browser makes a safe name of it.
            download(
                    world.getTitle() + (tester.isEmpty() ? "" : "-" + tester) + ".playtest.json",
                    recorder.json() + "\n");
            Dom.setText("sent", "Send the author the file that your browser saves.");
        });
        Dom.onClick(
                "copy-record",
                () -> Dom.setText(
                        "sent",
                        copy(text)
                                ? "Copied. Paste it into a message to the author."
                                : "Copy the selected text, and paste it into a message to the author."));
    }

    void open() {
        name.setValue(recorder.tester());
        fillText();
        int tried = (int) levels.stream().filter(recorder::isTried).count();
        Dom.setText(
                "tally",
                tried == 0
                        ? "You have not played yet."
                        : "You have played " + Messages.count(tried, "level") + " and won "
                                + levels.stream().filter(recorder::isWon).count()
                                + ". You can play on and send it again.");
        Dom.setText("sent", "");
        Dom.showModal(Dom.byId("send-dialog"));
    }

    private void fillText() {
        text.setValue(RecordFormat.TEXT_START
                + Base64.getEncoder().encodeToString(recorder.json().getBytes(StandardCharsets.UTF_8))
                + RecordFormat.TEXT_END);
    }

    @JSBody(
            params = {"name", "json"},
            script =
                    "var link = document.createElement('a'); link.download = name; link.href = URL.createObjectURL(new Blob([json], {type: 'application/json'})); link.click();")
    private static native void download(String name, String json);

    /** Unlike the Clipboard API, this works on a page that is served over plain HTTP too. */
    @JSBody(params = "field", script = "field.select(); return document.execCommand('copy');")
    private static native boolean copy(HTMLTextAreaElement field);
}
