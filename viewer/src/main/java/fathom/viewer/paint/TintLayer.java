package fathom.viewer.paint;

import fathom.engine.api.trace.Source;
import fathom.viewer.analysis.mind.Explanation;
import fathom.viewer.analysis.mind.Items;
import fathom.viewer.analysis.mind.TeamView;
import fathom.viewer.analysis.mind.WorldModel;
import fathom.viewer.analysis.review.HeatMap;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A picture's one heat map: a bot's layer, its memory's age, how many teammates know a tile, or the review's. */
final class TintLayer implements Layer {
    private static final double OPACITY = 0.3;
    private static final int[] RAMP = {0xFF2F6BFF, 0xFF19D3C5, 0xFFFFD83B, 0xFFFF3D6E};

    private @Nullable HeatMap heat;

    @Override
    public void paint(Frame frame, Surface surface, Labels labels) {
        Thoughts thoughts = frame.thoughts();
        String name = thoughts.lens().layer();
        TeamView team = thoughts.team();
        Explanation explanation = thoughts.explanation();
        WorldModel world = thoughts.world();
        HeatMap.Name heated = HeatMap.Name.parse(name).orElse(null);
        if (heated != null) {
            HeatMap map = heat != null && heat.isCurrent(frame.timeline(), heated)
                    ? heat
                    : new HeatMap(frame.timeline(), heated);
            heat = map;
            tint(surface, labels, map.legend(), tile -> map.at(tile) == 0 ? Double.NaN : map.at(tile));
        } else if (team != null) {
            tint(
                    surface,
                    labels,
                    "teammates who know the tile",
                    tile -> team.knowers(tile) == 0 ? Double.NaN : team.knowers(tile));
        } else if (explanation != null && world != null && name.equals(Lens.AGE)) {
            Memory memory = new Memory(world, surface.torus().tiles());
            tint(surface, labels, "rounds since it was observed", tile -> {
                Source source = memory.of(tile);
                return source == null ? Double.NaN : explanation.round() - source.round();
            });
        } else if (explanation != null) {
            explanation.all(fathom.engine.api.trace.Layer.class).stream()
                    .filter(layer -> layer.name().equals(name)
                            && layer.tiles() == surface.torus().tiles())
                    .reduce((first, last) -> last)
                    .ifPresent(layer -> tint(surface, labels, name + ": " + layer.legend(), layer::at));
        }
    }

    private static void tint(Surface surface, Labels labels, String meaning, IntToDoubleFunction values) {
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int tile = 0; tile < surface.torus().tiles(); tile++) {
            double value = values.applyAsDouble(tile);
            if (Double.isFinite(value)) {
                least = Math.min(least, value);
                most = Math.max(most, value);
            }
        }
        labels.legend().add(meaning + (least > most ? " (empty on this turn)" : ""));
        if (least > most) {
            return;
        }
        boolean numbers = surface.shows(Surface.NUMBERS) && most > least;
        surface.font(Math.max(1, (int) (surface.camera().scale() * 0.27)), true);
        for (int tile = 0; tile < surface.torus().tiles(); tile++) {
            double value = values.applyAsDouble(tile);
            if (Double.isFinite(value)) {
                surface.fill(
                        tile, Palette.faded(colour(most == least ? 0 : (value - least) / (most - least)), OPACITY));
                if (numbers) {
                    String text = Items.text(Math.abs(value) < 10 ? Math.rint(10 * value) / 10 : Math.rint(value));
                    surface.text(
                            text,
                            surface.centreX(tile) - 0.2,
                            surface.centreY(tile) - 0.32,
                            Palette.faded(surface.palette().text(), 0.8));
                }
            }
        }
        for (int stop = 0; stop < (most == least ? 1 : RAMP.length); stop++) {
            double value = least + (most - least) * stop / (RAMP.length - 1);
            labels.legend()
                    .add(
                            Glyph.SQUARE,
                            Raster.blend(surface.palette().water(), RAMP[stop], 130),
                            Items.text(Math.rint(10 * value) / 10));
        }
    }

    private static int colour(double fraction) {
        double place = fraction * (RAMP.length - 1);
        int stop = Math.min(RAMP.length - 2, (int) place);
        return Raster.blend(RAMP[stop], RAMP[stop + 1], (int) (255 * (place - stop)));
    }
}
