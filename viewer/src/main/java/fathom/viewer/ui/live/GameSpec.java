package fathom.viewer.ui.live;

/**
 * A game to be played, as the user named it.
 *
 * @param waits the engine plays only when it is stepped, as under {@code fathom debug}
 */
public record GameSpec(String map, String botA, String botB, long seed, boolean waits) {}
