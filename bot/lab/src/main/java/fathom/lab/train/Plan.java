package fathom.lab.train;

import fathom.engine.api.Team;
import fathom.engine.timeline.Timeline;
import java.nio.file.Path;
import java.util.List;

/**
 * What one run of training is asked for.
 *
 * @param shelves folders or zips of replays
 * @param imitated whose turns to learn from: {@code all}, {@code winners}, a team's letter or a bot's name
 * @param mapFolders where to look first for the original maps of downloads
 * @param turns the most to keep for each network
 */
record Plan(
        List<Path> shelves, List<String> imitated, List<Path> mapFolders, int turns, int epochs, int width, long seed) {
    static final String ALL = "all";
    static final String WINNERS = "winners";

    boolean imitates(Timeline game, Team team) {
        return imitated.stream()
                .anyMatch(who -> who.equalsIgnoreCase(ALL)
                        || (who.equalsIgnoreCase(WINNERS) && game.result().winner() == team)
                        || who.equalsIgnoreCase(team.name())
                        || who.equals(game.header().bot(team)));
    }
}
