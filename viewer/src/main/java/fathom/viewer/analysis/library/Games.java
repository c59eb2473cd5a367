package fathom.viewer.analysis.library;

import fathom.engine.download.Downloads;
import fathom.engine.io.Cancel;
import fathom.engine.io.InputException;
import fathom.engine.replay.Item;
import fathom.engine.replay.ReplayReader;
import fathom.engine.timeline.Timeline;
import fathom.viewer.analysis.EventText;
import fathom.viewer.analysis.condition.Condition;
import fathom.viewer.analysis.condition.Teams;
import fathom.viewer.analysis.mind.Explainer;
import fathom.viewer.analysis.notes.NotesFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Opens and searches the games of a library. */
public final class Games {
    /** @param words what the dragon did */
    public record Hit(Item item, int round, int dragon, int moment, String words) {}

    /**
     * @param hits the first of them
     * @param fault why the game could not be searched, or empty
     */
    public record Found(Item item, int count, List<Hit> hits, String fault) {}

    private Games() {}

    /** With its notes, and a download with its beds. */
    public static Timeline open(Item item, Consumer<String> warnings) {
        return item.read(file -> NotesFile.attach(
                file,
                Downloads.complete(ReplayReader.timeline(file, done -> {}), Downloads.foldersFor(item.file())),
                warnings));
    }

    /** Tells of each game in order, on this thread, and can be cancelled. Traces are those of the default bots. */
    public static void search(List<Item> items, Condition condition, int mostHitsEach, Consumer<Found> results) {
        Crowd.inOrder(items, item -> search(item, condition, mostHitsEach), results);
    }

    private static Found search(Item item, Condition condition, int mostHits) {
        try {
            Timeline timeline = open(item, warning -> {});
            List<Hit> hits = new ArrayList<>();
            int[] count = {0};
            try (Teams minds = new Teams(team -> Explainer.open(team, Explainer.defaultBot(timeline, team)))) {
                condition.scan(timeline, minds, turn -> {
                    if (count[0]++ < mostHits) {
                        int start = timeline.turnStart(turn);
                        String words = EventText.describe(timeline, timeline.actionEvent(turn));
                        hits.add(new Hit(item, timeline.roundOf(start), timeline.turnDragon(turn), start, words));
                    }
                });
            }
            return new Found(item, count[0], hits, "");
        } catch (InputException e) {
            Cancel.check();
            return new Found(item, 0, List.of(), String.valueOf(e.getMessage()));
        }
    }
}
