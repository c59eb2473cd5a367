package fathom.lab.train;

import fathom.engine.host.Match;
import fathom.engine.host.Players;
import fathom.engine.lab.Console;
import fathom.engine.map.GameMap;
import fathom.engine.replay.ReplayWriter;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.timeline.Timeline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Games to train on, and a console that keeps what it is told. */
final class Lessons implements Console {
    final List<String> notes = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();

    static Timeline play(GameMap map, long seed, String botB, int turns) {
        try (Match match = new Match(map, seed, Players.open("builtin:fast"), Players.open(botB), DebugSwitches.NONE)) {
            for (int turn = 0; turn < turns; turn++) {
                match.playTurn();
            }
            return match.timeline();
        }
    }

    static void save(List<Timeline> games, Path folder) {
        for (int i = 0; i < games.size(); i++) {
            ReplayWriter.write(games.get(i).replay(), folder.resolve(i + ".replay"));
        }
    }

    @Override
    public void line(String text) {}

    @Override
    public void json(Object value) {}

    @Override
    public void note(String text) {
        notes.add(text);
    }

    @Override
    public void warn(String text) {
        warnings.add(text);
    }
}
