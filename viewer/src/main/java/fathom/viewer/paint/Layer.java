package fathom.viewer.paint;

/** One sheet of the board's picture. {@link BoardPainter} lists them from bottom to top. */
interface Layer {
    void paint(Frame frame, Surface surface, Labels labels);
}
