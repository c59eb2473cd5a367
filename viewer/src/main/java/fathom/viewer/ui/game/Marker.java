package fathom.viewer.ui.game;

/**
 * Something that a tool marks on the timeline.
 *
 * @param link where a click leads; it has a moment
 */
public record Marker(Link link, String text) {}
