package fathom.engine.protocol;

import static fathom.engine.api.Observation.SIDE;

import fathom.engine.api.Direction;
import fathom.engine.api.Echo;
import fathom.engine.api.Edge;
import fathom.engine.api.Observation;
import fathom.engine.api.ObservationBuffer;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import fathom.engine.io.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link Blocks} writes. It never waits for a byte past the end of the block that it is reading. An exported bot
 * pays for this in points, so words stay bytes.
 */
public final class BlockReader {
    private static final int LONGEST_WORD = 20;
    private static final long MOST_TENS = Long.divideUnsigned(-1, 10);

    private final InputStream in;
    private final byte[] buffer = new byte[4096];
    private int at;
    private int end;
    private final byte[] word = new byte[LONGEST_WORD + 1];
    private int length;
    private final ObservationBuffer view = new ObservationBuffer();
    private final int[] northEdges = new int[(SIDE + 1) * (SIDE + 1)];
    private final int[] westEdges = new int[northEdges.length];
    private boolean identified;

    public BlockReader(InputStream in) {
        this.in = in;
    }

    /**
     * The next round block, with any init block before it; null at the end of the input or at {@code ENDGAME}. Each
     * observation overwrites the last. A malformed block is an {@link InputException}.
     */
    public @Nullable Observation next() throws IOException {
        advance();
        if (is("") || is("ENDGAME")) {
            return null;
        }
        if (is("ID") || !identified) {
            readInit();
        }
        int round = after("ROUND");
        require("DIR");
        view.begin(round, direction(), after("LENGTH"), after("UNIT_COUNT"));
        readSonar();
        readTiles();
        for (int count = after("DRAGON_BODIES"); count > 0; count--) {
            view.addSegment(team(), number(), tile(), direction(), number() != 0);
        }
        readEdges();
        return view;
    }

    private void readInit() throws IOException {
        int id = after("ID");
        require("TEAM");
        Team team = team();
        Torus torus = new Torus(after("MAP"), number());
        if (torus.width() <= 0 || torus.height() <= 0) {
            throw new InputException("the init block gives a map with no tiles");
        }
        view.identify(id, team, torus, after("UNIT_LIMIT"));
        identified = true;
    }

    private void readSonar() throws IOException {
        for (int count = after("NUM_MSGS"); count > 0; count--) {
            view.addMessage(unsigned(0, "a sonar value"));
            advance();
        }
        if (is("ECHOES")) {
            advance();
            for (Echo kind : Echo.ALL) {
                view.setEchoes(kind, number());
            }
        }
    }

    private void readTiles() throws IOException {
        long pearls = 0;
        for (int cell = 0; cell < Observation.CELLS; cell++) {
            int tile = tile();
            pearls |= (number() == 0 ? 0L : 1L) << cell;
            view.setCell(cell, tile, is("?") ? Observation.UNKNOWN_BED : value());
            advance();
        }
        view.setPearls(pearls);
    }

    private void readEdges() throws IOException {
        for (int line = 0; line <= 2 * SIDE; line++) {
            boolean horizontal = line <= SIDE;
            int[] edges = horizontal ? northEdges : westEdges;
            int start = line % (SIDE + 1) * (SIDE + 1);
            for (int i = 0; i < (horizontal ? SIDE : SIDE + 1); i++) {
                // Stepping before each word and not after it leaves the next block unread.
                if (line + i > 0) {
                    advance();
                }
                edges[start + i] = is(".") ? Edge.OPEN : is("w") ? Edge.KELP : value();
            }
        }
        view.setEdges(northEdges, westEdges, 0, SIDE + 1);
    }

    private int tile() throws IOException {
        return view.torus().tile(number(), number());
    }

    private Team team() throws IOException {
        return Team.of(oneOf("AB", "A or B"));
    }

    private Direction direction() throws IOException {
        return Direction.of(oneOf("NESW", "N, E, S or W"));
    }

    private int oneOf(String letters, String expected) throws IOException {
        int index = length == 1 ? letters.indexOf(word[0]) : -1;
        if (index < 0) {
            throw unexpected(expected);
        }
        advance();
        return index;
    }

    private int after(String keyword) throws IOException {
        require(keyword);
        return number();
    }

    private void require(String keyword) throws IOException {
        if (!is(keyword)) {
            throw unexpected(keyword);
        }
        advance();
    }

    private int number() throws IOException {
        int value = value();
        advance();
        return value;
    }

    private int value() {
        boolean negative = length > 0 && word[0] == '-';
        long size = unsigned(negative ? 1 : 0, "a number");
        long value = negative ? -size : size;
        if (size < 0 || value != (int) value) {
            throw unexpected("a number");
        }
        return (int) value;
    }

    /** The word's digits from this one on, as an unsigned 64-bit number. */
    private long unsigned(int first, String expected) {
        long value = 0;
        int next = first;
        do {
            int digit = next < length ? word[next] - '0' : -1;
            boolean fits = value >= 0 && (value < MOST_TENS || (value == MOST_TENS && digit <= 5));
            if (digit < 0 || digit > 9 || !fits) {
                throw unexpected(expected);
            }
            value = 10 * value + digit;
        } while (++next < length);
        return value;
    }

    private boolean is(String text) {
        boolean same = text.length() == length;
        for (int i = 0; same && i < length; i++) {
            same = text.charAt(i) == word[i];
        }
        return same;
    }

    private InputException unexpected(String expected) {
        String found = new String(word, 0, length, StandardCharsets.ISO_8859_1);
        return new InputException(
                "the block " + (is("") ? "ends" : "has '" + found + "'") + " where it needs " + expected);
    }

    private void advance() throws IOException {
        length = 0;
        while (length <= LONGEST_WORD && (at < end || fill())) {
            byte next = buffer[at++];
            if ((next & 0xFF) > ' ') {
                word[length++] = next;
            } else if (length > 0) {
                return;
            }
        }
    }

    private boolean fill() throws IOException {
        at = 0;
        end = in.read(buffer);
        return end > 0;
    }
}
