package dev.miau.engine.level;

enum NoExtras implements Extras {
    NONE
}
