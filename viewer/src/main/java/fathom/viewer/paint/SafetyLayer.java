package fathom.viewer.paint;

import fathom.engine.api.Direction;
import fathom.engine.api.trace.Scale;
import fathom.viewer.analysis.Foothold;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.mind.Grading;
import fathom.viewer.analysis.threat.Danger;
import fathom.viewer.analysis.threat.Landing;
import fathom.viewer.analysis.threat.Strike;
import fathom.viewer.analysis.threat.Strikes;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Each landing's grade by colour, shape and digit, the truth about it, and the strikes that are really there. */
final class SafetyLayer implements Layer {
    private static final Glyph[] SHAPES = {
        Glyph.DISC, Glyph.DISC, Glyph.SQUARE, Glyph.DIAMOND, Glyph.TRIANGLE, Glyph.CROSS
    };

    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        Insight insight = frame.thoughts().insight();
        Strikes strikes = frame.thoughts().strikes();
        Danger pointed = insight == null ? null : pointedLanding(frame, insight);
        Danger played = insight == null || !frame.has(Overlay.LANDINGS)
                ? null
                : danger(insight.footholds().stream().filter(Foothold::played).toList());
        if (pointed != null) {
            strikes(frame, surface, labels, pointed.strikes(), "strike on that landing");
        } else if (played != null && !played.strikes().isClear()) {
            strikes(frame, surface, labels, played.strikes(), "strike on the landing played");
        } else if (strikes != null) {
            strikes(frame, surface, labels, strikes, "true strike");
        }
        if (insight == null) {
            return;
        }
        Set<Integer> taken = new HashSet<>();
        List<Foothold> shown = insight.ranked().stream()
                .filter(foothold -> taken.add(foothold.tile()))
                .toList();
        for (Foothold foothold :
                shown.stream().sorted(Comparator.comparingInt(Foothold::place)).toList()) {
            Scale.Grade grade = foothold.grade();
            if (frame.has(Overlay.TIERS) && grade != null) {
                grade(surface, labels, foothold, grade, foothold.tile() == insight.head());
            }
        }
        shown.forEach(foothold -> truth(frame, surface, labels, foothold));
        if (frame.has(Overlay.TIERS) || frame.has(Overlay.LANDINGS)) {
            shown.forEach(foothold -> labels.keepClear(
                    surface.around(surface.centreX(foothold.tile()), surface.centreY(foothold.tile()), 0.4)));
        }
        Grading grading = insight.grading();
        if (frame.has(Overlay.TIERS)
                && grading != null
                && grading.pick() == null
                && grading.pickTier().isPresent()) {
            surface.mark(
                    Glyph.CROSS,
                    insight.head(),
                    surface.share(1),
                    surface.palette().tiers().get(SHAPES.length - 1));
            labels.legend().add(Glyph.CROSS, surface.palette().tiers().get(SHAPES.length - 1), "no landing");
        }
    }

    private static @Nullable Danger pointedLanding(Frame frame, Insight insight) {
        for (Subject subject : frame.pointed()) {
            if (subject instanceof Subject.Tile tile && (frame.has(Overlay.TIERS) || frame.has(Overlay.LANDINGS))) {
                return danger(insight.footholdsAt(tile.tile()));
            }
        }
        return null;
    }

    private static @Nullable Danger danger(List<Foothold> footholds) {
        Landing truth = footholds.isEmpty() ? null : footholds.get(0).truth();
        return truth == null ? null : truth.danger();
    }

    private static void grade(Surface surface, Labels labels, Foothold foothold, Scale.Grade grade, boolean onHead) {
        Palette palette = surface.palette();
        int colour = palette.tier(foothold.place(), foothold.grades());
        Glyph shape = SHAPES[Palette.tierStep(foothold.place(), foothold.grades())];
        // A landing that stays put is drawn small, at the corner, so that the head shows.
        double offset = onHead ? 0.3 : 0;
        double x = surface.centreX(foothold.tile()) + offset;
        double y = surface.centreY(foothold.tile()) - offset;
        int side = surface.share((shape == Glyph.DISC || shape == Glyph.SQUARE ? 0.66 : 0.88) * (onHead ? 0.7 : 1));
        surface.mark(shape, x, y, side + 2 * surface.pixels(1), Direction.E, palette.water());
        surface.mark(shape, x, y, side, Direction.E, Palette.faded(colour, foothold.isDropped() ? 0.4 : 1));
        if (surface.shows(Surface.DETAILS) && shape != Glyph.CROSS) {
            surface.font((int) (side * (shape == Glyph.DISC || shape == Glyph.SQUARE ? 0.72 : 0.52)), true);
            int ink = foothold.isDropped() ? palette.text() : Palette.inkOn(colour);
            surface.text(Integer.toString(foothold.place()), x, y + (shape == Glyph.TRIANGLE ? 0.1 : 0), ink);
        }
        labels.legend().add(shape, colour, grade.name());
        if (foothold.picked() || foothold.played()) {
            int frameColour = foothold.played() ? palette.text() : palette.portal();
            surface.mark(Glyph.FRAME, foothold.tile(), surface.share(1.08), frameColour);
        }
    }

    private static void truth(Frame frame, Surface surface, Labels labels, Foothold foothold) {
        boolean misjudged = frame.has(Overlay.TIERS) && foothold.isMisjudged();
        if (foothold.truth() == null || !(misjudged || frame.has(Overlay.LANDINGS))) {
            return;
        }
        Palette palette = surface.palette();
        boolean safe = foothold.truth().level().isSafe();
        int colour = foothold.isStruck() ? palette.danger() : safe ? palette.kelp() : palette.caution();
        if (misjudged) {
            surface.mark(Glyph.SLASH, foothold.tile(), surface.share(1.1), colour);
            labels.legend().add(Glyph.SLASH, colour, "called safe, but was not");
            return;
        }
        boolean beside = frame.has(Overlay.TIERS) && foothold.grade() != null;
        if (beside && safe) {
            return;
        }
        Glyph glyph = foothold.isStruck() ? Glyph.CROSS : safe ? Glyph.RING : Glyph.DIAMOND;
        double offset = beside ? 0.34 : 0;
        surface.mark(
                glyph,
                surface.centreX(foothold.tile()) + offset,
                surface.centreY(foothold.tile()) + offset,
                surface.share(beside ? 0.36 : 0.5),
                Direction.E,
                colour);
        labels.legend()
                .add(
                        glyph,
                        colour,
                        foothold.isStruck() ? "truly deadly" : safe ? "truly clear" : "truly tight, or undecided");
    }

    private static void strikes(Frame frame, Surface surface, Labels labels, Strikes strikes, String meaning) {
        int colour = surface.palette().danger();
        for (Strike strike : strikes.found()) {
            Arrows.of(surface, frame, 0.1, colour).through(strike.path());
            labels.legend().add(Glyph.ARROW, colour, meaning);
            if (strike.splits() > 0 && strike.victim() == frame.focus()) {
                int from = strike.path().get(0);
                labels.add(
                        "child of #" + strike.attacker(),
                        surface.centreX(from),
                        surface.centreY(from),
                        colour,
                        Labels.Rank.MARK);
            }
        }
        if (!strikes.undecided().isEmpty()) {
            labels.legend().add(strikes.undecided().size() + " undecided: the search reached its bound");
        }
    }
}
