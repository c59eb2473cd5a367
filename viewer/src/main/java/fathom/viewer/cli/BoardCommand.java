package fathom.viewer.cli;

import fathom.engine.api.Torus;
import fathom.engine.rules.Board;
import fathom.engine.rules.Dragon;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.BoardText;
import fathom.viewer.analysis.EventFields;
import fathom.viewer.analysis.EventText;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        description = {"Print the position at a moment of a replay.", "Without --round, the last one."},
        footer = {"fathom board game.replay --round 120", "fathom board game.replay --round 120 --dragon 7 --json"})
final class BoardCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    private ReplayOptions replay;

    @Mixin
    private MomentOptions moment;

    @Mixin
    private JsonOption json;

    BoardCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Timeline timeline = replay.open(terminal);
        Board board = timeline.at(replay.ask(() -> moment.in(timeline))).board();
        if (json.isOn()) {
            terminal.json(fields(board, !timeline.isUnderOldRules()));
        } else {
            print(timeline, board);
        }
        return Main.OK;
    }

    private void print(Timeline timeline, Board board) {
        Integer mover = moment.dragon();
        terminal.line(
                mover == null
                        ? "End of round " + board.round()
                        : "Round " + board.round() + ", before the turn of " + EventText.name(timeline, mover));
        BoardText.draw(board, !timeline.isUnderOldRules()).forEach(terminal::line);
        terminal.line(BoardText.LEGEND);
        terminal.line("");
        for (Dragon dragon : board.dragons()) {
            terminal.line(EventText.name(timeline, dragon.id()) + " at "
                    + board.map().torus().name(dragon.head()) + " facing " + dragon.facing() + ", length "
                    + dragon.length());
        }
    }

    private static Map<String, Object> fields(Board board, boolean queens) {
        Torus torus = board.map().torus();
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("round", board.round());
        fields.put("width", torus.width());
        fields.put("height", torus.height());
        fields.put(
                "dragons",
                board.dragons().stream()
                        .map(dragon -> fields(dragon, torus, queens))
                        .toList());
        fields.put(
                "pearls",
                EventFields.points(
                        torus,
                        IntStream.range(0, torus.tiles())
                                .filter(board::hasPearl)
                                .toArray()));
        return fields;
    }

    private static Map<String, Object> fields(Dragon dragon, Torus torus, boolean queens) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("id", dragon.id());
        fields.put("team", dragon.team().name());
        fields.put("queen", queens && dragon.isQueen());
        fields.put("facing", dragon.facing().name());
        fields.put("body", EventFields.points(torus, dragon.body()));
        return fields;
    }
}
