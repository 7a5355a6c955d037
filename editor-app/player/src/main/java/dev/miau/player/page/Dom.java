package dev.miau.player.page;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** The browser's calls that the page needs often, or that TeaVM does not declare. Text is only ever set as text. */
final class Dom {
    private Dom() {}

    static HTMLElement byId(String id) {
        return HTMLDocument.current().getElementById(id);
    }

    static HTMLElement element(String tag, String style, String text) {
        HTMLElement element = HTMLDocument.current().createElement(tag);
        element.setClassName(style);
        element.setTextContent(text);
        return element;
    }

    static void setText(String id, String text) {
        byId(id).setTextContent(text);
    }

    static void on(EventTarget target, String type, Runnable work) {
        target.addEventListener(type, (Event event) -> work.run());
    }

    static void onClick(String id, Runnable work) {
        on(byId(id), "click", work);
    }

    static <T> List<T> list(JSArray<T> array) {
        List<T> items = new ArrayList<>();
        for (int place = 0; place < array.getLength(); place++) {
            items.add(array.get(place));
        }
        return items;
    }

    @JSBody(
            params = {"element", "name", "on"},
            script = "element.toggleAttribute(name, !!on);")
    static native void toggle(HTMLElement element, String name, boolean on);

    @JSBody(params = "dialog", script = "dialog.showModal();")
    static native void showModal(HTMLElement dialog);

    @JSBody(script = "return document.querySelector('dialog[open]') !== null;")
    static native boolean hasOpenDialog();

    @JSBody(script = "return document.hidden;")
    static native boolean isHidden();

    @JSBody(params = "query", script = "return matchMedia(query).matches;")
    static native boolean matches(String query);

    @JSBody(params = "query", script = "return matchMedia(query);")
    static native EventTarget media(String query);

    /** Returns the value of one of the style sheet's variables, in the theme of the moment. */
    @JSBody(
            params = "name",
            script = "return getComputedStyle(document.documentElement).getPropertyValue('--' + name);")
    static native String variable(String name);

    @JSBody(
            params = {"element", "callback"},
            script = "new ResizeObserver(callback).observe(element);")
    static native void onResize(HTMLElement element, Callback callback);

    @JSFunctor
    interface Callback extends JSObject {
        void run();
    }
}
