package fathom.engine.timeline;

import fathom.engine.rules.GameResult;

/** Exactly what a {@code .replay} file holds. {@link Timeline#of} checks and indexes it. */
public record Replay(Header header, Events events, GameResult result) {}
