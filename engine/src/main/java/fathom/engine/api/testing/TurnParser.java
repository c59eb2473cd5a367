package fathom.engine.api.testing;

import static fathom.engine.api.Observation.CELLS;
import static fathom.engine.api.Observation.SIDE;

import fathom.engine.api.Action;
import fathom.engine.api.Direction;
import fathom.engine.api.Echo;
import fathom.engine.api.Observation;
import fathom.engine.api.ObservationBuffer;
import fathom.engine.api.Reply;
import fathom.engine.api.Rules;
import fathom.engine.api.Team;
import fathom.engine.api.Torus;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Reads what {@link TurnText} writes. */
final class TurnParser {
    private final String[] words;
    private int at;

    TurnParser(String text) {
        words = text.replace("\uFEFF", "").strip().split("\\s+");
    }

    SavedTurn savedTurn() {
        if (!skip(TurnText.FORMAT) || !skip("" + TurnText.VERSION)) {
            throw new IllegalArgumentException("not a saved turn of version " + TurnText.VERSION);
        }
        require("bot");
        String type = name();
        String level = skip("level") ? name() : "";
        Map<String, Double> weights = new TreeMap<>();
        while (skip("weight")) {
            weights.put(name(), Double.valueOf(word()));
        }
        require("dragon");
        int id = number();
        Team team = Team.valueOf(word());
        Torus torus = new Torus(number(), number());
        int unitLimit = number();
        List<SavedTurn.Turn> turns = new ArrayList<>();
        do {
            ObservationBuffer view = new ObservationBuffer();
            view.identify(id, team, torus, unitLimit);
            turns.add(new SavedTurn.Turn(fill(view), reply()));
        } while (at < words.length);
        return new SavedTurn(type, level, weights, turns);
    }

    private Observation fill(ObservationBuffer view) {
        require("round");
        view.begin(number(), direction(), number(), number());
        while (skip("heard")) {
            view.addMessage(Long.parseUnsignedLong(word()));
        }
        if (skip("echoes")) {
            Echo.ALL.forEach(kind -> view.setEchoes(kind, number()));
        }
        int[] head = numbers("head", 2);
        int[] pearls = numbers("pearls", CELLS);
        int[] beds = numbers("beds", CELLS);
        long withPearls = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            int tile = view.torus().tile(head[0] + cell % SIDE - Rules.VISION, head[1] + cell / SIDE - Rules.VISION);
            view.setCell(cell, tile, beds[cell]);
            withPearls |= (long) pearls[cell] << cell;
        }
        view.setPearls(withPearls);
        int edges = TurnText.GRID * TurnText.GRID;
        view.setEdges(numbers("north", edges), numbers("west", edges), 0, TurnText.GRID);
        while (skip("segment")) {
            view.addSegment(
                    Team.valueOf(word()), number(), view.torus().tile(number(), number()), direction(), number() != 0);
        }
        return view;
    }

    private Reply reply() {
        require("played");
        Reply reply = new Reply();
        if (skip("MOVE")) {
            reply.action(new Action.Move(word()));
        } else if (skip("SPLIT")) {
            reply.split(number());
        } else {
            require("SUICIDE");
        }
        while (skip("sent")) {
            reply.sonar(direction(), Long.parseUnsignedLong(word()));
        }
        return reply;
    }

    private int[] numbers(String keyword, int count) {
        require(keyword);
        return IntStream.range(0, count).map(unused -> number()).toArray();
    }

    private void require(String keyword) {
        if (!skip(keyword)) {
            throw new IllegalArgumentException("the saved turn has '" + word() + "' where it needs '" + keyword + "'");
        }
    }

    private boolean skip(String keyword) {
        boolean found = at < words.length && words[at].equals(keyword);
        at += found ? 1 : 0;
        return found;
    }

    private Direction direction() {
        return Direction.valueOf(word());
    }

    private int number() {
        return Integer.parseInt(word());
    }

    private String name() {
        return URLDecoder.decode(word(), StandardCharsets.UTF_8);
    }

    private String word() {
        if (at == words.length) {
            throw new IllegalArgumentException("the saved turn ends too soon");
        }
        return words[at++];
    }
}
