package dev.miau.engine.file;

import dev.miau.engine.level.Fixture;
import java.util.List;

/** An imported level, and what its author should know about the conversion. */
record Converted(Fixture fixture, List<String> remarks) {}
