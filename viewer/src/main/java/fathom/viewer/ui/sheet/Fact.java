package fathom.viewer.ui.sheet;

import fathom.engine.api.Torus;
import fathom.viewer.paint.Subject;
import fathom.viewer.ui.game.Link;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A name and its value. A line with no name continues the one above. */
public record Fact(String name, List<Span> spans) implements Entry {
    /** A run of text, which may be a link. */
    public record Span(String text, @Nullable Link link) {}

    /** Each part is a {@link Span}, or anything else as plain text. */
    public static Fact of(String name, Object... parts) {
        return new Fact(
                name,
                Arrays.stream(parts)
                        .map(part -> part instanceof Span span ? span : new Span(part.toString(), null))
                        .toList());
    }

    public static Span dragon(int id) {
        return new Span("#" + id, Link.dragon(id));
    }

    public static Span tile(Torus torus, int tile) {
        return new Span(torus.name(tile), Link.to(new Subject.Tile(tile)));
    }

    public String text() {
        return spans.stream().map(Span::text).collect(Collectors.joining());
    }
}
