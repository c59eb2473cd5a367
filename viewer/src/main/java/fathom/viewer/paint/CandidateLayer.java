package fathom.viewer.paint;

import fathom.engine.api.Action;
import fathom.engine.api.trace.Candidate;
import fathom.engine.api.trace.Choice;
import fathom.viewer.analysis.Insight;
import fathom.viewer.analysis.mind.Explanation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The best moves that the bot weighed: the one played solid, the rest thinner by rank. */
final class CandidateLayer implements Layer {
    private static final double[] WIDTHS = {0.08, 0.05};

    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        Insight insight = frame.thoughts().insight();
        Explanation explanation = frame.thoughts().explanation();
        if (insight == null || explanation == null) {
            return;
        }
        // Graded landings take the same tiles, and say more.
        boolean graded =
                frame.has(Overlay.TIERS) && insight.footholds().stream().anyMatch(foothold -> foothold.place() > 0);
        if (frame.overlays().stream().anyMatch(Overlay.THOUGHTS::contains)) {
            labels.legend()
                    .add("#" + insight.dragon() + " by " + explanation.bot() + ", "
                            + explanation.label().word());
        }
        if (frame.has(Overlay.MOVES)) {
            if (!graded) {
                rivals(frame, surface, insight, explanation);
            }
            // Just before the turn, the action layer has drawn this arrow, and in red if it is fatal.
            boolean past = frame.position().moment() > frame.timeline().turnStart(insight.turn());
            if (past && insight.played() instanceof Action.Move move) {
                Arrows.of(surface, frame, 0.12, surface.palette().text()).move(insight.head(), move, move.steps());
            }
            advice(frame, surface, labels, insight, explanation);
        }
        Candidate preview = frame.thoughts().lens().preview();
        if (preview != null) {
            Arrows arrows = Arrows.of(surface, frame, 0.14, surface.palette().caution());
            List<Integer> line = new ArrayList<>(List.of(insight.head()));
            line.addAll(preview.line());
            if (preview.line().isEmpty() && preview.action() instanceof Action.Move move) {
                arrows.move(insight.head(), move, move.steps());
            }
            arrows.through(line);
        }
    }

    private static void rivals(Frame frame, Surface surface, Insight insight, Explanation explanation) {
        List<Candidate> candidates = explanation.all(Choice.class).stream()
                .reduce((first, last) -> last)
                .map(Choice::candidates)
                .orElse(List.of());
        List<Candidate> ranked = candidates.stream()
                .filter(candidate -> candidate.action() instanceof Action.Move && candidate.veto() == null)
                .sorted(Comparator.comparingDouble(
                        candidate -> -candidate.total().orElse(Double.NEGATIVE_INFINITY)))
                .toList();
        surface.font(Math.max(1, (int) (surface.camera().scale() * 0.3)), true);
        int drawn = 0;
        for (Candidate candidate : ranked) {
            boolean played = candidate.action().equals(insight.played());
            if (!played && drawn < WIDTHS.length && candidate.action() instanceof Action.Move move) {
                Arrows.of(
                                surface,
                                frame,
                                WIDTHS[drawn++],
                                Palette.faded(surface.palette().text(), 0.65))
                        .move(insight.head(), move, move.steps());
            } else if (!played) {
                continue;
            }
            if (surface.shows(Surface.NUMBERS)
                    && surface.isTile(candidate.landing())
                    && candidate.total().isPresent()) {
                String total = String.format(
                        Locale.ROOT,
                        Math.abs(candidate.total().getAsDouble()) < 10 ? "%.2f" : "%.1f",
                        candidate.total().getAsDouble());
                double side = surface.torus().dy(insight.head(), candidate.landing()) > 0 ? 0.38 : -0.38;
                surface.text(
                        total,
                        surface.centreX(candidate.landing()),
                        surface.centreY(candidate.landing()) + side,
                        surface.palette().text());
            }
        }
    }

    private static void advice(Frame frame, Surface surface, Labels labels, Insight insight, Explanation explanation) {
        Action chosen = explanation.chosen().action();
        if (chosen.equals(insight.played()) || explanation.failure() != null) {
            return;
        }
        int colour = surface.palette().portal();
        if (chosen instanceof Action.Move move) {
            Arrows.of(surface, frame, 0.12, colour).move(insight.head(), move, move.steps());
        }
        labels.legend().add(Glyph.ARROW, surface.palette().text(), "played " + insight.played());
        labels.legend().add(Glyph.ARROW, colour, explanation.bot() + " would " + chosen);
    }
}
