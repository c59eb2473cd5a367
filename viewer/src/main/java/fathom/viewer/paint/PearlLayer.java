package fathom.viewer.paint;

import fathom.engine.rules.Board;

/** Beds, their countdowns, and pearls. */
final class PearlLayer implements Layer {
    private static final int SOON = 20;

    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        if (frame.hidesTruth()) {
            return;
        }
        Board board = frame.board();
        int tiles = surface.torus().tiles();
        if (surface.shows(Surface.DETAILS)) {
            if (surface.shows(Surface.NUMBERS)) {
                surface.font((int) (surface.camera().scale() * 0.32), false);
            }
            for (int tile = 0; tile < tiles; tile++) {
                paintBed(frame, surface, tile);
            }
        }
        int side = surface.share(surface.shows(Surface.DETAILS) ? 0.36 : 0.42);
        for (int tile = 0; tile < tiles; tile++) {
            if (board.hasPearl(tile)) {
                surface.mark(Glyph.DISC, tile, side, surface.palette().pearl());
            }
        }
    }

    static String countdown(int rounds) {
        return rounds < 1000 ? Integer.toString(rounds) : "1k+";
    }

    private void paintBed(Frame frame, Surface surface, int tile) {
        int countdown = frame.board().countdown(tile);
        int colour = surface.palette().bed();
        int side = surface.share(0.72);
        boolean estimate = frame.board().timetable().isEstimate();
        if (countdown > 0) {
            // Some maps are all beds, so only those about to fire are drawn at full strength.
            double nearness = 1 - Math.min(countdown, SOON) / (double) SOON;
            surface.mark(
                    estimate ? Glyph.DOTTED_RING : Glyph.THIN_RING,
                    tile,
                    side,
                    Palette.faded(colour, 0.3 + 0.7 * nearness));
            if (countdown == 1) {
                surface.mark(Glyph.DISC, tile, side, Palette.faded(colour, 0.45));
            }
            if (surface.shows(Surface.NUMBERS)
                    && !frame.board().hasPearl(tile)
                    && !frame.board().isOccupied(tile)) {
                String text = (estimate ? "~" : "") + countdown(countdown);
                int ink = Raster.blend(colour, surface.palette().text(), (int) (150 * nearness));
                surface.text(text, surface.centreX(tile), surface.centreY(tile), ink);
            }
        }
    }
}
