package fathom.engine.protocol;

import static fathom.engine.api.Observation.SIDE;

import fathom.engine.api.Direction;
import fathom.engine.api.Echo;
import fathom.engine.api.Edge;
import fathom.engine.api.Observation;
import fathom.engine.api.Torus;

/** Writes an observation as the official engine does, byte for byte. */
public final class Blocks {
    // With every number at its longest.
    private static final int FIXED_BYTES = 3600;
    private static final int MESSAGE_BYTES = 21;
    private static final int SEGMENT_BYTES = 40;

    private Blocks() {}

    public static byte[] init(Observation view) {
        return init(view, textFor(view)).toBytes();
    }

    /** A countdown that the replay does not record is written as {@code ?}. */
    public static byte[] round(Observation view) {
        return round(view, textFor(view), " ?").toBytes();
    }

    /** What a process is sent for one turn: the init block if it is new, the round block, and an empty line. */
    public static byte[] input(Observation view, boolean withInit) {
        Text text = textFor(view);
        return round(view, withInit ? init(view, text) : text, " ?").endLine().toBytes();
    }

    /** The same for a bot that knows only the official protocol, to which an unknown countdown reads as no bed. */
    public static byte[] officialInput(Observation view, boolean withInit) {
        Text text = textFor(view);
        return round(view, withInit ? init(view, text) : text, " " + Observation.NO_BED)
                .endLine()
                .toBytes();
    }

    private static Text textFor(Observation view) {
        return new Text(
                FIXED_BYTES + (long) MESSAGE_BYTES * view.messageCount() + (long) SEGMENT_BYTES * view.segmentCount());
    }

    private static Text init(Observation view, Text text) {
        text.put("ID").field(view.id()).endLine();
        text.put("TEAM ").put(view.team().name()).endLine();
        text.put("MAP").field(view.torus().width()).field(view.torus().height()).endLine();
        return text.put("UNIT_LIMIT").field(view.unitLimit()).endLine();
    }

    private static Text round(Observation view, Text text, String unknown) {
        text.put("ROUND").field(view.round()).endLine();
        text.put("DIR ").put(view.facing().letter()).endLine();
        text.put("LENGTH").field(view.length()).endLine();
        text.put("UNIT_COUNT").field(view.unitCount()).endLine();
        sonar(view, text);
        tiles(view, text, unknown);
        bodies(view, text);
        edges(view, text);
        return text;
    }

    private static void sonar(Observation view, Text text) {
        text.put("NUM_MSGS").field(view.messageCount()).endLine();
        for (int i = 0; i < view.messageCount(); i++) {
            text.put(Long.toUnsignedString(view.message(i))).endLine();
        }
        if (view.hasEchoes()) {
            text.put("ECHOES");
            for (Echo kind : Echo.ALL) {
                text.field(view.echoes(kind));
            }
            text.endLine();
        }
    }

    private static void tiles(Observation view, Text text, String unknown) {
        Torus torus = view.torus();
        for (int cell = 0; cell < Observation.CELLS; cell++) {
            int tile = view.tile(cell);
            text.number(torus.x(tile)).field(torus.y(tile)).field(view.hasPearl(cell) ? 1 : 0);
            if (view.pearlIn(cell) == Observation.UNKNOWN_BED) {
                text.put(unknown);
            } else {
                text.field(view.pearlIn(cell));
            }
            text.endLine();
        }
    }

    private static void bodies(Observation view, Text text) {
        Torus torus = view.torus();
        text.put("DRAGON_BODIES").field(view.segmentCount()).endLine();
        for (int i = 0; i < view.segmentCount(); i++) {
            int tile = view.segmentTile(i);
            text.put(view.segmentTeam(i).name()).field(view.segmentDragon(i));
            text.field(torus.x(tile)).field(torus.y(tile));
            text.put(' ').put(view.segmentFacing(i).letter());
            text.field(view.segmentIsHead(i) ? 1 : 0).endLine();
        }
    }

    private static void edges(Observation view, Text text) {
        for (int cell = 0; cell < Observation.CELLS; cell++) {
            edge(view.edge(cell, Direction.N), text).put(cell % SIDE == SIDE - 1 ? '\n' : ' ');
        }
        for (int cell = Observation.CELLS - SIDE; cell < Observation.CELLS; cell++) {
            edge(view.edge(cell, Direction.S), text).put(cell % SIDE == SIDE - 1 ? '\n' : ' ');
        }
        for (int cell = 0; cell < Observation.CELLS; cell++) {
            edge(view.edge(cell, Direction.W), text).put(' ');
            if (cell % SIDE == SIDE - 1) {
                edge(view.edge(cell, Direction.E), text).endLine();
            }
        }
    }

    private static Text edge(int edge, Text text) {
        return Edge.isPortal(edge) ? text.number(edge) : text.put(edge == Edge.KELP ? 'w' : '.');
    }
}
