package dev.miau.editor.model.query;

import dev.miau.engine.level.Fixture;

/** A search for levels. docs/worlds.md describes its language. Any thread may use it. */
public interface LevelQuery {
    boolean matches(Fixture fixture, LevelProfile profile);

    /** A blank query matches every level. */
    static LevelQuery parse(String text) throws QueryException {
        return new QueryParser(text).query();
    }
}
