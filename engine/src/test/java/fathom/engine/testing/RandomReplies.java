package fathom.engine.testing;

import fathom.engine.api.Direction;
import fathom.engine.api.Rules;
import fathom.engine.map.Terrain;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.rules.Game;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/**
 * Replies for any mover, as text. They see the whole board, so that games last, and each seed gives its own mix of
 * care, sprints, splits, sonar and malformed lines.
 */
public final class RandomReplies implements Function<Game, byte[]> {
    private static final String[] KEYWORDS = {
        "MOVE",
        "SPLIT",
        "SONAR",
        "SONAR",
        "SONAR N",
        "SONAR W",
        "PROTOCOL",
        "INDICATOR",
        "LOG",
        "DOT",
        "LINE",
        "ENDTURN",
        "READY",
        "move",
        "LOGS",
        ""
    };
    private static final String[] SPACES = {" ", " ", " ", " ", " ", "", "  ", "\t", "\u000B", "\f", "\r"};
    private static final String[] NUMBERS = {
        "0",
        "1",
        "2",
        "3",
        "7",
        "-1",
        "+2",
        "-0",
        "255",
        "256",
        "-257",
        "003",
        "2147483647",
        "2147483648",
        "-2147483648",
        "-2147483649",
        "4294967295",
        "4294967296",
        "4294967298",
        "-4294967294",
        "9223372036854775807",
        "9223372036854775808",
        "-9223372036854775809",
        "18446744073709551615",
        "-18446744073709551615",
        "18446744073709551616",
        "-18446744073709551616",
        "18446744073709551620",
        "36893488147419103234",
        "99999999999999999999999",
        "00000000000000000007",
        "000000000000000000007"
    };
    private static final String[] WORDS = {
        "N",
        "E",
        "S",
        "W",
        "NE",
        "n",
        "NX",
        "-",
        "+",
        "--1",
        "+-1",
        "2.0",
        "0x2",
        "1e3",
        "%s%n",
        "\0",
        "\0x",
        "\u001C",
        "\u0085",
        "\u00A0",
        "\u00FF",
        "\u00C3\u00A9",
        "\u00ED\u00A0\u0080",
        "\u00E2\u0082"
    };

    private final Random random;
    private final double reckless;
    private final double splitting;
    private final double sprinting;
    private final double pinging;
    private final double noisy;
    private int turnsLeft;

    /** @param turns after this many, every reply is empty, which ends the game */
    public RandomReplies(long seed, int turns) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        reckless = oneOf(0.0, 0.0, 0.003, 0.02, 0.1);
        splitting = oneOf(0.02, 0.1, 0.6, 0.95);
        sprinting = oneOf(0.02, 0.2, 0.5);
        pinging = oneOf(0.05, 0.3, 0.9);
        noisy = oneOf(0.05, 0.3, 0.7);
        turnsLeft = turns;
    }

    @Override
    public byte[] apply(Game game) {
        if (turnsLeft-- <= 0) {
            return new byte[0];
        }
        List<String> lines = new ArrayList<>();
        for (Direction slot : Direction.ALL) {
            if (chance(pinging)) {
                lines.add("SONAR " + slot + " " + Long.toUnsignedString(random.nextLong() >>> oneOf(0, 31, 32, 60)));
            }
        }
        if (chance(pinging / 2)) {
            lines.add("SONAR " + random.nextInt());
        }
        if (chance(0.2)) {
            lines.add("PROTOCOL " + oneOf(3, 3, 3, 2, 0, -1, 4));
        }
        while (chance(noisy)) {
            lines.add(oddLine());
        }
        Collections.shuffle(lines, random);
        // The action comes last so that it wins, and an early ENDTURN would cost a careful game its dragon.
        lines.removeIf(line -> line.matches("(?s)\\s*ENDTURN\\s*(\0.*)?") && !chance(10 * reckless));
        lines.add(action(game.board(), game.board().dragon(game.mover())));
        String ending = oneOf("", "", "ENDTURN\n", " ENDTURN \r\nSPLIT 0\nLOG late\n", "SPLIT 0", "\r\n\n");
        return (String.join("\n", lines) + "\n" + ending).getBytes(StandardCharsets.ISO_8859_1);
    }

    private String action(Board board, Dragon dragon) {
        if (chance(reckless)) {
            return oneOf(
                    "", oddLine(), "SPLIT " + random.nextInt(-1, dragon.length() + 1), "SPLIT 2", anyMove(), anyMove());
        }
        String move = safeMove(board, dragon);
        boolean canSplit = dragon.length() >= 4
                && board.unitCount(dragon.team()) < board.map().unitLimit();
        if (canSplit && (move.isEmpty() || chance(splitting))) {
            return "SPLIT " + random.nextInt(2, dragon.length() - 1);
        }
        return move.isEmpty()
                ? anyMove()
                : "MOVE " + move + (chance(reckless) ? anyMove().substring(5) : "");
    }

    private String anyMove() {
        StringBuilder move = new StringBuilder("MOVE ");
        do {
            move.append(oneOf("N", "E", "S", "W"));
        } while (chance(0.4));
        return move.toString();
    }

    private String safeMove(Board board, Dragon dragon) {
        int affordable = Rules.freeSteps(dragon.length()) + dragon.length() - Rules.SHORTEST_DRAGON;
        int steps = chance(sprinting) ? random.nextInt(1, Math.min(affordable, 9) + 1) : 1;
        StringBuilder move = new StringBuilder();
        List<Integer> path = new ArrayList<>(List.of(dragon.head()));
        while (move.length() < steps) {
            int from = path.get(path.size() - 1);
            Direction best = null;
            double bestScore = 0;
            for (Direction way : Direction.ALL) {
                int to = board.map().terrain().next(from, way);
                boolean free = to != Terrain.BLOCKED && !board.isOccupied(to) && !path.contains(to);
                double score = free ? 0.1 + random.nextDouble() + (board.hasPearl(to) ? 1 : 0) : 0;
                if (score > bestScore) {
                    best = way;
                    bestScore = score;
                }
            }
            if (best == null) {
                break;
            }
            move.append(best);
            path.add(board.map().terrain().next(from, best));
        }
        return move.toString();
    }

    private String oddLine() {
        if (chance(0.02)) {
            return "INDICATOR " + "x".repeat(random.nextInt(508, 514)) + "\u00C3\u00A9";
        }
        String keyword = oneOf(KEYWORDS);
        StringBuilder line = new StringBuilder(chance(0.2) ? oneOf(SPACES) : "").append(keyword);
        int fields = keyword.equals("DOT") ? 5 : keyword.equals("LINE") ? 7 : 1;
        for (int left = fields + oneOf(0, 0, 0, 0, 0, -1, 1); left > 0; left--) {
            line.append(oneOf(SPACES)).append(chance(0.3 / fields) ? oneOf(WORDS) : oneOf(NUMBERS));
        }
        return line + oneOf("", "", "", "", " ", "\r", "\r\r", "\t\r", "\0 rest", "\0\r", oneOf(WORDS));
    }

    private boolean chance(double probability) {
        return random.nextDouble() < probability;
    }

    @SafeVarargs
    private <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
