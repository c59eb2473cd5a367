package fathom.engine.api.testing;

import static fathom.engine.api.Observation.CELLS;
import static fathom.engine.api.Observation.SIDE;

import fathom.engine.api.Direction;
import fathom.engine.api.Echo;
import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Writes a {@link SavedTurn}: lines of a keyword and its words. A name is URL-encoded, so that it stays one word. */
final class TurnText {
    static final String FORMAT = "fathom-turn";
    static final int VERSION = 1;
    /** The side of the grid of edges, which reaches one row and column beyond the window. */
    static final int GRID = SIDE + 1;

    private final StringBuilder text = new StringBuilder();

    private TurnText() {}

    static String of(SavedTurn saved) {
        TurnText out = new TurnText();
        out.line(FORMAT, VERSION);
        out.line("bot", word(saved.type()));
        if (!saved.level().isEmpty()) {
            out.line("level", word(saved.level()));
        }
        new TreeMap<>(saved.weights()).forEach((name, value) -> out.line("weight", word(name), value));
        Observation first = saved.turns().get(0).view();
        out.line(
                "dragon",
                first.id(),
                first.team(),
                first.torus().width(),
                first.torus().height(),
                first.unitLimit());
        for (SavedTurn.Turn turn : saved.turns()) {
            out.view(turn.view());
            out.reply(turn.played());
        }
        return out.text.toString();
    }

    private void view(Observation view) {
        text.append('\n');
        line("round", view.round(), view.facing(), view.length(), view.unitCount());
        for (int i = 0; i < view.messageCount(); i++) {
            line("heard", Long.toUnsignedString(view.message(i)));
        }
        if (view.hasEchoes()) {
            line("echoes", Echo.ALL.stream().map(view::echoes).toArray());
        }
        line("head", view.torus().x(view.head()), view.torus().y(view.head()));
        numbers("pearls", IntStream.range(0, CELLS).map(cell -> view.hasPearl(cell) ? 1 : 0));
        numbers("beds", IntStream.range(0, CELLS).map(view::pearlIn));
        numbers("north", IntStream.range(0, GRID * GRID).map(at -> edge(view, at, Direction.N)));
        numbers("west", IntStream.range(0, GRID * GRID).map(at -> edge(view, at, Direction.W)));
        for (int i = 0; i < view.segmentCount(); i++) {
            int tile = view.segmentTile(i);
            line(
                    "segment",
                    view.segmentTeam(i),
                    view.segmentDragon(i),
                    view.torus().x(tile),
                    view.torus().y(tile),
                    view.segmentFacing(i),
                    view.segmentIsHead(i) ? 1 : 0);
        }
    }

    private void reply(Reply played) {
        line("played", played.action());
        for (Direction slot : Direction.ALL) {
            if (played.hasSonar(slot)) {
                line("sent", slot, Long.toUnsignedString(played.sonar(slot)));
            }
        }
    }

    private static int edge(Observation view, int at, Direction side) {
        int row = Math.min(at / GRID, SIDE - 1);
        int column = Math.min(at % GRID, SIDE - 1);
        boolean beyond = (side == Direction.N ? at / GRID : at % GRID) == SIDE;
        return view.edge(row * SIDE + column, beyond ? side.opposite() : side);
    }

    private void numbers(String keyword, IntStream numbers) {
        line(keyword, numbers.boxed().toArray());
    }

    private void line(String keyword, Object... words) {
        text.append(keyword);
        for (Object word : words) {
            text.append(' ').append(word);
        }
        text.append('\n');
    }

    private static String word(String name) {
        return URLEncoder.encode(name, StandardCharsets.UTF_8);
    }
}
