package fathom.viewer.analysis;

import fathom.engine.api.Direction;
import fathom.engine.api.Edge;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import java.util.ArrayList;
import java.util.List;

/** A board as lines of text. Tiles are in every second column, with their edges between them. */
public final class BoardText {
    public static final String LEGEND = "A B heads, a b bodies, Q q A's queen, R r B's queen, o pearl, _ bed, | - kelp,"
            + " digit portal (the last of its id)";

    private static final int MARGIN = 4;
    private static final int LABEL_EVERY = 5;

    private BoardText() {}

    /** @param queens false under the old rules */
    public static List<String> draw(Board board, boolean queens) {
        Terrain terrain = board.map().terrain();
        Torus torus = terrain.torus();
        List<String> lines = new ArrayList<>();
        StringBuilder axis = new StringBuilder();
        for (int x = 0; x < torus.width(); x += LABEL_EVERY) {
            axis.append(" ".repeat(MARGIN + 1 + 2 * x - axis.length())).append(x);
        }
        lines.add(axis.toString());
        for (int y = 0; y <= torus.height(); y++) {
            StringBuilder above = new StringBuilder(" ".repeat(MARGIN));
            StringBuilder row = new StringBuilder(
                    " ".repeat(MARGIN - 1 - Integer.toString(y).length()) + y + " ");
            for (int x = 0; x < torus.width(); x++) {
                int tile = torus.tile(x, y);
                above.append(' ').append(edge(terrain.edge(tile, Direction.N), '-'));
                row.append(edge(terrain.edge(tile, Direction.W), '|')).append(tile(board, tile, queens));
            }
            row.append(edge(terrain.edge(torus.tile(0, y), Direction.W), '|'));
            if (!above.toString().isBlank()) {
                lines.add(above.toString().stripTrailing());
            }
            if (y < torus.height()) {
                lines.add(row.toString().stripTrailing());
            }
        }
        return lines;
    }

    private static char edge(int edge, char kelp) {
        if (Edge.isPortal(edge)) {
            return (char) ('0' + edge % 10);
        }
        return edge == Edge.KELP ? kelp : ' ';
    }

    private static char tile(Board board, int tile, boolean queens) {
        if (board.isOccupied(tile)) {
            Dragon dragon = board.dragon(board.occupant(tile));
            char body = (queens && dragon.isQueen() ? "qr" : "ab").charAt(dragon.team() == Team.A ? 0 : 1);
            return dragon.head() == tile ? Character.toUpperCase(body) : body;
        }
        if (board.hasPearl(tile)) {
            return 'o';
        }
        return board.map().isBed(tile) ? '_' : '.';
    }
}
