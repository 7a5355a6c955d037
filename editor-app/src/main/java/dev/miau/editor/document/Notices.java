package dev.miau.editor.document;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Short messages for the author that need no answer. */
public final class Notices {
    /** One message. Each is a new object, so that saying the same twice shows it twice. */
    public static final class Notice {
        private final String text;
        private final boolean warning;

        private Notice(String text, boolean warning) {
            this.text = text;
            this.warning = warning;
        }

        public String text() {
            return text;
        }

        public boolean isWarning() {
            return warning;
        }
    }

    private final ObjectProperty<Notice> latest = new SimpleObjectProperty<>(new Notice("", false));

    public ObservableValue<Notice> latest() {
        return latest;
    }

    public void tell(String text) {
        latest.set(new Notice(text, false));
    }

    public void warn(String text) {
        latest.set(new Notice(text, true));
    }
}
