package fathom.viewer.ui.sheet;

import fathom.engine.api.trace.Candidate;
import fathom.viewer.analysis.SafeText;
import fathom.viewer.paint.Palette;
import fathom.viewer.ui.common.Controls;
import fathom.viewer.ui.game.Link;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** A scrolling list of entries. It keeps its rows and refills them, since styling new nodes is what makes a pane slow. */
public final class Sheet extends ScrollPane {
    private static final int MOST_ENTRIES = 150;
    private static final PseudoClass MUTED = PseudoClass.getPseudoClass("muted");
    private static final PseudoClass ALARM = PseudoClass.getPseudoClass("alarm");

    private final VBox rows = new VBox();
    private final Consumer<Link> follow;
    private final Consumer<Optional<Candidate>> preview;
    private final Map<Class<?>, List<Node>> made = new HashMap<>();
    private final Map<Class<?>, Integer> used = new HashMap<>();

    public Sheet(Consumer<Link> follow, Consumer<Optional<Candidate>> preview) {
        this.follow = follow;
        this.preview = preview;
        rows.getStyleClass().add("facts");
        setContent(rows);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
    }

    public void show(List<? extends Entry> entries, Palette palette) {
        used.clear();
        List<Node> wanted = new ArrayList<>();
        entries.stream().limit(MOST_ENTRIES).forEach(entry -> wanted.add(row(entry, palette)));
        if (entries.size() > MOST_ENTRIES) {
            wanted.add(row(Entry.muted("and " + (entries.size() - MOST_ENTRIES) + " more lines"), palette));
        }
        int same = 0;
        while (same < Math.min(wanted.size(), rows.getChildren().size())
                && wanted.get(same).equals(rows.getChildren().get(same))) {
            same++;
        }
        rows.getChildren().remove(same, rows.getChildren().size());
        rows.getChildren().addAll(wanted.subList(same, wanted.size()));
    }

    public static void tone(Node node, Entry.Tone tone) {
        node.pseudoClassStateChanged(MUTED, tone == Entry.Tone.MUTED);
        node.pseudoClassStateChanged(ALARM, tone == Entry.Tone.ALARM);
    }

    private Node row(Entry entry, Palette palette) {
        if (entry instanceof Fact fact) {
            FactRow row = next(entry, FactRow.class, () -> new FactRow(follow));
            row.show(fact);
            return row;
        }
        if (entry instanceof Entry.Option option) {
            OptionRow row = next(entry, OptionRow.class, OptionRow::new);
            row.show(option, palette, preview);
            return row;
        }
        if (entry instanceof Entry.Twig twig) {
            TwigRow row = next(entry, TwigRow.class, TwigRow::new);
            row.show(twig);
            return row;
        }
        if (entry instanceof Entry.Bars bars) {
            return bars(bars);
        }
        if (entry instanceof Entry.Chips chips) {
            return chips(chips);
        }
        Label label = next(
                entry,
                Label.class,
                () -> Controls.label("", entry instanceof Entry.Note ? "note" : "heading", "wrapped"));
        label.setMinHeight(USE_PREF_SIZE);
        label.setText(SafeText.escape(entry instanceof Entry.Note note ? note.text() : ((Entry.Heading) entry).text()));
        tone(label, entry instanceof Entry.Note note ? note.tone() : Entry.Tone.PLAIN);
        return label;
    }

    private Node bars(Entry.Bars bars) {
        HBox row = next(bars, HBox.class, () -> {
            Label name = Controls.label("", "muted");
            name.setPrefWidth(0);
            name.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(name, Priority.ALWAYS);
            return Controls.row("bars", name, new Bar(96), new Bar(96));
        });
        ((Label) row.getChildren().get(0)).setText(SafeText.escape(bars.name()));
        ((Bar) row.getChildren().get(1)).show(SafeText.escape(bars.first()), bars.firstBar());
        ((Bar) row.getChildren().get(2)).show(SafeText.escape(bars.second()), bars.secondBar());
        return row;
    }

    private Node chips(Entry.Chips chips) {
        FlowPane row = next(chips, FlowPane.class, () -> new FlowPane(3, 3));
        row.getChildren()
                .remove(
                        Math.min(chips.chips().size(), row.getChildren().size()),
                        row.getChildren().size());
        for (int i = 0; i < chips.chips().size(); i++) {
            if (i == row.getChildren().size()) {
                ToggleButton button = new ToggleButton();
                button.setMnemonicParsing(false);
                button.getStyleClass().addAll("tool", "switch");
                row.getChildren().add(button);
            }
            Entry.Chip chip = chips.chips().get(i);
            ToggleButton button = (ToggleButton) row.getChildren().get(i);
            button.setText(SafeText.escape(chip.text()));
            button.setSelected(chip.on());
            button.setOnAction(event -> {
                button.setSelected(chip.on());
                chip.onClick().run();
            });
        }
        return row;
    }

    private <T extends Node> T next(Entry entry, Class<T> type, Supplier<T> maker) {
        List<Node> pool = made.computeIfAbsent(entry.getClass(), kind -> new ArrayList<>());
        int index = used.merge(entry.getClass(), 1, Integer::sum) - 1;
        if (index == pool.size()) {
            pool.add(maker.get());
        }
        return type.cast(pool.get(index));
    }
}
