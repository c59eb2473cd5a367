package fathom.viewer.ui.library;

import fathom.viewer.analysis.library.Column;
import fathom.viewer.analysis.library.Loss;
import fathom.viewer.analysis.library.Row;
import fathom.viewer.analysis.library.Summary;
import fathom.viewer.ui.common.Services;
import fathom.viewer.ui.sheet.Entry;
import fathom.viewer.ui.sheet.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** Losses by pattern, and results by map and side. A pattern unfolds into its games. */
final class SummaryPane extends BorderPane {
    private static final int MOST_GAMES = 60;

    private final Services services;
    private final Consumer<Opening> open;
    private final Sheet sheet = new Sheet(link -> {}, candidate -> {});
    private Summary summary = Summary.of(List.of());
    private String scope = "";
    private Loss.@Nullable Pattern unfolded;

    SummaryPane(Services services, Consumer<Opening> open) {
        this.services = services;
        this.open = open;
        sheet.setId("library-summary");
        setCenter(sheet);
    }

    void show(String title, List<Row> rows) {
        scope = title;
        summary = Summary.of(rows);
        refresh();
    }

    private void refresh() {
        List<Entry> entries = new ArrayList<>();
        entries.add(new Entry.Heading(scope));
        entries.add(new Entry.Note(summary.headline(), Entry.Tone.PLAIN));
        if (!summary.losses().isEmpty()) {
            entries.add(new Entry.Heading("How they were lost"));
        }
        summary.losses().forEach(group -> addLosses(group, entries));
        if (!summary.maps().isEmpty()) {
            entries.add(new Entry.Heading("Won, drawn and lost"));
            entries.add(new Entry.Bars("", "as A", Double.NaN, "as B", Double.NaN));
        }
        for (Summary.OnMap map : summary.maps()) {
            entries.add(new Entry.Bars(map.map(), "" + map.asA(), share(map.asA()), "" + map.asB(), share(map.asB())));
        }
        sheet.show(entries, services.theme().getValue().palette());
    }

    private void addLosses(Summary.Group group, List<Entry> entries) {
        List<Row> games = group.games();
        boolean shown = group.pattern() == unfolded;
        double share = games.size() / (double) summary.total().losses();
        entries.add(option(group.pattern().words(), "" + games.size(), -share, "", shown, () -> {
            unfolded = shown ? null : group.pattern();
            refresh();
        }));
        for (Row row : shown ? games.subList(0, Math.min(games.size(), MOST_GAMES)) : List.<Row>of()) {
            entries.add(option(
                    "    round " + Objects.requireNonNull(row.loss()).round(),
                    "",
                    Double.NaN,
                    Column.FILE.text(row),
                    false,
                    () -> open.accept(Opening.of(row))));
        }
        if (shown && games.size() > MOST_GAMES) {
            entries.add(Entry.muted("and " + (games.size() - MOST_GAMES) + " more; filter the table to see them"));
        }
    }

    private static Entry option(String name, String figure, double bar, String remark, boolean on, Runnable click) {
        return new Entry.Option(null, name, figure, bar, remark, Entry.Tone.MUTED, on, null, click, click);
    }

    /** Green for the share won, or red for the share lost if that is more. */
    private static double share(Summary.Score score) {
        int larger = score.wins() >= score.losses() ? score.wins() : -score.losses();
        return larger / (double) score.games();
    }
}
