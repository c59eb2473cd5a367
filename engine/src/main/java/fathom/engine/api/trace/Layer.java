package fathom.engine.api.trace;

import fathom.engine.api.Torus;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** A number for each tile, drawn as a heat map. NaN leaves a tile blank. */
public final class Layer implements Item {
    private final String name;
    private final String legend;
    private final float[] values;

    /** @param legend what the numbers mean, in a line */
    public Layer(String name, String legend, Torus torus, IntToDoubleFunction valueOfTile) {
        this.name = name;
        this.legend = legend;
        values = new float[torus.tiles()];
        for (int tile = 0; tile < values.length; tile++) {
            values[tile] = (float) valueOfTile.applyAsDouble(tile);
        }
    }

    public String name() {
        return name;
    }

    public String legend() {
        return legend;
    }

    public int tiles() {
        return values.length;
    }

    public float at(int tile) {
        return values[tile];
    }

    @Override
    public Kind kind() {
        return Kind.LAYER;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Layer layer
                && name.equals(layer.name)
                && legend.equals(layer.legend)
                && Arrays.equals(values, layer.values);
    }

    @Override
    public int hashCode() {
        return 31 * name.hashCode() + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        return "Layer[" + name + "]";
    }
}
