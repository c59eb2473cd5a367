package fathom.viewer.ui.timeline;

import fathom.engine.api.Team;
import fathom.engine.api.trace.Scale;
import fathom.viewer.analysis.mind.Label;
import fathom.viewer.analysis.mind.TierStrip;
import fathom.viewer.analysis.threat.DangerLevel;
import fathom.viewer.analysis.threat.QueenScan;
import fathom.viewer.paint.Palette;
import fathom.viewer.ui.common.Theme;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;

/** One queen through the game: the tier that she played, taller when worse, over a band of her true danger. */
record QueenTrack(Team team, TierStrip tiers, List<QueenScan.Reading> dangers) {
    static final double HEIGHT = 22;

    private static final double BAND = 6;

    String title() {
        return team + " queen tier";
    }

    /** Says so if any of the tiers are only advice. */
    String subtitle() {
        return tiers.cells().stream().anyMatch(cell -> cell.label() == Label.ADVICE) ? "advice; danger" : "true danger";
    }

    String read(int round) {
        if (round >= dangers.size()) {
            return "";
        }
        String tier = "";
        if (round < tiers.cells().size()) {
            TierStrip.Cell cell = tiers.cells().get(round);
            Scale scale = cell.scale();
            tier = scale == null || cell.tier().isEmpty()
                    ? "not graded, "
                    : scale.grades().get(cell.tier().getAsInt() - 1).name() + ", ";
        }
        return "  ·  " + team + " queen " + tier + "truly "
                + dangers.get(round).level().words();
    }

    void draw(GraphicsContext pen, Palette palette, Tracks tracks, double top) {
        double floor = top + HEIGHT - BAND - 2;
        for (TierStrip.Cell cell : tiers.cells()) {
            Scale scale = cell.scale();
            if (scale != null && cell.tier().isPresent()) {
                int step =
                        Palette.tierStep(cell.tier().getAsInt(), scale.grades().size());
                double tall = 2 + Math.rint(2.3 * step);
                pen.setFill(Theme.colour(Palette.faded(palette.tiers().get(step), step < 2 ? 0.6 : 1)));
                span(pen, tracks, cell.round(), floor - tall, tall);
            }
        }
        for (QueenScan.Reading reading : dangers) {
            DangerLevel level = reading.level();
            boolean struck = level.isStruck();
            if (level != DangerLevel.SAFE) {
                pen.setFill(
                        Theme.colour(struck ? palette.danger() : level.isSafe() ? palette.bed() : palette.caution()));
                span(pen, tracks, reading.round(), floor + 1, struck ? BAND : level.isSafe() ? 2 : 4);
            }
        }
    }

    private static void span(GraphicsContext pen, Tracks tracks, int round, double y, double height) {
        double left = Math.floor(tracks.x(round));
        pen.fillRect(left, y, Math.max(1, Math.floor(tracks.x(round + 1)) - left), height);
    }
}
