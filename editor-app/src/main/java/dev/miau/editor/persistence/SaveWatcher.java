package dev.miau.editor.persistence;

import java.nio.file.Path;

/** Hears how one save goes, on the thread that writes. */
interface SaveWatcher {
    SaveWatcher NONE = new SaveWatcher() {
        @Override
        public void aboutToWrite(Path file, String digest) {}

        @Override
        public void saved() {}
    };

    /** The file is about to get the contents that have this digest. */
    void aboutToWrite(Path file, String digest);

    void saved();
}
