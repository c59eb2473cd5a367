package fathom.viewer;

import fathom.engine.host.Match;
import fathom.engine.host.Player;
import fathom.engine.host.Players;
import fathom.engine.host.process.Scripts;
import fathom.engine.map.GameMap;
import fathom.engine.rules.DebugSwitches;
import fathom.engine.testing.Boards;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.starter.ToolkitStarter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;

/** A Python project whose dragons swim in circles, in a folder with a space in its name. */
public record Circler(Path folder) {
    public static final GameMap POND = Boards.parse("""
            . . . . . . . . . .
            . a A . . . . . . .
            . . . . . . . . . .
            . . . . . . . . . .
            . . . . . . b B . .
            """).size(10, 10).map();

    public static Circler in(Path parent) throws IOException {
        Circler bot = new Circler(parent.resolve("my bot"));
        ToolkitStarter.python().writeTo(bot.folder);
        Files.writeString(bot.folder.resolve("main.py"), resource("circler.py"));
        return bot;
    }

    public static String resource(String name) {
        return Scripts.text(Circler.class, name);
    }

    public String name() {
        return folder.toString();
    }

    /** Replaces the line that ends in a comment. */
    public void edit(String comment, String code) throws IOException {
        Path main = folder.resolve("main.py");
        Files.writeString(
                main,
                Files.readString(main)
                        .replaceFirst("\\S.*# " + comment, Matcher.quoteReplacement(code + "  # " + comment)));
    }

    /** How many of its processes have run any of its code. */
    public long starts() throws IOException {
        return Files.size(folder.resolve(".unswbc-build/starts"));
    }

    /** Twelve rounds against itself. */
    public Timeline play(DebugSwitches switches) {
        try (Player player = Players.open(name());
                Match match = new Match(POND, 1, player, player, switches)) {
            for (int turn = 0; turn < 24; turn++) {
                match.playTurn();
            }
            return match.timeline();
        }
    }
}
