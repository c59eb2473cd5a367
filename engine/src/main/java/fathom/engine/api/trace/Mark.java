package fathom.engine.api.trace;

import java.util.List;

/**
 * A labelled shape on the board.
 *
 * @param name what sort of mark it is, such as {@code threat}; marks of one name share a switch and a legend entry
 * @param label what this one is, such as {@code head of 7}
 */
public record Mark(String name, String label, Shape shape, List<Integer> tiles, List<Value> values) implements Item {
    public enum Shape {
        /** One tile or many, in no order. */
        TILES,
        /** Each tile is one step from the last. */
        PATH,
        /** From the first of two tiles to the second. */
        ARROW
    }

    public Mark {
        tiles = List.copyOf(tiles);
        values = List.copyOf(values);
    }

    public static Mark tiles(String name, String label, int... tiles) {
        return new Mark(name, label, Shape.TILES, Lists.boxed(tiles), List.of());
    }

    public static Mark path(String name, String label, int... tiles) {
        return new Mark(name, label, Shape.PATH, Lists.boxed(tiles), List.of());
    }

    public static Mark arrow(String name, String label, int from, int to) {
        return new Mark(name, label, Shape.ARROW, List.of(from, to), List.of());
    }

    public Mark with(String key, double number) {
        return new Mark(name, label, shape, tiles, Lists.plus(values, Value.of(key, number)));
    }

    public Mark with(String key, String word) {
        return new Mark(name, label, shape, tiles, Lists.plus(values, Value.of(key, word)));
    }

    @Override
    public Kind kind() {
        return Kind.MARK;
    }
}
