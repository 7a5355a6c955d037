package dev.miau.player.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** The list of levels, with those won. On a narrow screen it is hidden until its button is pressed. */
final class LevelMenu {
    private final List<WorldData.LevelData> levels;
    private final Recorder recorder;
    private final List<HTMLElement> buttons = new ArrayList<>();

    LevelMenu(List<WorldData.LevelData> levels, Recorder recorder, IntConsumer open) {
        this.levels = levels;
        this.recorder = recorder;
        for (WorldData.LevelData level : levels) {
            int place = buttons.size();
            HTMLElement button = Dom.element("button", "", "");
            button.appendChild(Dom.element("span", "name", level.getTitle()));
            button.appendChild(Dom.element("span", "mark", ""));
            Dom.on(button, "click", () -> {
                setOpen(false);
                open.accept(place);
            });
            buttons.add(button);
            Dom.byId("levels").appendChild(Dom.element("li", "", "")).appendChild(button);
        }
        Dom.onClick("menu", () -> {
            setOpen(!isOpen());
            scrollIntoView(Dom.byId("levels").querySelector("[aria-current=true]"));
        });
    }

    boolean isOpen() {
        return Dom.byId("level-list").hasAttribute("data-open");
    }

    void setOpen(boolean open) {
        Dom.toggle(Dom.byId("level-list"), "data-open", open);
        Dom.byId("menu").setAttribute("aria-expanded", String.valueOf(open));
    }

    void reveal(int place) {
        scrollIntoView(buttons.get(place));
    }

    void show(int current) {
        int won = 0;
        for (int place = 0; place < levels.size(); place++) {
            boolean isWon = recorder.isWon(levels.get(place));
            won += isWon ? 1 : 0;
            HTMLElement button = buttons.get(place);
            button.setAttribute("aria-current", String.valueOf(place == current));
            button.setClassName(isWon ? "won" : "");
            button.getLastChild().setTextContent(isWon ? "✓ won" : recorder.isTried(levels.get(place)) ? "tried" : "");
        }
        Dom.setText("progress", won + " of " + levels.size() + " won");
    }

    @JSBody(params = "element", script = "element.scrollIntoView({block: 'nearest'});")
    private static native void scrollIntoView(HTMLElement element);
}
