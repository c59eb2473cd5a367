package fathom.engine.map;

import fathom.engine.api.Edge;
import fathom.engine.api.Rules;
import fathom.engine.api.Symmetry;
import fathom.engine.api.Torus;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Writes a map in the official editor's order, listing only the beds and the edges that are not open. */
final class MapWriter {
    private MapWriter() {}

    static byte[] text(GameMap map) {
        List<String> lines = new ArrayList<>();
        lines.add("MAP " + map.torus().width() + " " + map.torus().height());
        if (map.unitLimit() != Rules.DEFAULT_UNIT_LIMIT) {
            lines.add("UNIT_LIMIT " + map.unitLimit());
        }
        if (map.symmetry() != Symmetry.NONE) {
            lines.add("SYMMETRY " + map.symmetry().name().toLowerCase(Locale.ROOT));
        }
        if (!map.name().isEmpty()) {
            lines.add("MAP_NAME " + map.name().replaceAll("\\p{Cntrl}", " "));
        }
        addCounted(lines, "TILE", beds(map));
        addCounted(lines, "EDGE", edges(map.terrain()));
        addCounted(lines, "DRAGON", dragons(map));
        lines.add("END\n");
        return String.join("\n", lines).getBytes(StandardCharsets.UTF_8);
    }

    private static void addCounted(List<String> lines, String keyword, List<String> fields) {
        lines.add(keyword + "_COUNT " + fields.size());
        for (String rest : fields) {
            lines.add(keyword + " " + rest);
        }
    }

    private static List<String> beds(GameMap map) {
        List<String> beds = new ArrayList<>();
        for (int tile = 0; tile < map.torus().tiles(); tile++) {
            if (map.isBed(tile)) {
                beds.add(place(map.torus(), tile) + " " + map.minGaps()[tile] + " " + map.maxGaps()[tile]);
            }
        }
        return beds;
    }

    private static List<String> edges(Terrain terrain) {
        List<String> edges = new ArrayList<>();
        for (int index = 0; index < EdgeIndex.count(terrain.torus()); index++) {
            int slot = EdgeIndex.slot(terrain.torus(), index);
            int edge = slot == EdgeIndex.IGNORED ? Edge.OPEN : terrain.edge(slot);
            if (edge != Edge.OPEN) {
                edges.add(index + (edge == Edge.KELP ? " 1 -1" : " 2 " + edge));
            }
        }
        return edges;
    }

    private static List<String> dragons(GameMap map) {
        List<String> dragons = new ArrayList<>();
        for (GameMap.Start start : map.dragons()) {
            StringBuilder fields = new StringBuilder(start.team().ordinal() + " " + start.body().length);
            for (int tile : start.body()) {
                fields.append(' ').append(place(map.torus(), tile));
            }
            dragons.add(fields.toString());
        }
        return dragons;
    }

    private static String place(Torus torus, int tile) {
        return torus.x(tile) + " " + torus.y(tile);
    }
}
