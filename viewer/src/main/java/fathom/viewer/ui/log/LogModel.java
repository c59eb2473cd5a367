package fathom.viewer.ui.log;

import fathom.engine.timeline.Timeline;
import fathom.viewer.ui.common.Latest;
import fathom.viewer.ui.common.Workers;
import fathom.viewer.ui.game.GameModel;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** The log's lines and the search through them, both worked out behind the window. */
public final class LogModel {
    public static final int NO_LINE = -1;

    private static final Pattern ROUND = Pattern.compile("\\s*r(\\d{1,6})\\s*", Pattern.CASE_INSENSITIVE);

    /** The lines, and which of them match the search. */
    public record Listing(LogLines lines, int[] matches) {
        public boolean isMatch(int line) {
            return Arrays.binarySearch(matches, line) >= 0;
        }
    }

    private final GameModel game;
    private final Latest job;
    private final ObjectProperty<Listing> listing;
    private final ObjectProperty<Integer> current = new SimpleObjectProperty<>(NO_LINE);
    private final StringProperty status = new SimpleStringProperty("");
    private LogFilter filter;
    private String query = "";
    private int pendingMove;
    private boolean outgrown;

    public LogModel(GameModel game, LogFilter filter, Workers workers) {
        this.game = game;
        this.filter = filter;
        job = new Latest(workers);
        listing = new SimpleObjectProperty<>(new Listing(LogLines.none(game.timeline()), new int[0]));
        // A live game may grow faster than it can be listed, so growth waits its turn and cancels nothing.
        game.settledTimelineProperty().addListener((property, before, now) -> {
            outgrown = job.isRunning();
            if (!outgrown) {
                refresh();
            }
        });
        refresh();
    }

    public ObservableValue<Listing> listingProperty() {
        return listing;
    }

    public LogLines lines() {
        return listing.get().lines();
    }

    /** The line that was last clicked or found. */
    public ObservableValue<Integer> currentProperty() {
        return current;
    }

    public ObservableValue<String> statusProperty() {
        return status;
    }

    public void filter(LogFilter chosen) {
        if (!chosen.equals(filter)) {
            filter = chosen;
            current.set(NO_LINE);
            refresh();
        }
    }

    public void search(String text) {
        query = text;
        pendingMove = 0;
        current.set(NO_LINE);
        status.set("…");
        refresh();
    }

    /** Goes to the next match (1) or the previous (-1), or to the round that a search such as {@code r120} names. */
    public void move(int way) {
        Matcher round = ROUND.matcher(query);
        Timeline timeline = game.timeline();
        if (round.matches()) {
            if (timeline.rounds() > 0) {
                game.seek(timeline.roundEnd(Math.min(Integer.parseInt(round.group(1)), timeline.rounds() - 1)));
            }
            return;
        }
        int[] matches = listing.get().matches();
        pendingMove = job.isRunning() ? way : 0;
        if (pendingMove != 0 || matches.length == 0) {
            return;
        }
        int from =
                current.get() != NO_LINE ? current.get() + way : lines().countBefore(game.moment()) + Math.min(0, way);
        int found = Arrays.binarySearch(matches, from);
        int index = found >= 0 ? found : -found - 1 + Math.min(0, way);
        choose(matches[Math.floorMod(index, matches.length)]);
    }

    public void choose(int line) {
        current.set(line);
        describe();
        game.go(lines().link(line));
    }

    public void close() {
        job.cancel();
    }

    private void refresh() {
        Timeline timeline = game.timeline();
        LogFilter chosen = filter;
        String text = isSearch() ? query : "";
        outgrown = false;
        job.run(
                () -> {
                    LogLines lines = LogLines.of(timeline, chosen);
                    return new Listing(lines, text.isEmpty() ? new int[0] : lines.find(text));
                },
                this::show);
    }

    private void show(Listing found) {
        listing.set(found);
        describe();
        if (pendingMove != 0) {
            move(pendingMove);
        }
        if (outgrown) {
            refresh();
        }
    }

    private boolean isSearch() {
        return !query.isEmpty() && !ROUND.matcher(query).matches();
    }

    private void describe() {
        int[] matches = listing.get().matches();
        int index = Arrays.binarySearch(matches, current.get());
        if (!isSearch()) {
            status.set(
                    query.isEmpty()
                            ? String.format(Locale.ROOT, lines().size() == 1 ? "%d line" : "%,d lines", lines().size())
                            : "Enter to go");
        } else if (index >= 0) {
            status.set(String.format(Locale.ROOT, "%,d of %,d", index + 1, matches.length));
        } else {
            status.set(String.format(Locale.ROOT, "%,d found", matches.length));
        }
    }
}
