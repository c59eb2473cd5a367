package fathom.viewer.ui.sheet;

import fathom.engine.api.trace.Candidate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of a pane, as data. View models make these, and a {@link Sheet} shows them. */
public sealed interface Entry
        permits Fact, Entry.Heading, Entry.Note, Entry.Option, Entry.Bars, Entry.Chips, Entry.Twig {
    record Heading(String text) implements Entry {}

    /** A wrapped sentence. */
    record Note(String text, Tone tone) implements Entry {}

    enum Tone {
        PLAIN,
        MUTED,
        ALARM
    }

    /** A grade's digit and colour. */
    record Badge(int grade, int grades) {}

    /**
     * A row that can be hovered and clicked.
     *
     * @param bar from 0 to 1, or NaN for none
     * @param preview the candidate whose line the board shows while it is hovered
     */
    record Option(
            @Nullable Badge badge,
            String name,
            String figure,
            double bar,
            String remark,
            Tone tone,
            boolean selected,
            @Nullable Candidate preview,
            Runnable onClick,
            Runnable onOtherClick)
            implements Entry {}

    /** Two figures side by side. Each bar is from -1 to 1, or NaN for none. */
    record Bars(String name, String first, double firstBar, String second, double secondBar) implements Entry {}

    /** A row of two lines in a tree, which can be clicked. */
    record Twig(int depth, String name, String detail, boolean selected, Runnable onClick) implements Entry {}

    record Chip(String text, boolean on, Runnable onClick) {}

    record Chips(List<Chip> chips) implements Entry {}

    static Note muted(String text) {
        return new Note(text, Tone.MUTED);
    }
}
