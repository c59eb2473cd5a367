package fathom.viewer.paint;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.trace.Belief;
import fathom.engine.map.Terrain;
import fathom.viewer.analysis.mind.Judged;
import fathom.viewer.analysis.mind.TeamView;
import fathom.viewer.analysis.mind.Verdict;
import fathom.viewer.analysis.mind.WorldModel;
import org.jspecify.annotations.Nullable;

/** Beliefs, outlined where the truth is filled. Against the truth, a stale one is dotted and a wrong one slashed. */
final class BeliefLayer implements Layer {
    private static final double LEAST_PEARL = 0.15;

    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        WorldModel world = frame.thoughts().world();
        TeamView team = frame.thoughts().team();
        surface.font(Math.max(1, (int) (surface.camera().scale() * 0.32)), false);
        if (team != null) {
            for (TeamView.Subject subject : team.subjects()) {
                Judged freshest = subject.freshest().judged();
                believe(frame, surface, labels, freshest);
                if (subject.isDisputed() && freshest.tile() != Judged.NOWHERE) {
                    surface.mark(
                            Glyph.DIAMOND,
                            freshest.tile(),
                            surface.share(0.34),
                            surface.palette().caution());
                    labels.legend().add(Glyph.DIAMOND, surface.palette().caution(), "teammates disagree");
                }
            }
        } else if (world != null && frame.has(Overlay.BELIEFS)) {
            world.beliefs().forEach(judged -> believe(frame, surface, labels, judged));
        } else if (world != null && frame.has(Overlay.DIFFERENCE)) {
            world.beliefs().forEach(judged -> judge(frame, surface, labels, judged));
            labels.legend().add(Glyph.DOTTED_RING, surface.palette().caution(), world.count(Verdict.STALE) + " stale");
            labels.legend().add(Glyph.SLASH, surface.palette().danger(), world.count(Verdict.WRONG) + " wrong");
            labels.legend().add(world.count(Verdict.RIGHT) + " right, unmarked");
        }
    }

    private static void believe(Frame frame, Surface surface, Labels labels, Judged judged) {
        int tile = judged.tile();
        if (tile == Judged.NOWHERE) {
            return;
        }
        Palette palette = surface.palette();
        Belief belief = judged.belief();
        if (belief instanceof Belief.Edge edge && edge.edge() != Edge.OPEN) {
            outlineEdge(surface, tile, edge.side(), edge.edge() == Edge.KELP ? palette.kelp() : palette.portal());
        } else if (belief instanceof Belief.PortalPair pair && surface.isTile(pair.landing())) {
            boolean pointed = frame.pointed().contains(new Subject.Tile(tile));
            Arrows.of(surface, frame, 0.04, Palette.faded(palette.portal(), pointed ? 1 : 0.3))
                    .straight(tile, pair.landing());
        } else if (belief instanceof Belief.Bed bed && bed.isBed() && surface.shows(Surface.DETAILS)) {
            surface.mark(Glyph.THIN_RING, tile, surface.share(0.72), Palette.faded(palette.bed(), 0.7));
        } else if (belief instanceof Belief.Countdown countdown && surface.shows(Surface.NUMBERS)) {
            surface.text(
                    PearlLayer.countdown(countdown.rounds()),
                    surface.centreX(tile),
                    surface.centreY(tile),
                    palette.bed());
        } else if (belief instanceof Belief.Pearl pearl && pearl.probability() >= LEAST_PEARL) {
            surface.mark(
                    Glyph.RING,
                    tile,
                    surface.share(0.5),
                    Palette.faded(palette.pearl(), Math.min(1, pearl.probability())));
            labels.legend().add(Glyph.RING, palette.pearl(), "pearl (fainter is less likely)");
        } else {
            dragon(frame, surface, labels, judged, null);
        }
    }

    private static void judge(Frame frame, Surface surface, Labels labels, Judged judged) {
        boolean wrong = judged.verdict() == Verdict.WRONG;
        if (judged.tile() == Judged.NOWHERE || !(wrong || judged.verdict() == Verdict.STALE)) {
            return;
        }
        int colour = wrong ? surface.palette().danger() : surface.palette().caution();
        Direction side = judged.side();
        double x = surface.centreX(judged.tile()) + (side == null ? 0 : 0.5 * side.dx());
        double y = surface.centreY(judged.tile()) + (side == null ? 0 : 0.5 * side.dy());
        if (side != null) {
            outlineEdge(surface, judged.tile(), side, colour);
        }
        dragon(frame, surface, labels, judged, colour);
        surface.mark(wrong ? Glyph.SLASH : Glyph.DOTTED_RING, x, y, surface.share(0.8), Direction.E, colour);
    }

    /** @param verdict the colour of a belief that is off, which is then joined to the truth */
    private static void dragon(Frame frame, Surface surface, Labels labels, Judged judged, @Nullable Integer verdict) {
        int tile = judged.tile();
        double x = surface.centreX(tile);
        double y = surface.centreY(tile);
        if (judged.belief() instanceof Belief.Head head && head.dragon() != frame.focus()) {
            int colour = surface.palette().team(head.team());
            surface.mark(Glyph.RING, tile, surface.share(1), colour);
            int age = frame.board().round() - head.source().round();
            labels.add("#" + head.dragon() + (age > 0 ? ", " + age + " ago" : ""), x, y, colour, Labels.Rank.OTHER);
            labels.legend().add(Glyph.RING, colour, "believed " + head.team() + " head");
            if (verdict != null && frame.board().isAlive(head.dragon())) {
                Arrows.of(surface, frame, 0.04, Palette.faded(verdict, 0.6))
                        .straight(tile, frame.board().dragon(head.dragon()).head());
            }
        } else if (judged.belief() instanceof Belief.Length length
                && length.dragon() != frame.focus()
                && surface.shows(Surface.DETAILS)) {
            surface.text(
                    length.length() + (length.atLeast() ? "+" : ""),
                    x,
                    y,
                    surface.palette().text());
        } else if (judged.belief() instanceof Belief.Dead dead) {
            surface.mark(
                    Glyph.CROSS, tile, surface.share(0.7), surface.palette().bed());
            labels.add("#" + dead.dragon() + " dead", x, y, surface.palette().bed(), Labels.Rank.OTHER);
        }
    }

    private static void outlineEdge(Surface surface, int tile, Direction side, int colour) {
        int slot = Terrain.slot(surface.torus(), tile, side);
        int thickness =
                Math.max(surface.pixels(2), (int) Math.round(surface.camera().scale() * 0.18));
        TerrainLayer.edge(surface, slot, thickness, 0, colour);
        if (thickness > 2 * surface.pixels(1)) {
            TerrainLayer.edge(
                    surface,
                    slot,
                    thickness - 2 * surface.pixels(1),
                    -2 * surface.pixels(1),
                    surface.palette().water());
        }
    }
}
