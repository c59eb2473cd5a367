package fathom.viewer.analysis.mind;

/**
 * A turn on which a re-run left the record.
 *
 * @param what such as {@code it chooses MOVE N, but MOVE E was played}
 */
public record Mismatch(int turn, int round, String what) {}
